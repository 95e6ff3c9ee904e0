// A suite on disk: its scenarios under names that survive a move, and its baseline file.
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { diskFiles, isReportFile, listFiles } from "../../scenario/disk.js";
import { OutputFile } from "../../scenario/output-file.js";
import { InputError } from "../../scenario/problems.js";
import type { Scenario } from "../../scenario/scenario.js";
import { type Overrides, openFile, refuseUnread, type ScenarioSource } from "../../scenario/source.js";
import { type Baseline, baselineText, isBaselineText, parseBaseline } from "./baseline.js";

/** `file` counts from the suite's folder, with forward slashes. */
export type SuiteEntry = { file: string } & ({ scenario: Scenario } | { error: InputError });

export interface SuiteOptions extends Overrides {
  /** A check names its files to match these, whichever folder above or below them it was pointed at. */
  baseline?: Baseline;
}

const nameFrom = (root: string, path: string): string => relative(root, path).replaceAll(sep, "/").normalize("NFC");

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

function foldersAbove(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}

/** The deepest folder that holds all the paths, unless another gives more of the files their names in the baseline. */
function rootOf(paths: readonly string[], files: readonly string[], baseline?: Baseline): string {
  const folders = paths.map((path) => resolve(statSync(path).isDirectory() ? path : dirname(path)));
  const common = [folders[0], ...foldersAbove(folders[0])].find((root) => folders.every((one) => isWithin(root, one)));
  const known = new Set(baseline?.scenarios.map(({ file }) => file));
  const votes = new Map([[common ?? folders[0], 0]]);
  for (const file of baseline ? files : []) {
    for (const root of foldersAbove(resolve(file))) {
      if (known.has(nameFrom(root, file))) votes.set(root, (votes.get(root) ?? 0) + 1);
    }
  }
  return [...votes].reduce((best, one) => (one[1] > best[1] ? one : best))[0];
}

/** Null for a sound roster, ruleset or file of policies. A faulty one may be a misspelt scenario. */
function tryLoading(path: string, overrides?: Overrides): { source: ScenarioSource } | { error: InputError } | null {
  try {
    const opened = openFile(path, diskFiles, overrides);
    return opened.kind === "scenario" ? { source: opened.source } : null;
  } catch (error) {
    if (error instanceof InputError) return { error };
    throw error;
  }
}

/** A report's file or a baseline: what this product wrote, and no scenario. */
export function isOutput(path: string): boolean {
  if (isReportFile(path)) return true;
  try {
    return statSync(path).isFile() && isBaselineText(readFileSync(path, "utf8"));
  } catch {
    return false;
  }
}

/** In order of `file`. Baselines, reports and sound rosters, rulesets and policies are passed over. */
export function openSuite(paths: readonly string[], { baseline, ...overrides }: SuiteOptions = {}): SuiteEntry[] {
  if (paths.length === 0) return [];
  const found = listFiles(paths).flatMap((path) => {
    const loaded = tryLoading(path, overrides);
    return loaded && ("source" in loaded || !isOutput(path)) ? [{ path, loaded }] : [];
  });
  const { customPolicies } = overrides;
  for (const { path, loaded } of found) {
    // A sound file that only `--set` or `--rules` spoils is a fault of usage, not of the suite.
    if ("error" in loaded && "source" in (tryLoading(path, { customPolicies }) ?? {})) throw loaded.error;
  }
  const sources = found.flatMap(({ loaded }) => ("source" in loaded ? loaded.source : []));
  // A faulty file might be the one that reads a setting.
  if (sources.length === found.length) refuseUnread(sources);
  const root = rootOf(
    paths,
    found.map(({ path }) => path),
    baseline,
  );
  const entries = found.map(({ path, loaded }) => ({
    file: nameFrom(root, path),
    ...("source" in loaded ? { scenario: loaded.source.scenario } : loaded),
  }));
  return entries.sort(byFile);
}

export const byFile = (a: { file: string }, b: { file: string }): number => (a.file < b.file ? -1 : 1);

/** Undefined if there is none yet. Throws an InputError for a file that is something else, which must not be replaced. */
export function readBaselineIfAny(file: string): Baseline | undefined {
  if (!existsSync(file)) return undefined;
  if (!statSync(file).isFile()) {
    throw new InputError({
      file,
      message: "This is not a file",
      remedy: "Give --baseline a name such as baseline.json",
    });
  }
  const text = new TextDecoder().decode(readFileSync(file));
  return text === "" ? undefined : parseBaseline(text, file);
}

export function readBaseline(file: string): Baseline {
  const baseline = readBaselineIfAny(file);
  if (baseline) return baseline;
  throw new InputError({ file, message: "There is no baseline here", remedy: "Record one with `potestas baseline`" });
}

/** The old file stays whole until the new one is. */
export function writeBaseline(file: string, baseline: Baseline): Promise<void> {
  return new OutputFile(file, { name: "baseline", isOwn: isBaselineText }).write(baselineText(baseline));
}
