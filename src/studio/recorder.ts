// Takes files off the disk and out of their place on it.
import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, posix, relative, resolve, sep } from "node:path";
import { parseDocument, visit } from "yaml";
import { diskFiles } from "../scenario/disk.js";
import { splitTab } from "../scenario/files.js";
import { InputError, type Problem } from "../scenario/problems.js";
import type { Files } from "../scenario/source.js";
import { type Folder, folderOf, nameOf } from "./shelf.js";

const ELSEWHERE = "elsewhere-";

function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

/** Stands for a folder without saying where it is. */
const tokenOf = (folder: string): string => createHash("sha256").update(realPathOf(folder)).digest("hex").slice(0, 12);

/** Reads the disk, and keeps what it has read under paths that count from `base`. */
export class Recorder implements Files {
  private readonly texts = new Map<string, string>();
  private readonly unreadable = new Map<string, Problem>();
  /** From each place on disk to its path in the studio. */
  private readonly paths = new Map<string, string>();
  private readonly references: { from: string; reference: string; to: string }[] = [];
  private recent = new Set<string>();

  constructor(private readonly base: string) {}

  /** Where each file is on disk, and those that were sought in vain. */
  get sought(): string[] {
    return [...this.paths.keys()];
  }

  has(file: string): boolean {
    return this.texts.has(file);
  }

  pathOf(file: string): string {
    const path = this.paths.get(file) ?? relative(this.base, file).replaceAll(sep, "/");
    this.paths.set(file, path);
    return path;
  }

  resolve(reference: string, from?: string): string {
    const to = resolve(diskFiles.resolve(reference, from));
    if (from === undefined) return to;
    this.references.push({ from, reference, to });
    const way = relative(this.base, to);
    const isOutside = isAbsolute(way) || way.split(sep)[0] === "..";
    const isElsewhere = isOutside && (isAbsolute(reference) || this.pathOf(from).startsWith(ELSEWHERE));
    if (isElsewhere && !this.paths.has(to)) this.paths.set(to, `${ELSEWHERE}${tokenOf(dirname(to))}/${basename(to)}`);
    this.pathOf(to);
    return to;
  }

  read(file: string): string {
    this.recent.add(this.pathOf(file));
    try {
      const text = this.texts.get(file) ?? diskFiles.read(file);
      this.texts.set(file, text);
      return text;
    } catch (error) {
      if (error instanceof InputError) this.unreadable.set(file, { ...error.problems[0], file: this.pathOf(file) });
      throw error;
    }
  }

  /** The paths of the files that were asked for since the last call. */
  takeReads(): string[] {
    const reads = [...this.recent];
    this.recent = new Set();
    return reads;
  }

  /** All that has been read. Given an `id`, files are known by it and their paths, and not by their place on disk. */
  folder(id?: string): Folder {
    const files = [...this.texts.keys()].map((file) => [this.pathOf(file), this.portable(file)]);
    const unreadable = [...this.unreadable].map(([file, problem]) => [this.pathOf(file), problem]);
    return {
      id: id ?? tokenOf(this.base),
      files: Object.fromEntries(files),
      ids: id === undefined ? this.ids() : {},
      unreadable: Object.fromEntries(unreadable),
    };
  }

  private ids(): Folder["ids"] {
    const ids = new Map<string, string>();
    for (const [file, path] of this.paths) {
      const start = ids.get(folderOf(path)) ?? `${tokenOf(dirname(file))}/`;
      const real = realPathOf(file);
      const id = `${tokenOf(dirname(real))}/${basename(real)}`;
      ids.set(folderOf(path), start);
      if (id !== start + nameOf(path)) ids.set(path, id);
    }
    return Object.fromEntries(ids);
  }

  /** The text, with any reference that would not lead to the same file in the studio respelt. */
  private portable(file: string): string {
    const folder = posix.dirname(this.pathOf(file));
    const respelt = new Map<unknown, string>();
    for (const { from, reference, to } of this.references) {
      if (from !== file || (!isAbsolute(reference) && posix.join(folder, reference) === this.pathOf(to))) continue;
      const [start, end] = [folder, this.pathOf(to)].map((path) => resolve(this.base, path));
      respelt.set(reference, relative(start, end).replaceAll(sep, "/"));
    }
    let text = this.texts.get(file) as string;
    if (respelt.size === 0) return text;
    const ranges: [number, number, string][] = [];
    visit(parseDocument(text, { schema: "failsafe" }), {
      Scalar(_, { value, range }) {
        const { path, tab } = splitTab(String(value).trim());
        const reference = respelt.get(path);
        if (reference !== undefined && range) ranges.unshift([range[0], range[1], reference + (tab ? `#${tab}` : "")]);
      },
    });
    for (const [from, to, reference] of ranges) text = text.slice(0, from) + JSON.stringify(reference) + text.slice(to);
    return text;
  }
}
