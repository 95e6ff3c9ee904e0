// Writes an output to a path that the user named, but only if the path is new, empty, or holds that same output from
// an earlier run. A slip of the keyboard must never cost anybody a file.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "./problems.js";

/** No output is larger, so a larger file need not be read to know that it is somebody else's. */
const LARGEST_OUTPUT = 200_000_000;

export interface OutputKind {
  /** For messages: "JUnit report". */
  name: string;
  /** Whether an earlier run wrote this text, and nobody has made it their own since. */
  isOwn(text: string): boolean;
  /** Adds whatever `isOwn` will know the text by. */
  mark?(text: string): string;
}

/** Git and editors change line ends and byte order marks unasked, so those do not count as edits. */
export function checksumOf(text: string): string {
  const plain = text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  return createHash("sha256").update(plain.trimEnd()).digest("hex").slice(0, 16);
}

const COMMENTS = { yaml: ["# ", ""], markup: ["<!-- ", " -->"] } as const;

/** An output that ends in a comment with its name and checksum. Once it has been edited, it is the user's. */
export function signedOutput(name: string, syntax: keyof typeof COMMENTS): Required<OutputKind> {
  const [open, close] = COMMENTS[syntax];
  const signature = (body: string): string => `${open}potestas ${name}, checksum ${checksumOf(body)}${close}`;
  return {
    name,
    mark: (text) => `${text.trimEnd()}\n\n${signature(text)}\n`,
    isOwn(text) {
      const lastLine = text.trimEnd().lastIndexOf("\n") + 1;
      return text.slice(lastLine).trimEnd() === signature(text.slice(0, lastLine));
    },
  };
}

/** One spelling for a file, however it is reached, and whether or not it exists yet. */
export function realPathOf(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync.native(path);
  const parent = dirname(resolve(path));
  return parent === resolve(path) ? parent : join(realPathOf(parent), basename(path));
}

const statsOf = (path: string): fs.BigIntStats | undefined =>
  fs.statSync(path, { bigint: true, throwIfNoEntry: false });

const isSameFile = (a?: fs.BigIntStats, b?: fs.BigIntStats): boolean =>
  !!a && !!b && a.ino === b.ino && a.dev === b.dev;

/** This process's own standard output or error, if that is where the path leads. */
function streamAt(path: string): NodeJS.WriteStream | undefined {
  const stats = statsOf(path);
  return [process.stdout, process.stderr].find(({ fd }) => fd && isSameFile(stats, fs.fstatSync(fd, { bigint: true })));
}

/** A terminal, a pipe, one of this process's streams or a CI job's summary: these are added to, by many writers. */
function isLog(path: string, stats: fs.BigIntStats): boolean {
  if (!stats.isFile()) return !stats.isDirectory() && !stats.isBlockDevice();
  const summary = process.env.GITHUB_STEP_SUMMARY;
  return !!streamAt(path) || (!!summary && isSameFile(stats, statsOf(summary)));
}

export function causeOf({ code, errno = 0, message }: NodeJS.ErrnoException): string {
  if (code === "ENOSPC" || code === "EDQUOT") return "the disk is full";
  if (code === "EEXIST" || code === "ENOTDIR") return "a file is in the way of that folder";
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Make one before the work starts, so that a bad path is refused at once, and write it afterwards. */
export class OutputFile {
  /** Throws an InputError if something else is at that path. */
  constructor(
    readonly path: string,
    readonly kind: OutputKind,
  ) {
    this.inspect();
  }

  /** An earlier file stays whole until the new one is. Throws an InputError if something else has appeared there. */
  async write(text: string): Promise<void> {
    const { default: writeFileAtomic } = await import("write-file-atomic");
    const { path, kind } = this;
    const marked = kind.mark?.(text) ?? text;
    const found = this.inspect();
    try {
      fs.mkdirSync(dirname(path), { recursive: true });
      const stream = found === "log" && streamAt(path);
      if (stream) stream.write(marked);
      else if (found === "log") fs.appendFileSync(path, marked);
      // In place, since whoever made the file may be holding it open, or may not let us write in its folder.
      else if (found === "empty") fill(path, marked);
      // The library stages, syncs and renames, and keeps links and permissions. Node writes, as it notices a full disk.
      else writeFileAtomic.sync(path, "", { tmpfileCreated: (staged) => fs.writeFileSync(staged, marked) });
    } catch (cause) {
      const kept = found === "own" ? ` The earlier ${kind.name} is kept.` : "";
      throw new Error(`Cannot write ${path}: ${causeOf(cause as NodeJS.ErrnoException)}.${kept}`, { cause });
    }
  }

  private inspect(): "nothing" | "empty" | "log" | "own" {
    const { path: file, kind } = this;
    // A link to a file that is not there yet is written through, and not replaced.
    if (!fs.existsSync(file)) return isLink(file) ? "empty" : "nothing";
    const stats = fs.statSync(file, { bigint: true });
    if (isLog(file, stats)) return "log";
    if (!stats.isFile()) {
      throw new InputError({ file, message: "This is not a file", remedy: `Name a file for the ${kind.name}` });
    }
    if (stats.size < LARGEST_OUTPUT) {
      const text = new TextDecoder().decode(fs.readFileSync(file));
      if (text.trim() === "") return "empty";
      if (kind.isOwn(text)) return "own";
    }
    throw new InputError({
      file,
      message: `The ${kind.name} would replace this file, which holds something else or has been edited`,
      remedy: "It is left as it is. Choose another name, or delete the file if you no longer need it",
    });
  }
}

function isLink(path: string): boolean {
  try {
    return fs.lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Leaves the file empty if the text does not fit, since half an output would not be known as ours next time. */
function fill(path: string, text: string): void {
  try {
    fs.writeFileSync(path, text);
  } catch (error) {
    fs.writeFileSync(path, "");
    throw error;
  }
}

/** Throws an InputError if two of a command's outputs are one file. */
export function keepApart(...outputs: (OutputFile | undefined)[]): void {
  const taken = new Map<string, OutputFile>();
  for (const output of outputs.filter((one) => one !== undefined)) {
    if (fs.existsSync(output.path) && !fs.statSync(output.path).isFile()) continue;
    const path = realPathOf(output.path);
    const first = taken.get(path);
    if (first) {
      const message = `The ${first.kind.name} and the ${output.kind.name} would both be written to this file`;
      throw new InputError({ file: output.path, message, remedy: "Give each a file of its own" });
    }
    taken.set(path, output);
  }
}
