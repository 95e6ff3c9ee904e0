// Takes in what the first release stored. It kept a draft for each scenario, with its own text of every file.
import * as z from "zod";
import { type Folder, idOf, type Texts } from "../../shelf.js";
import { diskText, editOf, edits, write } from "./edits.js";
import { keepApart, keepCopy } from "./entries.js";
import { Kept } from "./kept.js";
import { projectSchema } from "./project.js";
import { moveSettings } from "./settings.js";
import { shelf } from "./shelf.js";

/** `bases` has the text that each edited file started from. */
const draftSchema = projectSchema.extend({ name: z.string(), bases: z.record(z.string(), z.string()) });
type Draft = z.output<typeof draftSchema>;

const drafts = new Kept(1, "draft", draftSchema);
/** The id that each draft now has. The drafts themselves are left as they are. */
const takenIn = new Kept(2, "draft", z.string());

const editedIn = ({ files, bases }: Draft): string[] => Object.keys(bases).filter((path) => path in files);

/** Whether the folder has all its files, and no other draft has edited one of them differently. */
function fits(draft: Draft, folder: Folder): boolean {
  const agrees = (path: string): boolean => [undefined, draft.files[path]].includes(editOf(folder, path)?.text);
  return (
    Object.keys(draft.files).every((path) => diskText(folder, path) !== undefined) && editedIn(draft).every(agrees)
  );
}

function takeIn(formerId: string, draft: Draft): string {
  const { path, name, files, bases } = draft;
  const [home] = formerId.split("/");
  const folder = shelf.value.folders.find(({ id }) => id === home);
  if (folder && fits(draft, folder)) {
    for (const one of editedIn(draft)) write(folder, one, files[one], bases[one]);
    keepCopy({ folder, path, name, reads: Object.keys(files) });
    return idOf(folder, path);
  }
  const unedited: Texts = { ...files, ...bases };
  const id = keepApart({ path, files: unedited }, name, home === "loose");
  const start = id.slice(0, -path.length);
  for (const one of editedIn(draft)) edits.set(start + one, { text: files[one], base: bases[one] });
  return id;
}

export function takeInFormat1(): void {
  const all = [...drafts.all.value].sort(([a], [b]) => (a < b ? -1 : 1));
  // An adventure may have edited a step's file. That file's own draft has the first claim to it.
  const editsAnother = ([, draft]: [string, Draft]): number =>
    Number(all.some(([, { path }]) => path !== draft.path && editedIn(draft).includes(path)));
  for (const [id, draft] of all.toSorted((a, b) => editsAnother(a) - editsAnother(b))) {
    if (takenIn.get(id) !== undefined) continue;
    takenIn.set(id, takeIn(id, draft));
    moveSettings(id, currentId(id));
  }
  for (const folder of shelf.value.folders) {
    for (const { path } of folder.scenarios) moveSettings(`${folder.id}/${path}`, idOf(folder, path));
  }
}

/** The first release knew a scenario by its folder's id and its path, and a bookmark may still do so. */
export function currentId(id: string): string {
  const folder = shelf.value.folders.find((one) => id.startsWith(`${one.id}/`));
  return takenIn.get(id) ?? (folder ? idOf(folder, id.slice(folder.id.length + 1)) : id);
}
