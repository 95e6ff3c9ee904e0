import type { Scenario } from "../scenario/scenario.js";
import { Endings } from "../stats/endings.js";
import { wilson, Z95 } from "../stats/intervals.js";
import type { Method, Result } from "../stats/result.js";
import type { Tally } from "../stats/tally.js";
import { EXACT_LIMITS, Unsolvable } from "./exact/budget.js";
import { estimatorFor, type Provenance, type ResultFor, summarise } from "./kinds.js";
import { Sampler, type SamplerOptions } from "./sampler.js";
import { DEFAULT_SEED } from "./seed.js";
import { haveDone } from "./task.js";
import { thisThread } from "./this-thread.js";

export const DEFAULT_TRIALS = 1_000_000;
/** `--precision` looks at the interval only at multiples of this, and never on fewer trials. */
const CHECKPOINT = 1000;

export interface Progress {
  done: number;
  /** With `precision`, the present estimate. */
  total: number;
  /** The result so far. */
  result(): Result;
}

export interface SimulateOptions extends Omit<SamplerOptions, "onBlock"> {
  /** `auto` solves exactly if that is less work than the trials would be. `sample` by default. */
  method?: Method | "auto";
  /** With `precision`, a cap. */
  trials?: number;
  /** Play until the first outcome's 95% interval reaches no further than this either way. */
  precision?: number;
  /** Whether an exact result must have each member's spread of wounds and the lasting injuries, which take longer. It must in `simulate`, by default. */
  inDetail?: boolean;
  /** The most that `auto` may spend on solving each scenario. By default, what sampling it would cost. */
  steps?: number;
  onProgress?(progress: Progress): void;
}

export interface Measurement extends Provenance {
  tally: Tally;
}

/** The trials that a rate near `rate` needs for that precision, by the normal approximation or, near 0 and 1, Wilson's. */
function trialsFor(precision: number, rate: number): number {
  return Math.max((Z95 ** 2 * rate * (1 - rate)) / precision ** 2, Z95 ** 2 / precision);
}

/** About how many of the solver's steps sampling would cost. */
function costOfSampling(scenario: Scenario, { trials, precision }: SimulateOptions): number {
  const wanted =
    precision === undefined ? (trials ?? DEFAULT_TRIALS) : Math.min(trials ?? Infinity, trialsFor(precision, 0.5));
  return wanted * (20 + 8 * (scenario.party.length + scenario.opponents.length));
}

/** Exact tallies from one task, or null where `auto` finds any of them better sampled. */
export async function solveTogether(scenarios: Scenario[], options: SimulateOptions): Promise<Tally[] | null> {
  const { method = "sample", workforce = thisThread, grid = false } = options;
  if (method === "sample") return null;
  const costs =
    method === "auto" ? scenarios.map((scenario) => options.steps ?? costOfSampling(scenario, options)) : [];
  const steps = Math.min(EXACT_LIMITS.steps, ...costs);
  // Where those figures are too much work, `auto` samples, and `exact` goes without them.
  const detail = !options.inDetail ? "none" : method === "auto" ? "all" : "if-affordable";
  try {
    return (await haveDone(workforce, { type: "solve", scenarios, grid, steps, detail })).tallies;
  } catch (error) {
    if (method === "auto" && error instanceof Unsolvable) return null;
    throw error;
  }
}

/** The exact tally, or null where `auto` should sample instead. */
export async function solveIfWanted(scenario: Scenario, options: SimulateOptions): Promise<Tally | null> {
  return (await solveTogether([scenario], options))?.[0] ?? null;
}

/** A scenario's tally, by whichever method. If the signal aborts, it is partial. */
export async function measure(scenario: Scenario, options: SimulateOptions = {}): Promise<Measurement> {
  const { seed = DEFAULT_SEED, workforce = thisThread, precision, signal, onProgress } = options;
  const started = performance.now();
  const provenance = (method: Method, partial: boolean): Provenance => ({
    method,
    seed,
    partial,
    timing: { simulateSeconds: (performance.now() - started) / 1000, workers: workforce.size },
  });
  const exact = await solveIfWanted(scenario, options);
  if (exact) return { tally: exact, ...provenance("exact", false) };

  const cap = options.trials ?? (precision === undefined ? DEFAULT_TRIALS : Number.MAX_SAFE_INTEGER);
  let total = precision === undefined ? cap : Math.min(CHECKPOINT, cap);
  const sampler: Sampler = new Sampler([scenario], {
    ...options,
    onBlock: () => {
      const [tally] = sampler.tallies;
      onProgress?.({
        done: tally.trials,
        total,
        result: () => summarise(scenario, tally, provenance("sample", false)),
      });
    },
  });
  do {
    await sampler.extendTo(total);
    if (precision !== undefined && sampler.trials === total) {
      total = Math.min(nextCheckpoint(scenario, sampler.tallies[0], precision), cap);
    }
  } while (sampler.trials < total && !signal?.aborted);
  return { tally: sampler.tallies[0], ...provenance("sample", sampler.trials < total) };
}

/** Where to look at the interval next. It depends on the tally alone, so every number of workers stops together. */
function nextCheckpoint({ kind }: Scenario, tally: Tally, precision: number): number {
  const { trials } = tally;
  const count = new Endings(kind, tally, estimatorFor("sample", tally)).count(0);
  const { low, high } = wilson(count, trials);
  if (Math.max(count / trials - low, high - count / trials) <= precision) return trials;
  // Aim for the fewest trials that the interval allows to be enough, so as not to overshoot.
  const fewest = Math.min(trialsFor(precision, low), trialsFor(precision, high));
  return Math.ceil(Math.max(fewest, trials * 1.005 + 1) / CHECKPOINT) * CHECKPOINT;
}

export async function simulate<S extends Scenario>(scenario: S, options: SimulateOptions = {}): Promise<ResultFor<S>> {
  const { tally, ...how } = await measure(scenario, { inDetail: true, ...options });
  return summarise(scenario, tally, how);
}

/**
 * Does a job for each item, keeping every thread of the workforce busy: an item to a thread where there are many, and
 * several threads to an item where there are few. Pass `lanes` on to the job's options. Throws if the signal aborts.
 */
export async function forEachInParallel<Item, Answer>(
  items: readonly Item[],
  { workforce = thisThread, signal }: Pick<SimulateOptions, "workforce" | "signal">,
  job: (item: Item, lanes: number, index: number) => Promise<Answer>,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    try {
      while (next < items.length) {
        const index = next++;
        const lanes = items.length - index <= workforce.size ? workforce.size : 1;
        answers[index] = await job(items[index], lanes, index);
        signal?.throwIfAborted();
      }
    } finally {
      next = items.length;
    }
  };
  await Promise.all(Array.from({ length: workforce.size }, work));
  return answers;
}
