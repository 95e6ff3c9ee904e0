import { stemOf } from "../files.js";
import type { Library } from "../library.js";
import { merged, placeOf, placeOfKey, withOrigin, without, withPart } from "../origins.js";
import type { WrittenScenario, WrittenStep } from "../schema/scenarios.js";

/** `partyPolicy` is the file's own, which gives way to the adventure's along with the file's party. */
export type InlinedStep = WrittenStep & { partyPolicy?: { party?: string } };

const LEFT_BEHIND = ["$schema", "format", "party", "rules", "expect", "tolerance"];
const FOR_ANY_KIND = ["name", "description", "file", "who", "next", "opponents", "rosters", "skills"];

/** Lays each step over the file that it names, so that overrides can reach into it. One that fails keeps `file`. */
export function withStepFiles(written: WrittenScenario, library: Library): WrittenScenario {
  if (written.kind !== "adventure" || !written.steps?.some(({ file }) => file !== undefined)) return written;
  const at = placeOf(written, "steps") ?? { file: "" };
  const steps = written.steps.map((step) => inlined(step, library));
  return withPart(written, "steps", withOrigin(steps, { at, parts: new Map() }), at);
}

function inlined(step: WrittenStep, library: Library): InlinedStep {
  if (step.file === undefined) return step;
  const { findings } = library;
  const at = placeOf(step, "file");
  const file = library.load("scenario", step.file, at, (scene, path) => ({ scene, name: scene.name ?? stemOf(path) }));
  if (!file) return step;
  const { scene, name } = file;
  const kind = scene.kind ?? "challenge";
  if (kind === "adventure") {
    findings.add(at, "A step cannot be another adventure", "Name a challenge, stealth or check, or copy its steps");
    return step;
  }
  const stray = Object.keys(step).find((key) => !FOR_ANY_KIND.includes(key));
  if (kind !== (step.kind ?? "challenge") && stray) {
    findings.add(placeOfKey(step, stray), `This step's file is of kind ${kind}`, `Write \`kind: ${kind}\` in the step`);
    return step;
  }

  let base: object = without(scene, LEFT_BEHIND);
  let partyPolicy: InlinedStep["partyPolicy"];
  if ((scene.kind === undefined || scene.kind === "challenge") && scene.policy) {
    partyPolicy = without(scene.policy, ["opponents"]);
    base = withPart(base, "policy", without(scene.policy, ["party"]), placeOf(scene, "policy") ?? { file: "" });
  }
  return merged({ name, partyPolicy } as InlinedStep, merged(base, without(step, ["file"])));
}
