// One scenario with the files that it reads: what travels in a link, a download or a pin.
import { zipSync } from "fflate";
import * as z from "zod";
import { LIMITS } from "../../../scenario/limits.js";
import { InputError, type Problem } from "../../../scenario/problems.js";
import { type Files, memoryFiles, openScenario, type ScenarioSource } from "../../../scenario/source.js";
import type { Texts } from "../../shelf.js";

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

export function load({ path, files }: Project): Loaded {
  const all = memoryFiles(files);
  const read = new Map<string, string>();
  const noting: Files = { resolve: all.resolve, read: (file) => read.set(file, all.read(file)).get(file) as string };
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

/** The files in their folders. Those above the scenario's own are given room by putting it further down. */
export function zipOf({ files }: Project): Uint8Array {
  const depth = Math.max(...Object.keys(files).map((path) => path.split("/").lastIndexOf("..") + 1));
  const placed = Object.entries(files).map(([path, text]) => [
    memoryFiles({}).resolve("scenario/".repeat(depth) + path),
    new TextEncoder().encode(text),
  ]);
  return zipSync(Object.fromEntries(placed));
}
