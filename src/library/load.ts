import { fileURLToPath } from "node:url";
import { diskFiles, loadScenario } from "../scenario/disk.js";
import { refuse } from "../scenario/problems.js";
import { type Overrides, type ScenarioSource, type Settings, scenarioFromObject } from "../scenario/source.js";
import { parsePath, pluginModules, readAll } from "./options.js";

/** A file's path or URL, or the data that a file would hold. */
export type ScenarioInput = string | object;

export interface LoadOptions {
  /** `["successes=7"]`, or `{ successes: 7 }`. */
  set?: Settings;
  /** The path of a ruleset file. */
  rules?: string;
  /** Custom policies' modules, by the name that the scenario calls them. */
  plugins?: Record<string, string | URL>;
}

export const LOAD_KEYS = ["set", "rules", "plugins"];

/** A program in plain JavaScript could pass anything. */
function checkedSettings(set: Settings): Settings {
  if (Array.isArray(set) ? set.every((one) => typeof one === "string") : typeof set === "object" && set) return set;
  return refuse(String(set), "a map or list of changes", 'Write { successes: 7 } or ["successes=7"]');
}

export function overridesOf({ set = [], rules, plugins = {} }: LoadOptions): Overrides {
  const read = readAll({
    set: () => checkedSettings(set),
    rules: () => (rules === undefined ? undefined : parsePath(rules)),
    plugins: () => pluginModules(Object.entries(plugins)),
  });
  return { set: read.set, rules: read.rules, customPolicies: read.plugins };
}

/** Throws an InputError that holds every problem found. Files that an object names count from the working folder. */
export function load(input: ScenarioInput, options: LoadOptions = {}): ScenarioSource {
  const overrides = overridesOf(options);
  if (input instanceof URL) return loadScenario(fileURLToPath(input), overrides);
  if (typeof input === "string") return loadScenario(input, overrides);
  return scenarioFromObject(input, { ...overrides, files: diskFiles });
}
