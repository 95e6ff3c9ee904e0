// Plays the cells of a grid, and decides how much each is given.

import { estimatorFor } from "../../engine/kinds.js";
import { Sampler } from "../../engine/sampler.js";
import { forEachInParallel, solveIfWanted, solveTogether } from "../../engine/simulate.js";
import { formatCount } from "../../scenario/counting.js";
import { InputError } from "../../scenario/problems.js";
import type { Scenario } from "../../scenario/scenario.js";
import { Endings } from "../../stats/endings.js";
import type { Tally } from "../../stats/tally.js";
import { RuleWatch } from "../idle-rules.js";
import { watchTally } from "../odds.js";
import type { AnalysisOptions } from "../options.js";
import { type Measured, measured } from "./odds.js";

export const MOST_CELLS = 10_000;

/** By default a grid shares out about this many trials, in round numbers, so that a larger one is no slower. */
const TRIALS_IN_ALL = 1_000_000;
const TRIALS_PER_CELL = [100_000, 50_000, 20_000, 10_000, 5_000, 2_000, 1_000, 500];
/** An exact figure is worth at least the work of this many trials, however few a cell would be given. */
const WORTH_OF_EXACTNESS = 10_000;
/** Handing a small cell to a thread costs as much as playing it, so in a large grid they go several at a time. */
const BATCH = { cells: 16, trials: 8_000, fewest: 16, sharedMs: 250 };

export function holdToCellLimit(cells: number, remedy: string): void {
  if (cells <= MOST_CELLS) return;
  const size = cells < 1e15 ? `${formatCount(cells)} cells` : "far too many cells";
  throw new InputError({ message: `That makes ${size}, and the limit is ${formatCount(MOST_CELLS)}`, remedy });
}

export function trialsPerCell(cells: number, { trials }: AnalysisOptions): number {
  return trials ?? TRIALS_PER_CELL.find((each) => each * cells <= TRIALS_IN_ALL * 1.25) ?? Math.min(...TRIALS_PER_CELL);
}

/** Measures cells on the same luck, and keeps one count of progress across its surveys. */
export class Surveyor {
  readonly rules = new RuleWatch();
  private done = 0;
  private total = 0;

  constructor(readonly options: AnalysisOptions) {}

  /** Counts work towards its progress that is done elsewhere, or here. */
  expect(cells: number): void {
    this.total += cells;
  }

  finish(cells: number): void {
    this.done += cells;
    this.options.onProgress?.({ done: this.done, total: this.total });
  }

  /** Scenarios are made as they are needed, so that a large grid is never all in memory. */
  async survey<Item>(
    items: readonly Item[],
    scenarioOf: (item: Item) => Scenario,
    trials: number,
    method = this.options.method ?? "auto",
    onCell?: (item: Item, odds: Measured) => void,
  ): Promise<Measured[]> {
    const { seed, workforce, signal } = this.options;
    signal?.throwIfAborted();
    this.expect(items.length);
    const solving = { method, workforce, trials: Math.max(trials, WORTH_OF_EXACTNESS) };
    let wereQuick = false;
    const batches = await forEachInParallel(batchesOf(items, trials), this.options, async (batch, lanes) => {
      const scenarios = batch.map((item) => scenarioOf(item));
      const began = performance.now();
      // A shared task is spoilt by one that cannot be solved, and cannot be interrupted. So cells share one only if their
      // neighbours were all solved, and quickly.
      const together = wereQuick && batch.length > 1 ? await solveTogether(scenarios, solving) : null;
      const solved = together ?? (await Promise.all(scenarios.map((scenario) => solveIfWanted(scenario, solving))));
      const unsolved = scenarios.filter((_, index) => !solved[index]);
      wereQuick = unsolved.length === 0 && performance.now() - began < BATCH.sharedMs;
      const sampler = unsolved.length > 0 ? new Sampler(unsolved, { seed, workforce, signal, lanes }) : null;
      await sampler?.extendTo(trials);
      signal?.throwIfAborted();
      this.finish(batch.length);
      const sampled = [...(sampler?.tallies ?? [])];
      return scenarios.map((scenario, index) => {
        const used = solved[index] ? "exact" : "sample";
        const tally = solved[index] ?? (sampled.shift() as Tally);
        watchTally(this.rules, scenario, used, tally);
        const endings = new Endings(scenario.kind, tally, estimatorFor(used, tally));
        const odds = measured(used, tally.trials, endings.outcomes(), endings.meanRounds());
        onCell?.(batch[index], odds);
        return odds;
      });
    });
    return batches.flat();
  }
}

function batchesOf<Item>(items: readonly Item[], trials: number): Item[][] {
  const size = Math.max(Math.floor(Math.min(BATCH.cells, BATCH.trials / trials, items.length / BATCH.fewest)), 1);
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}
