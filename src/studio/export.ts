// Writes the studio as a static site. A manifest says which files are the studio's, and no other is ever replaced.
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE_MANIFEST } from "../scenario/disk.js";
import { InputError } from "../scenario/problems.js";
import { gather } from "./gather.js";
import { type Listing, SHELF_FILE, type Shelf } from "./shelf.js";
import { siteFiles } from "./site.js";

const MANIFEST_FORMAT = 1;

const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex");

/** Of the files that an earlier export wrote there. */
function digestsIn(folder: string): unknown[] {
  try {
    const { format, files } = JSON.parse(readFileSync(join(folder, SITE_MANIFEST), "utf8"));
    return format === MANIFEST_FORMAT ? Object.values(files) : [];
  } catch {
    return [];
  }
}

function write(folder: string, files: Map<string, string>): void {
  mkdirSync(folder, { recursive: true });
  const digests = Object.fromEntries([...files].map(([name, text]) => [name, digestOf(text)]));
  const ours = [...digestsIn(folder), ...Object.values(digests)];
  for (const name of files.keys()) {
    const file = join(folder, name);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats && !(stats.isFile() && ours.includes(digestOf(readFileSync(file, "utf8"))))) {
      const message = "The export would replace this file, which is not as an earlier export left it";
      throw new InputError({ file, message, remedy: "Nothing was written. Export to a new folder, or move the file" });
    }
  }
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
  writeFileSync(join(folder, SITE_MANIFEST), JSON.stringify({ format: MANIFEST_FORMAT, files: digests }, null, 2));
}

/** Writes the studio into `folder` with the scenario at `path`, or those under it, and says which they were. */
export function exportStudio(path: string, folder: string): Listing[] {
  const chosen = gather(path, { purpose: "publish", id: "site", label: "Scenarios" }).folder;
  if (chosen.scenarios.length === 0) {
    throw new InputError({
      file: path,
      message: "There is no scenario here",
      remedy: "Name a file or folder to export",
    });
  }
  const shelf: Shelf = { live: false, folders: [chosen] };
  try {
    write(folder, siteFiles().set(SHELF_FILE, JSON.stringify(shelf)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError({ file: folder, message: `It cannot be written (${code})`, remedy: "Choose another folder" });
  }
  return chosen.scenarios;
}
