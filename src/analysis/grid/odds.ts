// One cell of a grid of scenarios, as `sweep`, `tune` and `balance` all measure it.
import { estimatorFor } from "../../engine/kinds.js";
import { DEFAULT_SEED } from "../../engine/seed.js";
import { forEachInParallel, measure, solveIfWanted } from "../../engine/simulate.js";
import type { Workforce } from "../../engine/task.js";
import type { Outcome } from "../../rules/setups.js";
import { formatCount } from "../../scenario/counting.js";
import { InputError } from "../../scenario/problems.js";
import type { Scenario } from "../../scenario/scenario.js";
import { Endings } from "../../stats/endings.js";
import { wilson, Z95, zFor } from "../../stats/intervals.js";
import type { Interval, Mean, Method, Rate } from "../../stats/result.js";

export const MOST_CELLS = 10_000;

/** By default a grid shares out about this many trials, in round numbers, so that a larger one is no slower. */
const TRIALS_IN_ALL = 1_000_000;
const TRIALS_PER_CELL = [100_000, 50_000, 20_000, 10_000, 5_000, 2_000, 1_000, 500];
/** An exact figure is worth at least the work of this many trials, however few a cell would be given. */
const WORTH_OF_EXACTNESS = 10_000;
/** Exact figures that differ by less than this differ only by rounding. */
export const ROUNDING = 1e-9;

export interface GridOptions {
  /** `auto` by default. */
  method?: Method | "auto";
  /** For each cell that is sampled. By default, fewer as the grid grows. */
  trials?: number;
  seed?: string;
  workforce?: Workforce;
  /** Aborting rejects the analysis with the signal's reason. */
  signal?: AbortSignal;
  /** In cells. The total can grow, as an analysis learns where to look closer. */
  onProgress?(progress: { done: number; total: number }): void;
}

export interface Odds {
  /** Of the kind's first outcome, which for stealth is `clean`. */
  winRate: number;
  /** In a check a round is one attempt. Stealth has none. */
  meanRounds: number;
  method: Method;
  /** 0 if exact. */
  trials: number;
  outcomes: Partial<Record<Outcome, Rate>>;
  rounds: Mean;
}

/** What every analysis of a grid begins with. */
export interface GridHeading<Analysis extends string> {
  format: 1;
  analysis: Analysis;
  name: string;
  /** Each cell also has its own. */
  method: Method | "mixed";
  seed: string;
}

export function headingOf<Analysis extends string>(
  analysis: Analysis,
  name: string,
  cells: readonly Odds[],
  { seed = DEFAULT_SEED }: GridOptions,
): GridHeading<Analysis> {
  const [method, other] = new Set(cells.map((cell) => cell.method));
  return { format: 1, analysis, name, method: other ? "mixed" : method, seed };
}

export function holdToCellLimit(cells: number, remedy: string): void {
  if (cells <= MOST_CELLS) return;
  const size = cells < 1e15 ? `${formatCount(cells)} cells` : "far too many cells";
  throw new InputError({ message: `That makes ${size}, and the limit is ${formatCount(MOST_CELLS)}`, remedy });
}

export function trialsPerCell(cells: number, { trials }: GridOptions): number {
  return trials ?? TRIALS_PER_CELL.find((each) => each * cells <= TRIALS_IN_ALL * 1.25) ?? Math.min(...TRIALS_PER_CELL);
}

export function oddsFrom(method: Method, trials: number, outcomes: Odds["outcomes"], rounds: Mean): Odds {
  const { mean, low, high } = rounds;
  const winRate = Object.values(outcomes)[0].rate;
  return { winRate, meanRounds: mean, method, trials, outcomes, rounds: { mean, low, high } };
}

/** The win rate with its 95% interval. */
export function winOf({ outcomes }: Odds): Rate {
  return Object.values(outcomes)[0];
}

/** How many standard errors keep noise from passing any of this many tests, 19 times in 20 (Bonferroni). */
export function zForTests(tests: number): number {
  return zFor(1 - 0.05 / Math.max(tests, 1));
}

/** Where the true win rate lies, allowing `z` standard errors. */
export function winBounds(odds: Odds, z: number): Interval {
  const { count, rate } = winOf(odds);
  return count === undefined ? { low: rate, high: rate } : wilson(count, odds.trials, z);
}

export function roundBounds({ rounds: { mean, high } }: Odds, z: number): Interval {
  const reach = ((high - mean) * z) / Z95;
  return { low: mean - reach, high: mean + reach };
}

/** Where the change of win rate lies. Cells share their luck, so taking both at their worst errs on the safe side. */
export function changeBounds(from: Odds, to: Odds, z: number): Interval {
  const [before, after] = [winBounds(from, z), winBounds(to, z)];
  return { low: after.low - before.high, high: after.high - before.low };
}

export function clearlyRises(from: Odds, to: Odds, z: number): boolean {
  return changeBounds(from, to, z).low > ROUNDING;
}

/** Measures batches of cells on the same luck, and keeps one count of progress across them. */
export class Surveyor {
  private done = 0;
  private total = 0;

  constructor(readonly options: GridOptions) {}

  /** Scenarios are made as they are needed, so that a large grid is never all in memory. */
  survey<Item>(
    items: readonly Item[],
    scenarioOf: (item: Item) => Scenario,
    trials: number,
    method = this.options.method ?? "auto",
  ): Promise<Odds[]> {
    const { seed, workforce, signal, onProgress } = this.options;
    signal?.throwIfAborted();
    this.total += items.length;
    return forEachInParallel(items, this.options, async (item, lanes) => {
      const scenario = scenarioOf(item);
      const exact = await solveIfWanted(scenario, { method, workforce, trials: Math.max(trials, WORTH_OF_EXACTNESS) });
      const tally = exact ?? (await measure(scenario, { seed, workforce, signal, lanes, trials })).tally;
      signal?.throwIfAborted();
      const used = exact ? "exact" : "sample";
      const endings = new Endings(scenario.kind, tally, estimatorFor(used, tally));
      onProgress?.({ done: ++this.done, total: this.total });
      return oddsFrom(used, tally.trials, endings.outcomes(), endings.rounds());
    });
  }
}
