import { type FileKind, fitFile, type WrittenFile } from "./file-kinds.js";
import type { Files } from "./files.js";
import type { Findings } from "./findings.js";
import { LIMITS } from "./limits.js";
import type { Place } from "./origins.js";
import { InputError } from "./problems.js";
import { parseTree } from "./tree.js";

/** The files that a scenario names. Each is read and digested once, however often it is named or overridden. */
export class Library {
  /** The files being read, outermost first. */
  private readonly chain: string[] = [];

  constructor(
    private readonly files: Files,
    readonly findings: Findings,
    private readonly shelf = new Map<string, { path: string; digested: unknown }>(),
  ) {}

  /** A copy to try overrides on, so that one which fails leaves nothing behind. */
  fork(findings: Findings): Library {
    return new Library(this.files, findings, new Map(this.shelf));
  }

  get paths(): string[] {
    return [...this.shelf.values()].map(({ path }) => path);
  }

  /** Undefined if the file is of no use, which has then been reported. `at` is where it is named. */
  load<Kind extends FileKind, T>(
    kind: Kind,
    reference: string,
    at: Place | undefined,
    digest: (written: WrittenFile<Kind>, path: string) => T,
  ): T | undefined {
    const path = this.files.resolve(reference, at?.overridden ? undefined : at?.file);
    const key = `${kind} ${path}`;
    if (this.chain.includes(path)) {
      const cycle = [...this.chain.slice(this.chain.indexOf(path)), path].join(" -> ");
      this.findings.add(at, `These ${kind} files name each other in a cycle: ${cycle}`, "Remove one of the links");
      return undefined;
    }
    const shelved = this.shelf.get(key);
    if (shelved) return shelved.digested as T | undefined;
    this.findings.holdToLimit(at, this.chain.length + 1, LIMITS.nesting, "files within files");
    this.findings.holdToLimit(at, this.shelf.size + 1, LIMITS.files, "files named");

    const entry: { path: string; digested: T | undefined } = { path, digested: undefined };
    this.shelf.set(key, entry);
    const text = this.read(path, kind, at);
    const written = text === undefined ? text : fitFile(parseTree(text, path, this.findings), kind, this.findings);
    this.chain.push(path);
    entry.digested = written && digest(written, path);
    this.chain.pop();
    return entry.digested;
  }

  private read(path: string, kind: FileKind, at: Place | undefined): string | undefined {
    try {
      return this.files.read(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const [{ message, remedy }] = error.problems;
      this.findings.add(at, `Cannot read the ${kind} file ${path}. ${message}`, remedy);
      return undefined;
    }
  }
}
