// What the page is given to open, by the server or by an exported site.
import type { Kind } from "../rules/setups.js";

export const SHELF_FILE = "scenarios.json";

/** Texts by path. A path counts from the folder, has forward slashes, and is never absolute. */
export type Texts = Record<string, string>;

export interface Listing {
  path: string;
  name: string;
  /** Absent if the scenario does not load. */
  kind?: Kind;
}

export interface Folder {
  /** Keeps one folder's unsaved edits apart from another's, and says nothing of where it is. */
  id: string;
  label: string;
  scenarios: Listing[];
  files: Texts;
}

export interface Shelf {
  /** Whether it follows files on disk, and so is worth asking for again. */
  live: boolean;
  folders: Folder[];
}
