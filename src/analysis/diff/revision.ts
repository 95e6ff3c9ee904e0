// The files as they were at the base. Only those that differ from the working tree are fetched from git.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { realPathOf } from "../../scenario/output-file.js";
import { InputError, quote } from "../../scenario/problems.js";

const MOST_OUTPUT = 256_000_000;
/** Git's modes for a link and a submodule, which name other files instead of holding any. */
const POINTERS = /\b(120000|160000)\b/;

/** Throws an InputError with this message if git fails. */
function git(folder: string, words: string[], message: string, remedy?: string): Buffer {
  try {
    return execFileSync("git", ["-C", folder, ...words], { stdio: "pipe", maxBuffer: MOST_OUTPUT });
  } catch (error) {
    const { code, stderr } = error as NodeJS.ErrnoException & { stderr?: Buffer };
    if (code === "ENOENT")
      throw new InputError({ message: "`diff` needs git", remedy: "Install it, and put it on PATH" });
    const [said] = String(stderr ?? "")
      .trim()
      .split("\n");
    throw new InputError({ message: said ? `${message} (git says: ${said})` : message, remedy });
  }
}

/** Where the work in a repository parted from a branch, tag or commit. All paths are real and absolute. */
export class Revision {
  readonly commit: string;
  /** Each file that differs from the working tree's, with its name in the commit, or null if it is new. */
  readonly changed = new Map<string, string | null>();
  /** Links and submodules that have changed. What they led to at the base is not known. */
  readonly changedPointers: string[] = [];
  private readonly root: string;

  /** `near` is any file or folder in the repository. */
  constructor(near: string, base: string) {
    const folder = statSync(near).isDirectory() ? near : dirname(near);
    const line = (...asked: Parameters<typeof git>): string => String(git(...asked)).trim();
    const root = line(
      folder,
      ["rev-parse", "--show-toplevel"],
      `${quote(near)} is not in a git repository that can be read`,
      "`diff` compares two versions of files that are kept in git",
    );
    this.root = realPathOf(root);
    const tip = line(
      root,
      ["rev-parse", "--verify", "--quiet", "--end-of-options", `${base}^{commit}`],
      `This repository has no branch, tag or commit called ${quote(base)}`,
      "Check the name. In CI, fetch the base branch first, and call it origin/NAME",
    );
    // From the merge base, so that what others have since done on that branch is not taken for this change.
    this.commit = line(
      root,
      ["merge-base", tip, "HEAD"],
      `The history here does not reach back to where this work parted from ${quote(base)}`,
      "Fetch all of it: `git fetch --unshallow`, or `fetch-depth: 0` in GitHub Actions",
    );

    const list = (...words: string[]): string[] =>
      String(git(root, words, "The changed files cannot be listed"))
        .split("\0")
        .slice(0, -1);
    for (const name of list("ls-files", "-z", "--others", "--exclude-standard", "--exclude=node_modules"))
      this.changed.set(join(this.root, name), null);
    const differences = list("diff", "-z", "--raw", "--no-renames", this.commit, "--");
    for (let at = 0; at < differences.length; at += 2) {
      const [how, name] = differences.slice(at, at + 2);
      const isNew = how.endsWith("A");
      if (POINTERS.test(how) && !isNew) this.changedPointers.push(join(this.root, name));
      else this.changed.set(join(this.root, name), isNew ? null : name);
    }
  }

  /** Of a changed file. Null if it did not exist. */
  bytesOf(path: string): Uint8Array | null {
    const name = this.changed.get(path);
    if (!name) return null;
    return git(
      this.root,
      ["cat-file", "--filters", `${this.commit}:${name}`],
      `The earlier ${quote(name)} cannot be read`,
    );
  }
}
