import { SIDES } from "../../rules/member.js";
import { OUTCOMES, type Outcome, PASSING } from "../../rules/setups.js";
import { isDamaged, placeOf, placeOfKey } from "../origins.js";
import { quote, suggest } from "../problems.js";
import { nameKey, readWord } from "../readers.js";
import type { AdventureScenario, Scene, Step } from "../scenario.js";
import type { WrittenAdventure } from "../schema/scenarios.js";
import { type Context, sizeOf } from "./context.js";
import { companyOf } from "./members.js";
import { refuseRepeats } from "./names.js";
import { policyNamed, withPolicies } from "./policies.js";
import { type Roster, rostersOf } from "./rosters.js";
import { resolveScene } from "./scene.js";
import type { InlinedStep } from "./step-files.js";
import { heading, type Table } from "./table.js";

export function resolveAdventure(
  written: WrittenAdventure,
  table: Table,
  rosters: Roster[],
  context: Context,
): AdventureScenario {
  const { findings, library, rules } = context;
  const { importance = "typical" } = written;
  const steps: InlinedStep[] = written.steps ?? [];
  context.require(written, "steps", steps.length > 0, "There are no `steps`", "List at least one scene under `steps`");
  const book = withPolicies(table.book, written, library);
  // A challenge checks the policy that it falls back on, since it may declare that policy itself.
  for (const side of SIDES.filter(() => steps.every((step) => !("policies" in step)))) {
    policyNamed(written.policy, side, book, context);
  }

  const names = steps.map(({ name }, index) => name ?? `Step ${index + 1}`);
  refuseRepeats(steps, "name", "step name", findings);
  const scenes = steps.map((step, index): Scene | undefined => {
    if (step.file !== undefined || isDamaged(step, "file")) return undefined;
    const party = step.who ? table.party.only(table.party.pick(step.who, "party member", findings)) : table.party;
    context.require(step, "who", step.who?.length !== 0, "There is nobody in `who`", "Name somebody, or remove `who`");
    const ownRosters = [...rostersOf(step, library), ...rosters];
    for (const { skills } of ownRosters) context.skills.declare(skills);
    const opponents = step.opponents
      ? companyOf(step, "opponents", ownRosters, [table.party, table.opponents], context)
      : table.opponents;
    context.grow(sizeOf(step) + party.weight + (step.opponents ? 0 : opponents.weight), step);
    const usualPolicies = [written.policy, step.partyPolicy];
    const { description } = step;
    const setting = { name: names[index], description, party, opponents, importance, usualPolicies, book };
    return resolveScene(step, setting, context);
  });

  // With a step missing, nothing can be said of the ways between them.
  const isWhole = !isDamaged(written, "steps") && !scenes.includes(undefined);
  const resolved = (isWhole ? (scenes as Scene[]) : []).map(
    (scene, index): Step => ({ name: names[index], scene, next: nextOf(steps[index], scene, index, names, context) }),
  );
  if (resolved.length > 0) checkRoutes(resolved, steps, context);
  return {
    kind: "adventure",
    ...heading(table),
    rules,
    party: table.party.withImportance(importance),
    opponents: table.opponents.withImportance(importance),
    steps: resolved,
  };
}

function nextOf(step: InlinedStep, scene: Scene, index: number, names: string[], { findings }: Context): Step["next"] {
  const { next = {} } = step;
  const outcomes: readonly Outcome[] = OUTCOMES[scene.kind];
  const keys = [...outcomes, "pass", "fail"];
  const targets = new Map<string, number | Outcome<"adventure">>();
  for (const [key, name = ""] of Object.entries(next)) {
    const place = names.findIndex((known) => nameKey(known) === nameKey(name));
    const ending = readWord(name, OUTCOMES.adventure);
    const at = placeOf(next, key);
    if (!keys.includes(key)) {
      findings.add(placeOfKey(next, key), `A ${scene.kind} has no outcome ${quote(key)}`, suggest(key, keys));
    } else if (place >= 0 && ending) {
      findings.add(at, `${quote(name)} is both a step and a way for the adventure to end`, "Rename the step");
    } else if (place >= 0 || ending) targets.set(key, ending ?? place);
    else findings.add(at, `No step is called ${quote(name)}`, suggest(name, [...names, "win", "loss"]));
  }
  const usual = (outcome: Outcome): number | Outcome<"adventure"> => {
    if (PASSING.includes(outcome)) return targets.get("pass") ?? (index + 1 < names.length ? index + 1 : "win");
    return targets.get("fail") ?? (outcome === "draw" || outcome === "timeout" ? outcome : "loss");
  };
  return Object.fromEntries(outcomes.map((outcome) => [outcome, targets.get(outcome) ?? usual(outcome)]));
}

function checkRoutes(steps: Step[], written: InlinedStep[], { findings }: Context): void {
  const reached = new Set<number>();
  const route: number[] = [];
  const visit = (index: number): void => {
    reached.add(index);
    route.push(index);
    for (const target of new Set(Object.values(steps[index].next))) {
      if (typeof target !== "number") continue;
      if (route.includes(target)) {
        const cycle = [...route.slice(route.indexOf(target)), target].map((one) => steps[one].name).join(" -> ");
        const remedy = "Lead on to another step, or to win or loss. Without `next`, a pass leads to the step below";
        findings.add(placeOf(written[index], "next"), `These steps form a cycle: ${cycle}`, remedy);
      } else if (!reached.has(target)) visit(target);
    }
    route.pop();
  };
  visit(0);
  // A step may be cut off only because the `next` that leads to it is misspelt.
  if (findings.count > 0) return;
  steps.forEach(({ name }, index) => {
    if (reached.has(index)) return;
    findings.add(
      placeOf(written[index]),
      `Nothing leads to the step ${quote(name)}`,
      "Name it in a `next`, or remove it",
    );
  });
}
