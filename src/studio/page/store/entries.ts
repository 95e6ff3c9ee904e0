// The list of scenarios: those on the shelf, and those that only this browser has.
import { batch, computed, signal } from "@preact/signals";
import * as z from "zod";
import { stemOf } from "../../../scenario/files.js";
import { type Folder, idOf, pathOf } from "../../shelf.js";
import { diskText, editOf, edits, textOf, textsOf, write } from "./edits.js";
import { Kept, randomToken } from "./kept.js";
import { load, type Project } from "./project.js";
import { shelf } from "./shelf.js";

const IN_BROWSER = "Only in this browser";

const texts = z.record(z.string(), z.string());

const copySchema = z.object({
  path: z.string(),
  name: z.string(),
  /** The files that it reads, without the edits. */
  folder: z.object({ id: z.string(), files: texts, ids: texts }),
  reads: z.array(z.string()),
  /** Its place in the list. */
  nth: z.number(),
  /** It came in a link, and so is listed even with no edits. */
  isLink: z.boolean().optional(),
  /** The folders where the user has turned down its edits. */
  declinedIn: z.array(z.string()).optional(),
});
export type Copy = z.output<typeof copySchema>;

/** Each scenario that was edited here or came in a link, so that it can be opened without its folder. By its id. */
export const copies = new Kept(2, "scenario", copySchema);

export interface Entry {
  /** That of its file. */
  id: string;
  path: string;
  name: string;
  group: string;
  folder: Folder;
  /** As of the last time that it loaded. */
  reads: string[];
  isEdited: boolean;
  /** Present if it is not on the shelf. */
  copy?: Copy;
  /** It has left the shelf while it was open, and has no edits to keep it in the list. */
  isGone?: boolean;
}

export const isOnShelf = (id: string): boolean =>
  shelf.value.folders.some((folder) => diskText(folder, pathOf(folder, id) ?? "") !== undefined);

const hasEdits = (folder: Folder, paths: string[]): boolean => paths.some((path) => editOf(folder, path));

/** A new scenario, or one that was deleted from the disk, still reads the other files of its folder. */
function homeOf(id: string, copy: Copy): Pick<Entry, "folder" | "path"> {
  for (const folder of shelf.value.folders) {
    const path = pathOf(folder, id);
    if (path === undefined) continue;
    return { path, folder: { ...folder, files: { ...(path === copy.path && copy.folder.files), ...folder.files } } };
  }
  return copy;
}

export const entries = computed((): Entry[] => {
  const listed = shelf.value.folders.flatMap((folder) =>
    folder.scenarios.map((listing): Entry => {
      const id = idOf(folder, listing.path);
      const copy = editOf(folder, listing.path) && copies.get(id);
      const { name } = copy ?? listing;
      const { reads } = copy?.path === listing.path ? copy : listing;
      return { id, path: listing.path, name, group: folder.label, folder, reads, isEdited: hasEdits(folder, reads) };
    }),
  );
  const unlisted = [...copies.all.value]
    .filter(([id]) => !listed.some((entry) => entry.id === id))
    .sort(([, a], [, b]) => a.nth - b.nth)
    .flatMap(([id, copy]): Entry[] => {
      const { name, reads, isLink } = copy;
      const strays = reads.filter((path) => !isOnShelf(idOf(copy.folder, path)));
      const isEdited = hasEdits(copy.folder, strays);
      const { folder, path } = homeOf(id, copy);
      return isEdited || isLink ? [{ id, path, name, group: IN_BROWSER, folder, reads, isEdited, copy }] : [];
    });
  return [...listed, ...unlisted];
});

export const openId = signal("");

let lastOpen: Entry | undefined;

/** The open scenario. One that leaves the list stays open, so that another never takes its place unasked. */
export const entry = computed((): Entry => {
  const found = entries.value.find(({ id }) => id === openId.value);
  lastOpen = found ?? (lastOpen?.id === openId.value ? { ...lastOpen, isGone: true } : entries.value[0]);
  return lastOpen;
});

export function open(id: string): void {
  openId.value = id;
}

const nextPlace = (): number => Math.max(0, ...[...copies.all.value.values()].map(({ nth }) => nth)) + 1;

/** Notes what a scenario is called and which files it reads, and keeps those files as they are on disk. */
export function keepCopy({ folder, path, name, reads }: Pick<Entry, "folder" | "path" | "name" | "reads">): void {
  const id = idOf(folder, path);
  const before = copies.get(id);
  // A link has no folder to find a file in again, so it keeps those that it has stopped reading.
  const files = Object.entries(folder.files).filter(([one]) => before?.isLink || reads.includes(one));
  const kept = { id: folder.id, files: Object.fromEntries(files), ids: folder.ids };
  const copy = { ...before, path, name, folder: kept, reads, nth: before?.nth ?? nextPlace() };
  if (JSON.stringify(copy) !== JSON.stringify(before)) copies.set(id, copy);
}

/** Lists a scenario whose files are its own, and gives its id. */
export function keepApart({ path, files }: Project, name: string, isLink?: boolean): string {
  const folder = { id: `loose-${randomToken()}`, files, ids: {} };
  copies.set(idOf(folder, path), { path, name, folder, reads: Object.keys(files), nth: nextPlace(), isLink });
  return idOf(folder, path);
}

/** Opens a link's scenario beside all the others. The same link twice is listed once, unless it has been edited. */
export function openShared(project: Project): void {
  const isSame = ({ copy, isEdited }: Entry): boolean =>
    !isEdited && copy?.path === project.path && JSON.stringify(copy.folder.files) === JSON.stringify(project.files);
  const name = load(project).source?.scenario.name ?? stemOf(project.path);
  open(entries.value.find(isSame)?.id ?? keepApart(project, name, true));
}

/** A path like this one, where the folder has no file. */
export function freePath(folder: Folder, wanted: string): string {
  const isTaken = (path: string): boolean => textOf(folder, path) !== undefined || !!folder.unreadable?.[path];
  let path = wanted;
  for (let nth = 2; isTaken(path); nth++) path = wanted.replace(/(\.\w+)?$/, `-${nth}$1`);
  return path;
}

/** Opens a new scenario, as a file that is not yet saved in the folder, and so can name its rosters and rules. */
export function create(wanted: string, text: string, within: Folder | undefined = shelf.value.folders[0]): void {
  const folder = within ?? { id: "loose", files: {}, ids: {} };
  const path = freePath(folder, wanted);
  batch(() => {
    write(folder, path, text);
    const { project, source } = load({ path, files: textsOf(folder) });
    keepCopy({ folder, path, name: source?.scenario.name ?? stemOf(path), reads: Object.keys(project.files) });
    open(idOf(folder, path));
  });
}

/** Forgets a scenario that is not on the shelf, and the edits that no other reads. Gives a way to bring them back. */
export function forget(id: string): () => void {
  const idsIn = ({ folder, reads }: Copy): string[] => reads.map((path) => idOf(folder, path));
  const copy = copies.get(id) as Copy;
  const others = [...copies.all.value].flatMap(([other, one]) => (other === id ? [] : idsIn(one)));
  const own = idsIn(copy).filter((file) => !isOnShelf(file) && !others.includes(file));
  const gone = own.map((file) => [file, edits.get(file)] as const);
  copies.set(id, undefined);
  for (const file of own) edits.set(file, undefined);
  return () => {
    for (const [file, edit] of gone) edits.set(file, edits.get(file) ?? edit);
    copies.set(id, copy);
  };
}

/** Frees the storage of copies whose edits have all been saved or discarded. */
export function forgetIdleCopies(): void {
  for (const [id, { folder, reads, isLink }] of copies.all.value) {
    if (!isLink && !reads.some((path) => edits.get(idOf(folder, path)))) copies.set(id, undefined);
  }
}
