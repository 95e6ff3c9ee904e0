// The ways out of the studio: files and links.
import { stemOf } from "../../../scenario/files.js";
import { InputError } from "../../../scenario/problems.js";
import { errand } from "../work/workers.js";
import { packed } from "./link.js";
import { notice } from "./notice.js";
import { type Project, zipOf } from "./project.js";
import { dice, figures, wanted } from "./run.js";
import { lastGood, loaded, texts } from "./workspace.js";

const KEPT_FOR_THE_BROWSER_MS = 60_000;

export function save(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_THE_BROWSER_MS);
}

/** Text with a problem may not get as far as naming its files, so those that it last read go along. */
function travelling(): Project {
  const { project, source } = loaded.value;
  const paths = Object.keys({ ...project.files, ...(!source && lastGood.value?.project.files) });
  return {
    ...project,
    files: Object.fromEntries(Object.entries(texts.value).filter(([path]) => paths.includes(path))),
  };
}

export function downloadScenario(): void {
  const project = travelling();
  const { path, files } = project;
  if (Object.keys(files).length === 1) save(path.slice(path.lastIndexOf("/") + 1), files[path]);
  else save(`${stemOf(path)}.zip`, zipOf(project));
}

export async function downloadReport(): Promise<void> {
  const [now, { source, project }] = [figures.value, loaded.value];
  if (!source) throw new InputError({ message: "The text has a problem", remedy: "Put that right first" });
  if (now?.of !== wanted.value) throw new InputError({ message: "There is no result yet", remedy: "Try again soon" });
  save(`${stemOf(project.path)}.html`, await errand(new AbortController().signal, "runPage", now.scenario, now.result));
}

export async function copyLink(): Promise<void> {
  const link = new URL(`#link=${packed({ ...travelling(), dice: dice.value })}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notice.value = { text: "Link copied. It holds the scenario as it is now." };
  } catch {
    notice.value = { text: "Copy this link. It holds the scenario as it is now.", link };
  }
}
