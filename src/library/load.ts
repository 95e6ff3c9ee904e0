import { fileURLToPath } from "node:url";
import { refuseUnusedPlugins } from "../analysis/unused-plugins.js";
import { diskFiles, loadScenario } from "../scenario/disk.js";
import { InputError } from "../scenario/problems.js";
import { type Overrides, refuseUnread, type ScenarioSource, scenarioFromObject } from "../scenario/source.js";

/** A file's path or URL, or the data that a file would hold. */
export type ScenarioInput = string | object;

/** Undefined for data, which has no file. */
export function pathOf(input: ScenarioInput): string | undefined {
  if (input instanceof URL) return fileURLToPath(input);
  return typeof input === "string" ? input : undefined;
}

/** Throws an InputError that holds every problem found. Files that an object names count from the working folder. */
export function load(input: ScenarioInput, overrides: Overrides = {}): ScenarioSource {
  const path = pathOf(input);
  return path === undefined
    ? scenarioFromObject(input, { ...overrides, files: diskFiles })
    : loadScenario(path, overrides);
}

/** The scenarios of one command. Throws all their problems together, and refuses a plug-in or setting that none uses. */
export function loadAll(inputs: readonly ScenarioInput[], overrides: Overrides): ScenarioSource[] {
  const sources = eachOrAllProblems(inputs, (input) => load(input, overrides));
  refuseUnusedPlugins(
    sources.map(({ scenario }) => scenario),
    overrides,
  );
  refuseUnread(sources);
  return sources;
}

/** Tries every item before it throws. */
export function eachOrAllProblems<Item, Opened>(items: readonly Item[], open: (item: Item) => Opened): Opened[] {
  const problems: InputError["problems"] = [];
  const opened = items.flatMap((item) => {
    try {
      return [open(item)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
      return [];
    }
  });
  if (problems.length > 0) throw new InputError(problems);
  return opened;
}
