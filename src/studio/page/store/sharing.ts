// The ways out of the studio: files and links.
import { shellCommand } from "../../../report/shell.js";
import { stemOf } from "../../../scenario/files.js";
import { InputError } from "../../../scenario/problems.js";
import { nameOf } from "../../shelf.js";
import { errand } from "../work/workers.js";
import { entry } from "./entries.js";
import { packed } from "./link.js";
import { notice } from "./notice.js";
import { type Dice, type Project, placeInZip, zipOf } from "./project.js";
import { figures, wanted } from "./run.js";
import { dice, USUAL_DICE } from "./settings.js";
import { loaded, reads, texts } from "./workspace.js";

const KEPT_FOR_THE_BROWSER_MS = 60_000;
const HOW_TO_RUN = "how-to-run.txt";

export function save(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_THE_BROWSER_MS);
}

function travelling(): Project {
  const { path } = entry.value;
  if (!reads.value.includes(path)) throw new InputError(loaded.value.problems);
  return { path, files: Object.fromEntries(reads.value.map((one) => [one, texts.value[one]])) };
}

function runCommand(path: string, { seed, trials }: Dice): string {
  return shellCommand([
    "potestas",
    "run",
    path,
    ...(seed === USUAL_DICE.seed ? [] : [`--seed=${seed}`]),
    ...(trials === USUAL_DICE.trials ? [] : [`--trials=${trials}`]),
  ]);
}

/** A scenario file has no place for a seed, so the command that gives the same figures goes along with it. */
export function downloadScenario(): void {
  const project = travelling();
  const { path, files } = project;
  const isAlone = Object.keys(files).length === 1 && dice.value.seed === USUAL_DICE.seed;
  const command = runCommand(isAlone ? nameOf(path) : placeInZip(project, path), dice.value);
  const isUsual = JSON.stringify(dice.value) === JSON.stringify(USUAL_DICE);
  if (isAlone) save(nameOf(path), files[path]);
  else save(`${stemOf(path)}.zip`, zipOf(project, isUsual ? {} : { [HOW_TO_RUN]: `${command}\n` }));
  if (!isUsual) notice.value = { text: "Downloaded. This command gives the same figures:", toCopy: command };
}

/** While the figures are being refined, it is the report of a whole run of the trials so far. */
export async function downloadReport(): Promise<void> {
  const [now, { source, project }] = [figures.value, loaded.value];
  if (!source) throw new InputError({ message: "The text has a problem", remedy: "Put that right first" });
  if (now?.of !== wanted.value) throw new InputError({ message: "There is no result yet", remedy: "Try again soon" });
  const result = { ...now.result, partial: undefined };
  const command = runCommand(project.path, { ...dice.value, trials: result.trials });
  const page = await errand(new AbortController().signal, "runPage", { scenario: now.scenario, result, command });
  save(`${stemOf(project.path)}.html`, page);
}

export async function copyLink(): Promise<void> {
  const link = new URL(`#link=${packed({ ...travelling(), dice: dice.value })}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notice.value = { text: "Link copied. It holds the scenario as it is now." };
  } catch {
    notice.value = { text: "Copy this link. It holds the scenario as it is now.", toCopy: link };
  }
}
