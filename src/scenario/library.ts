import { type FileKind, fitFile, type WrittenFile } from "./file-kinds.js";
import { type Files, splitTab } from "./files.js";
import type { Findings } from "./findings.js";
import { LIMITS } from "./limits.js";
import type { Place } from "./origins.js";
import { InputError, quote } from "./problems.js";
import { gridsOf, readSheet } from "./sheets/sheet.js";
import type { Sheet } from "./sheets/summary.js";
import { parseTree } from "./tree.js";

interface Shelved {
  path: string;
  digested?: unknown;
  sheet?: Sheet;
}

/** The files that a scenario names. Each is read and digested once, however often it is named or overridden. */
export class Library {
  /** The files being read, outermost first. */
  private readonly chain: string[] = [];

  constructor(
    private readonly files: Files,
    readonly findings: Findings,
    private readonly shelf = new Map<string, Shelved>(),
  ) {}

  /** A copy to try overrides on, so that one which fails leaves nothing behind. */
  fork(findings: Findings): Library {
    return new Library(this.files, findings, new Map(this.shelf));
  }

  get paths(): string[] {
    return [...this.shelf.values()].map(({ path }) => path);
  }

  get sheets(): Sheet[] {
    const sheets = [...this.shelf.values()].flatMap(({ sheet }) => sheet ?? []);
    return [...new Map(sheets.map((sheet) => [`${sheet.file}#${sheet.tab}`, sheet])).values()];
  }

  /** Undefined if the file is of no use, which has then been reported. `at` is where it is named. */
  load<Kind extends FileKind, T>(
    kind: Kind,
    reference: string,
    at: Place | undefined,
    digest: (written: WrittenFile<Kind>, path: string) => T,
  ): T | undefined {
    return this.once(kind, reference, "", at, (text, { path }) => {
      const written = fitFile(parseTree(text, path, this.findings), kind, this.findings);
      return written && digest(written, path);
    });
  }

  /** As `load`, for a roster that is a spreadsheet. It is digested once for each `use` that it is put to. */
  loadSheet<T>(
    reference: string,
    use: string,
    at: Place | undefined,
    digest: (written: WrittenFile<"roster">, sheet: Sheet) => T,
  ): T | undefined {
    const { path: file, tab } = splitTab(reference);
    return this.once("roster", file, `${tab} ${use}`, at, (text, entry) => {
      const grids = gridsOf(text, entry.path, tab, this.findings);
      if (grids.length > 1) {
        const tabs = grids.map((grid) => quote(grid.tab as string)).join(", ");
        this.findings.add(
          at,
          `Several tabs of ${entry.path} have members: ${tabs}`,
          `Name one, as in ${file}#${grids[0].tab}`,
        );
        return undefined;
      }
      const { sheet, tree } = readSheet(grids[0], entry.path, this.findings);
      entry.sheet = sheet;
      return digest(fitFile(tree, "roster", this.findings) ?? {}, sheet);
    });
  }

  private once<T>(
    kind: FileKind,
    reference: string,
    use: string,
    at: Place | undefined,
    digest: (text: string, entry: Shelved) => T | undefined,
  ): T | undefined {
    const path = this.files.resolve(reference, at?.overridden ? undefined : at?.file);
    const key = `${kind} ${path} ${use}`;
    if (this.chain.includes(path)) {
      const cycle = [...this.chain.slice(this.chain.indexOf(path)), path].join(" -> ");
      this.findings.add(at, `These ${kind} files name each other in a cycle: ${cycle}`, "Remove one of the links");
      return undefined;
    }
    const shelved = this.shelf.get(key);
    if (shelved) return shelved.digested as T | undefined;
    this.findings.holdToLimit(at, this.chain.length + 1, LIMITS.nesting, "files within files");
    this.findings.holdToLimit(at, this.shelf.size + 1, LIMITS.files, "files named");

    const entry: Shelved = { path };
    this.shelf.set(key, entry);
    const text = this.read(path, kind, at);
    this.chain.push(path);
    entry.digested = text === undefined ? undefined : digest(text, entry);
    this.chain.pop();
    return entry.digested as T | undefined;
  }

  private read(path: string, kind: FileKind, at: Place | undefined): string | undefined {
    try {
      return this.files.read(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const [{ line, message, remedy }] = error.problems;
      // A fault in the file's text belongs there, and so does any in a file that the user named directly.
      if (line !== undefined || !(at?.line || at?.via)) this.findings.addAll(error.problems);
      else this.findings.add(at, `Cannot read the ${kind} file ${path}. ${message}`, remedy);
      return undefined;
    }
  }
}
