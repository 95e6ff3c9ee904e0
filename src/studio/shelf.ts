// What the page is given to open, by the server or by an exported site.
import type { Problem } from "../scenario/problems.js";

export const SHELF_FILE = "scenarios.json";

/** Texts by path. A path counts from the folder, has forward slashes, and is never absolute. */
export type Texts = Record<string, string>;

export interface Listing {
  path: string;
  name: string;
  /** The files that it reads, as far as it loads. Its own is among them. */
  reads: string[];
}

export interface Folder {
  /** Keeps one folder's unsaved edits apart from another's, and says nothing of where it is. */
  id: string;
  files: Texts;
  /**
   * A file's id is the same whichever folder is served, and its edits are stored under that id. This has the start of
   * the ids in each subfolder (under "rosters/"), and the whole id of each file that is a link to another.
   */
  ids: Record<string, string>;
  /** Why each of these files cannot be read as text. */
  unreadable?: Record<string, Problem>;
}

export interface ShelfFolder extends Folder {
  label: string;
  scenarios: Listing[];
  /** Why the folder cannot be read just now. Its files are then as they were last seen. */
  trouble?: string;
}

export interface Shelf {
  /** Whether it follows files on disk, and so is worth asking for again. */
  live: boolean;
  folders: ShelfFolder[];
}

/** With its closing slash, or "" at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export function idOf({ id, ids }: Folder, path: string): string {
  if (Object.hasOwn(ids, path)) return ids[path];
  return (ids[folderOf(path)] ?? `${id}/${folderOf(path)}`) + nameOf(path);
}

/** Where the file with this id is, or would be. Undefined if it belongs to some other folder. */
export function pathOf(folder: Folder, id: string): string | undefined {
  const starts = [...Object.entries(folder.ids), ["", `${folder.id}/`]];
  const [path, start] = starts.find(([, one]) => (one.endsWith("/") ? id.startsWith(one) : id === one)) ?? [];
  return path === undefined ? undefined : path + id.slice(start?.length);
}
