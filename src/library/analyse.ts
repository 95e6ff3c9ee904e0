import { fileURLToPath } from "node:url";
import type { Workforce } from "../engine/task.js";
import { withPool } from "../engine/threads/pool.js";
import { diskFiles, loadScenario } from "../scenario/disk.js";
import { parseTrials } from "../scenario/readers.js";
import { type Overrides, type ScenarioSource, type Settings, scenarioFromObject } from "../scenario/source.js";
import {
  parseMethod,
  parsePath,
  parsePrecision,
  parseSeed,
  parseWorkers,
  pluginModules,
  readAll,
  refuse,
} from "./options.js";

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

export interface EngineOptions {
  /** Threads. One per core by default. */
  workers?: number;
  seed?: string;
  trials?: number;
  precision?: number;
  method?: "sample" | "exact" | "auto";
  signal?: AbortSignal;
}

const ENGINE_READERS = {
  workers: parseWorkers,
  seed: parseSeed,
  trials: parseTrials,
  precision: parsePrecision,
  method: parseMethod,
};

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

/** The same options, with the engine's own read as their flags would be. */
export function checked<Options extends EngineOptions>(options: Options): Options {
  const readers = Object.entries(ENGINE_READERS).flatMap(([name, read]) => {
    const value = options[name as keyof typeof ENGINE_READERS];
    return value === undefined ? [] : [[name, () => read(String(value))]];
  });
  return { ...options, ...readAll<EngineOptions>(Object.fromEntries(readers)) };
}

/** Checks the options, and lends the work a pool of threads, which is closed afterwards. */
export async function withWorkforce<Options extends EngineOptions, Answer>(
  options: Options,
  work: (options: Options & { workforce: Workforce }) => Promise<Answer>,
): Promise<Answer> {
  const read = checked(options);
  return withPool(read.workers, (workforce) => work({ ...read, workforce }), read.signal);
}

/** What a program passes to an analysis whose own options are these. */
export type LibraryOptions<Own> = Omit<Own, "workforce"> & LoadOptions & Pick<EngineOptions, "workers">;

/** How the library offers an analysis of one scenario: `(input, options) => analyse(input, options, tune)`. */
export async function analyse<Options extends LoadOptions & EngineOptions, Answer>(
  input: ScenarioInput,
  options: Options,
  work: (source: ScenarioSource, options: Options & { workforce: Workforce }) => Promise<Answer>,
): Promise<Answer> {
  return withWorkforce(options, (ready) => work(load(input, ready), ready));
}
