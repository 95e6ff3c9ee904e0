// A project's files at the base, as they are now, and with any choice of the edits between the two.
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { diskFiles } from "../../scenario/disk.js";
import type { FileKind } from "../../scenario/file-kinds.js";
import { textOfFile } from "../../scenario/files.js";
import { realPathOf } from "../../scenario/output-file.js";
import { attempt, InputError } from "../../scenario/problems.js";
import { type Files, type Overrides, openFile, type ScenarioSource } from "../../scenario/source.js";
import { type Choice, type Edit, type Editable, editsBetween } from "./edits.js";
import { readData, writeData } from "./formats.js";
import type { Revision } from "./revision.js";

/** A module that imports anything but Node's own, or is not an ES module, runs only from its place on disk. */
const NEEDS_ITS_PLACE = /\b(from|import)\s*\(?\s*["'](?!node:)|\brequire\(|\bmodule\.exports\b|\bimport\.meta\b/;

export interface ChangedFile extends Editable {
  kind: FileKind | "plug-in";
  /** Undefined if the file did not, or does not, exist. */
  before: string | undefined;
  after: string | undefined;
}

/** From the working folder, with forward slashes. */
export const shownPath = (path: string): string => relative(realPathOf("."), path).replaceAll(sep, "/");

export class Versions {
  /** Plug-ins whose earlier code cannot be run, so that both versions are played with their present code. */
  readonly stuckPlugins: string[] = [];
  private readonly files = new Map<string, ChangedFile | null>();
  private readonly owners = new Map<Edit, string>();

  constructor(
    private readonly revision: Revision,
    private readonly overrides: Overrides,
  ) {
    for (const [name, module] of Object.entries(overrides.customPolicies ?? {})) this.addPlugin(name, module);
  }

  /** Null if it has not changed. */
  changedFile(path: string): ChangedFile | null {
    const real = realPathOf(path);
    if (!this.files.has(real)) this.add(real, this.revision.changed.has(real) ? this.compare(real) : null);
    return this.files.get(real) ?? null;
  }

  /** The real path of the file that an edit is in. */
  fileOf(edit: Edit): string {
    return this.owners.get(edit) as string;
  }

  get plugins(): string[] {
    return Object.values(this.overrides.customPolicies ?? {}).map((module) => fileURLToPath(module));
  }

  /** Null for a sound file of another kind. Throws an InputError. `isMade` is `false` for the base itself. */
  open(path: string, isMade: Choice | boolean): ScenarioSource | null {
    const textOf = (file: string): string | undefined => {
      const changed = this.changedFile(file);
      if (!changed) return diskFiles.read(file);
      if (typeof isMade === "boolean") return isMade ? changed.after : changed.before;
      if (changed.after !== undefined && changed.edits.every(isMade)) return changed.after;
      if (changed.before !== undefined && !changed.edits.some(isMade)) return changed.before;
      return writeData(file, changed.compose(isMade));
    };
    const files: Files = {
      ...diskFiles,
      read(file) {
        const text = isMade === true ? diskFiles.read(file) : textOf(file);
        if (text === undefined) throw new InputError({ file, message: "There is no such file" });
        return text;
      },
    };
    const modules = Object.entries(this.overrides.customPolicies ?? {}).map(([name, module]) => {
      const changed = this.changedFile(fileURLToPath(module));
      const isOld = changed?.edits.some((edit) => !(typeof isMade === "boolean" ? isMade : isMade(edit)));
      return [name, isOld ? `data:text/javascript,${encodeURIComponent(changed?.before ?? "")}` : module];
    });
    const opened = openFile(path, files, { ...this.overrides, customPolicies: Object.fromEntries(modules) });
    return opened.kind === "scenario" ? opened.source : null;
  }

  /** Treats a scenario that has moved as an edit of the file that it was. */
  noteMove(from: string, to: string): void {
    this.add(realPathOf(to), this.compare(realPathOf(to), realPathOf(from)));
  }

  private add(path: string, file: ChangedFile | null): void {
    this.files.set(path, file);
    for (const edit of file?.edits ?? []) this.owners.set(edit, path);
  }

  /** A file that cannot be read counts as absent here. Whichever scenario needs it reports why. */
  private textsOf(path: string, earlierPath = path): (string | undefined)[] {
    const bytes = this.revision.bytesOf(earlierPath);
    const texts = [bytes && attempt(() => textOfFile(path, bytes)), attempt(() => diskFiles.read(path))];
    return texts.map((text) => (typeof text === "string" ? text : undefined));
  }

  private compare(path: string, earlierPath = path): ChangedFile {
    const [before, after] = this.textsOf(path, earlierPath);
    const [was, is] = [before, after].map((text) => {
      const read = text === undefined ? undefined : attempt(() => readData(path, text));
      return read instanceof InputError ? undefined : read;
    });
    return { kind: (is ?? was)?.kind ?? "scenario", before, after, ...editsBetween(was?.data, is?.data) };
  }

  private addPlugin(name: string, module: string): void {
    const path = realPathOf(fileURLToPath(module));
    const [before, after] = this.textsOf(path);
    const isStuck = before !== undefined && NEEDS_ITS_PLACE.test(before);
    if (isStuck) this.stuckPlugins.push(name);
    if (before === undefined || isStuck) this.add(path, null);
    else
      this.add(path, {
        kind: "plug-in",
        before,
        after,
        ...editsBetween("its old code", "its new code", ["policies", name]),
      });
  }
}
