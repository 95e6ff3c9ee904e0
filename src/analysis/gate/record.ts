// Measures a suite precisely enough to be held to.
import { Unsolvable } from "../../engine/exact/budget.js";
import { Sampler } from "../../engine/sampler.js";
import { DEFAULT_SEED } from "../../engine/seed.js";
import { forEachInParallel, solveIfWanted } from "../../engine/simulate.js";
import { formatCount } from "../../scenario/counting.js";
import { InputError } from "../../scenario/problems.js";
import type { Scenario, Tolerance } from "../../scenario/scenario.js";
import { sum } from "../../stats/endings.js";
import type { AnalysisOptions } from "../options.js";
import { outlineOf } from "../outline.js";
import type { Baseline, Recorded } from "./baseline.js";
import { type Observed, observe, type StoredFigures } from "./figures.js";
import { BASELINE_FINENESS, DEFAULT_TOLERANCE, MOST_TRIALS, type Tolerances, toleranceOf, trialsFor } from "./plan.js";
import type { SuiteEntry } from "./suite.js";
import { STORED_ROUNDING } from "./verdicts.js";

/** Trial counts are round, so that they seldom change in a diff. */
const TRIAL_STEP = 20_000;
/** What an exact solution may cost, in trials. */
export const WORTH_SOLVING = trialsFor(BASELINE_FINENESS, DEFAULT_TOLERANCE);

export const EMPTY_SUITE = {
  message: "There are no scenarios here",
  remedy: "Name scenario files, or folders that hold some: rosters, rulesets and policies do not count",
};

export interface GateOptions extends Omit<AnalysisOptions, "trials" | "onProgress"> {
  /** The suite's, in place of the one in its baseline. A scenario's own still wins. */
  tolerance?: Tolerance;
  /** In scenarios. */
  onProgress?(progress: { done: number; total: number }): void;
}

export type Playable = Extract<SuiteEntry, { scenario: Scenario }>;

export function forEachScenario<Item, Answer>(
  items: readonly Item[],
  options: GateOptions,
  job: (item: Item, lanes: number) => Promise<Answer>,
): Promise<Answer[]> {
  let done = 0;
  return forEachInParallel(items, options, async (item, lanes) => {
    const answer = await job(item, lanes);
    options.onProgress?.({ done: ++done, total: items.length });
    return answer;
  });
}

/** The exact figures, if they are wanted and (for `auto`) cost no more than that many trials. */
export async function solved(
  { file, scenario }: Playable,
  trials: number,
  options: GateOptions,
): Promise<Observed | null> {
  const { method = "auto", workforce } = options;
  try {
    const tally = await solveIfWanted(scenario, { method, workforce, trials });
    return tally && observe(scenario.kind, "exact", tally);
  } catch (error) {
    throw error instanceof Unsolvable ? new InputError({ file, ...error.problems[0] }) : error;
  }
}

/** The most rounds that one trial can last. An adventure plays each step at most once. */
function longestOf(scenario: Scenario): number {
  if (scenario.kind === "adventure") return sum(scenario.steps.map(({ scene }) => longestOf(scene)));
  if (scenario.kind === "check") return scenario.successes + scenario.failures - 1;
  return scenario.kind === "challenge" ? scenario.rules.challenge.roundLimit : 0;
}

/** Gives a function that plays on to so many trials. Each purpose and file has dice of its own, whatever the seed. */
export function player(
  { file, scenario }: Playable,
  purpose: "baseline" | "check",
  lanes: number,
  { seed = DEFAULT_SEED, workforce, signal }: GateOptions,
): (trials: number) => Promise<Observed> {
  const sampler = new Sampler([scenario], { seed: JSON.stringify([purpose, seed, file]), workforce, signal, lanes });
  return async (trials) => {
    await sampler.extendTo(trials);
    signal?.throwIfAborted();
    return { ...observe(scenario.kind, "sample", sampler.tallies[0]), longest: longestOf(scenario) };
  };
}

async function sampled(
  entry: Playable,
  tolerance: Tolerances,
  lanes: number,
  options: GateOptions,
): Promise<StoredFigures> {
  const playTo = player(entry, "baseline", lanes, options);
  for (let now = await playTo(TRIAL_STEP); ;) {
    const needed = Math.ceil(trialsFor(BASELINE_FINENESS, tolerance, now.rounds) / TRIAL_STEP) * TRIAL_STEP;
    if (now.trials >= needed) return now;
    if (needed > MOST_TRIALS) {
      const message = `A baseline for this tolerance needs ${formatCount(needed)} trials, and the limit is ${formatCount(MOST_TRIALS)}`;
      throw new InputError({ file: entry.file, message, remedy: "Give this scenario a wider `tolerance`" });
    }
    now = await playTo(needed);
  }
}

/** To the digits that the tolerance calls for, which also hides the last bits of an exact sum from a diff. */
function rounded({ method, trials, rates, rounds }: StoredFigures, tolerance: Tolerances): StoredFigures {
  const to = (share: number, value: number): number =>
    Number(value.toFixed(Math.min(Math.ceil(-Math.log10(share * STORED_ROUNDING) - 1e-9), 15)));
  return {
    method,
    trials,
    rates: Object.fromEntries(Object.entries(rates).map(([outcome, rate]) => [outcome, to(tolerance.rate, rate)])),
    ...(rounds && {
      rounds: { mean: to(tolerance.rounds, rounds.mean), deviation: Number(rounds.deviation.toFixed(3)) },
    }),
  };
}

/** Throws an InputError if the suite is empty, or has a scenario that cannot be read. */
export async function recordSuite(suite: readonly SuiteEntry[], options: GateOptions = {}): Promise<Baseline> {
  if (suite.length === 0) throw new InputError(EMPTY_SUITE);
  const problems = suite.flatMap((entry) => ("error" in entry ? entry.error.problems : []));
  if (problems.length > 0) throw new InputError(problems);

  const scenarios = await forEachScenario(suite as Playable[], options, async (entry, lanes): Promise<Recorded> => {
    const { file, scenario } = entry;
    const tolerance = toleranceOf(options.tolerance, scenario.tolerance);
    const worth = Math.max(WORTH_SOLVING, trialsFor(BASELINE_FINENESS, tolerance));
    const measured = (await solved(entry, worth, options)) ?? (await sampled(entry, tolerance, lanes, options));
    return { file, name: scenario.name, kind: scenario.kind, ...rounded(measured, tolerance), ...outlineOf(scenario) };
  });
  return { seed: options.seed ?? DEFAULT_SEED, tolerance: toleranceOf(options.tolerance), scenarios };
}
