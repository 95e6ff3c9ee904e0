// The text of each file: the disk's, unless it has been edited here. There is one, whichever scenario or tab reads it.
import * as z from "zod";
import { type Folder, idOf, pathOf, type Texts } from "../../shelf.js";
import { Kept } from "./kept.js";

/** `base` is what was on disk when the editing began, or null for a file that was made here. */
const editSchema = z.object({ text: z.string(), base: z.string().nullable() });
export type FileEdit = z.output<typeof editSchema>;

/** By the file's id. */
export const edits = new Kept(2, "file", editSchema);

export function diskText({ files }: Folder, path: string): string | undefined {
  return Object.hasOwn(files, path) ? files[path] : undefined;
}

export function editOf(folder: Folder, path: string): FileEdit | undefined {
  const edit = edits.get(idOf(folder, path));
  return edit?.text === diskText(folder, path) ? undefined : edit;
}

export function textOf(folder: Folder, path: string): string | undefined {
  return editOf(folder, path)?.text ?? diskText(folder, path);
}

/** All that a scenario in this folder could name, with the files that were made here. */
export function textsOf(folder: Folder): Texts {
  const made = [...edits.all.value.keys()].flatMap((id) => pathOf(folder, id) ?? []);
  const paths = [...Object.keys(folder.files), ...made];
  return Object.fromEntries(paths.map((path) => [path, textOf(folder, path) as string]));
}

/** Whether it has been edited here, and has changed on disk since. */
export function isInConflict(folder: Folder, path: string): boolean {
  const [edit, disk] = [editOf(folder, path), diskText(folder, path)];
  return edit !== undefined && disk !== undefined && disk !== edit.base;
}

/** Undefined goes back to what is on disk. An edit keeps its `base` unless it is given another. */
export function write(folder: Folder, path: string, text: string | undefined, base?: string | null): void {
  const [before, disk] = [editOf(folder, path), diskText(folder, path)];
  const usual = before ? before.base : (disk ?? null);
  const isAsOnDisk = text === undefined || text === disk;
  edits.set(idOf(folder, path), isAsOnDisk ? undefined : { text, base: base === undefined ? usual : base });
}

/**
 * An edit that has been saved to its file has done its job, and must not hide what the file does next. Only those of
 * `earlier`, which were made before the folder was read, can be judged by it.
 */
export function forgetSaved(folder: Folder, earlier: ReadonlyMap<string, FileEdit>): void {
  for (const [path, text] of Object.entries(folder.files)) {
    const id = idOf(folder, path);
    if (earlier.get(id)?.text === text && edits.get(id) === earlier.get(id)) edits.set(id, undefined);
  }
}
