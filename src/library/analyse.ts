import type { Workforce } from "../engine/task.js";
import { withPool } from "../engine/threads/pool.js";
import { parseTrials } from "../scenario/readers.js";
import type { ScenarioSource } from "../scenario/source.js";
import { LOAD_KEYS, type LoadOptions, load, type ScenarioInput } from "./load.js";
import { ifGiven, parseMethod, parsePrecision, parseSeed, parseWorkers, readAll, refuseUnknown } from "./options.js";

export interface EngineOptions {
  /** Threads. One per core by default. */
  workers?: number;
  seed?: string;
  trials?: number;
  precision?: number;
  method?: "sample" | "exact" | "auto";
  signal?: AbortSignal;
}

/** The options of every function that plays trials. */
export const SHARED_KEYS = [...LOAD_KEYS, "method", "seed", "workers", "signal", "onProgress"];

/** The same options, with the engine's own read as their flags would be. */
export function checked<Options extends EngineOptions>(options: Options): Options {
  const read = readAll({
    workers: ifGiven(options.workers, parseWorkers),
    seed: ifGiven(options.seed, parseSeed),
    trials: ifGiven(options.trials, parseTrials),
    precision: ifGiven(options.precision, parsePrecision),
    method: ifGiven(options.method, parseMethod),
  });
  return { ...options, ...read };
}

/** Checks the options, and lends the work a pool of threads, which is closed afterwards. */
export async function withWorkforce<Options extends EngineOptions, Answer>(
  options: Options,
  work: (options: Options & { workforce: Workforce }) => Promise<Answer>,
): Promise<Answer> {
  const read = checked(options);
  return withPool({ workers: read.workers, signal: read.signal }, (workforce) => work({ ...read, workforce }));
}

/** What a program passes to an analysis whose own options are these. */
export type LibraryOptions<Own> = Omit<Own, "workforce"> & LoadOptions & Pick<EngineOptions, "workers">;

/** How the library offers an analysis of one scenario. `own` are the options that it takes beside the shared ones. */
export async function analyse<Options extends LoadOptions & EngineOptions, Answer>(
  input: ScenarioInput,
  options: Options,
  own: readonly string[],
  work: (source: ScenarioSource, options: Options & { workforce: Workforce }) => Promise<Answer>,
): Promise<Answer> {
  refuseUnknown(options, [...SHARED_KEYS, ...own]);
  return withWorkforce(options, (ready) => work(load(input, ready), ready));
}
