// Takes scenarios, and the files that they read, off the disk and out of their place on it.
import { createHash } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, posix, relative, resolve, sep } from "node:path";
import { parseDocument, visit } from "yaml";
import { diskFiles, listFiles } from "../scenario/disk.js";
import { stemOf } from "../scenario/files.js";
import { Findings } from "../scenario/findings.js";
import { InputError } from "../scenario/problems.js";
import { readWord } from "../scenario/readers.js";
import { type Files, openFile, openScenario } from "../scenario/source.js";
import { parseTree } from "../scenario/tree.js";
import type { Folder, Listing } from "./shelf.js";

const PARTY_LINE = /^ {0,4}["']?party["']?\s*:/im;

interface Gathered {
  folder: Folder;
  /** Where each of the folder's files is on disk, and those that were sought in vain. */
  sought: string[];
}

/** Reads the disk, and keeps what it has read under paths that count from `base`. */
class Recorder implements Files {
  readonly texts = new Map<string, string>();
  /** From each place on disk to its path in the studio. */
  readonly paths = new Map<string, string>();
  private readonly references: { from: string; reference: string; to: string }[] = [];

  constructor(private readonly base: string) {}

  pathOf(file: string): string {
    const path = this.paths.get(file) ?? relative(this.base, file).replaceAll(sep, "/");
    this.paths.set(file, path);
    return path;
  }

  resolve(reference: string, from?: string): string {
    const to = resolve(diskFiles.resolve(reference, from));
    if (from === undefined) return to;
    this.references.push({ from, reference, to });
    const isElsewhere = isAbsolute(reference) || this.pathOf(from).startsWith("elsewhere-");
    if (isElsewhere && !this.paths.has(to)) this.paths.set(to, `elsewhere-${this.paths.size}/${basename(to)}`);
    this.pathOf(to);
    return to;
  }

  read(file: string): string {
    const text = this.texts.get(file) ?? diskFiles.read(file);
    this.texts.set(file, text);
    return text;
  }

  /** The text, with any reference that would not lead to the same file in the studio respelt. */
  portable(file: string): string {
    const folder = posix.dirname(this.pathOf(file));
    const respelt = new Map<unknown, string>();
    for (const { from, reference, to } of this.references) {
      if (from !== file || (!isAbsolute(reference) && posix.join(folder, reference) === this.pathOf(to))) continue;
      const [start, end] = [folder, this.pathOf(to)].map((path) => resolve(this.base, path));
      respelt.set(reference, relative(start, end).replaceAll(sep, "/"));
    }
    let text = this.read(file);
    if (respelt.size === 0) return text;
    const ranges: [number, number, string][] = [];
    visit(parseDocument(text, { schema: "failsafe" }), {
      Scalar(_, { value, range }) {
        const reference = respelt.get(String(value).trim());
        if (reference !== undefined && range) ranges.unshift([range[0], range[1], reference]);
      },
    });
    for (const [from, to, reference] of ranges) text = text.slice(0, from) + JSON.stringify(reference) + text.slice(to);
    return text;
  }
}

/** Undefined if the file has a fault. */
function unlessFaulty<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A folder may hold YAML and JSON of any sort, which is nobody's business. Only a scenario lists a party's members. */
function isScenario(file: string): boolean {
  const text = unlessFaulty(() => diskFiles.read(file)) ?? "";
  if (!/party/i.test(text)) return false;
  const tree = unlessFaulty(() => parseTree(text, file, new Findings(file)));
  if (!tree) return PARTY_LINE.test(text);
  const party = tree.shape === "map" ? tree.entries.find(({ key }) => readWord(key, ["party"]))?.value : undefined;
  return party?.shape === "list" && party.items.some(({ shape }) => shape === "map");
}

/**
 * The scenario at `path`, or those under it. To `edit` them, faulty ones are kept, and so are the folder's other
 * rosters, rulesets and policies. To `publish` them, a fault is thrown, and only the files that they read are kept.
 */
export function gather(path: string, purpose: "edit" | "publish"): Gathered {
  const found = listFiles([path]).map((file) => resolve(file));
  const isFolder = statSync(path).isDirectory();
  const base = resolve(isFolder ? path : dirname(path));
  const recorder = new Recorder(base);
  const chosen = found.filter((file) => !isFolder || isScenario(file));
  for (const file of chosen) {
    recorder.read(file);
    recorder.pathOf(file);
  }

  const scenarios = chosen.map((file): Listing => {
    const open = () => openScenario(file, recorder).scenario;
    const { name = stemOf(file), kind } = (purpose === "publish" ? open() : unlessFaulty(open)) ?? {};
    return { path: recorder.pathOf(file), name, kind };
  });
  for (const file of purpose === "edit" ? found : []) {
    if (!recorder.texts.has(file) && unlessFaulty(() => openFile(file, diskFiles))) openFile(file, recorder);
  }
  const files = [...recorder.texts.keys()].map((file) => [recorder.pathOf(file), recorder.portable(file)]);
  const id = createHash("sha256").update(realpathSync(base)).digest("hex").slice(0, 12);
  const names = purpose === "edit" ? { id, label: "Your scenarios" } : { id: "site", label: "Scenarios" };
  return { folder: { ...names, scenarios, files: Object.fromEntries(files) }, sought: [...recorder.paths.keys()] };
}

/** Gives the folder as it now is on disk, reading it again only when some file has changed. */
export function follow(path: string): () => Folder {
  let latest = gather(path, "edit");
  let seen = "";
  const stampOf = (file: string): string => {
    const stats = statSync(file, { throwIfNoEntry: false });
    return `${file} ${stats?.mtimeMs} ${stats?.size}`;
  };
  return () => {
    try {
      const stamps = [...listFiles([path]), ...latest.sought].map(stampOf).join("\n");
      if (stamps !== seen) latest = gather(path, "edit");
      seen = stamps;
    } catch {
      // An editor that saves by renaming leaves a moment with no file. The next look will find it.
    }
    return latest.folder;
  };
}
