// One scenario with the files that it reads: what travels in a link, a download or a pin.
import { zipSync } from "fflate";
import * as z from "zod";
import { bytesOfFile } from "../../../scenario/files.js";
import { LIMITS } from "../../../scenario/limits.js";
import { InputError, type Problem } from "../../../scenario/problems.js";
import { type Files, memoryFiles, openScenario, type ScenarioSource } from "../../../scenario/source.js";
import type { Folder, Texts } from "../../shelf.js";

/** Nothing in it could lead out of the folder that a download is unpacked in, once leading `..` is allowed for. */
const portablePath = z.string().regex(/^(\.\.\/){0,32}(?!(.*\/)?\.\.?(\/|$))[^/\\\p{Cc}][^\\\p{Cc}]*$/u);

export const projectSchema = z.object({ path: portablePath, files: z.record(portablePath, z.string()) });

export const diceSchema = z.object({ seed: z.string(), trials: z.int().min(1).max(LIMITS.trials) });
export type Dice = z.output<typeof diceSchema>;

export interface Project {
  path: string;
  files: Texts;
}

export interface Loaded {
  /** With only the files that were read. */
  project: Project;
  source?: ScenarioSource;
  problems: Problem[];
}

/** `unreadable` says why some files that are not among the texts could not be read. */
export function load({ path, files }: Project, unreadable: Folder["unreadable"] = {}): Loaded {
  const all = memoryFiles(files);
  const read = new Map<string, string>();
  const noting: Files = {
    resolve: all.resolve,
    read(file) {
      if (Object.hasOwn(unreadable, file) && !Object.hasOwn(files, file)) throw new InputError(unreadable[file]);
      return read.set(file, all.read(file)).get(file) as string;
    },
  };
  const loaded = (source: ScenarioSource | undefined, problems: Problem[]): Loaded => ({
    project: { path, files: Object.fromEntries(read) },
    source,
    problems,
  });
  try {
    return loaded(openScenario(path, noting), []);
  } catch (error) {
    if (error instanceof InputError) return loaded(undefined, error.problems);
    throw error;
  }
}

/** How the file at `from` would name the one at `to`. */
export function pathFrom(from: string, to: string): string {
  const [start, end] = [from.split("/").slice(0, -1), to.split("/")];
  const parting = start.findIndex((part, at) => part !== end[at]);
  const shared = parting < 0 ? start.length : parting;
  return "../".repeat(start.length - shared) + end.slice(shared).join("/");
}

/** Files above the scenario's own folder are given room by putting it further down. */
export function placeInZip({ files }: Project, path: string): string {
  const depth = Math.max(...Object.keys(files).map((one) => one.split("/").lastIndexOf("..") + 1));
  return memoryFiles({}).resolve("scenario/".repeat(depth) + path);
}

/** Unless an archive says that it was made on Unix, `unzip` takes its names for an old DOS character set. */
const AS_ON_UNIX = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** The files in their folders, with `extras` at the top. */
export function zipOf(project: Project, extras: Texts = {}): Uint8Array {
  const placed = Object.entries(project.files).map(([path, text]) => [placeInZip(project, path), text]);
  const all = [...Object.entries(extras), ...placed].map(([path, text]) => [path, bytesOfFile(path, text)]);
  return zipSync(Object.fromEntries(all), AS_ON_UNIX);
}
