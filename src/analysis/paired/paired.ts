// A reference and its variants, measured so that the differences between them can be trusted.

import { Unsolvable } from "../../engine/exact/budget.js";
import { Sampler } from "../../engine/sampler.js";
import { DEFAULT_SEED } from "../../engine/seed.js";
import { DEFAULT_TRIALS, forEachInParallel, solveIfWanted } from "../../engine/simulate.js";
import type { Kind } from "../../rules/setups.js";
import { formatCount } from "../../scenario/counting.js";
import { InputError, quote } from "../../scenario/problems.js";
import type { Scenario } from "../../scenario/scenario.js";
import { sum } from "../../stats/endings.js";
import { type Method, RESULT_FORMAT, type Result } from "../../stats/result.js";
import { emptyTally, mergeTallies, type Tally } from "../../stats/tally.js";
import { type IdleRule, RuleWatch } from "../idle-rules.js";
import { type Odds, oddsOf, watchTally } from "../odds.js";
import type { AnalysisOptions } from "../options.js";
import { scenesOf } from "../scenes.js";
import { type Effect, effectOf } from "./effects.js";

const MOST_VARIANTS = 1_000;

/** Unless the trials are given, this many are shared out, counting each trial once for every member in it. */
const MEMBER_TRIALS = 20_000_000;
const USUAL_TRIALS = [DEFAULT_TRIALS, 500_000, 200_000, 100_000, 50_000, 20_000];
/** Variants are played a batch at a time beside the reference, so that a thread holds only a few games' tables. */
const BATCH = { variants: 12, matchups: 100_000 };
/** `precision` looks at the intervals only at multiples of this. */
const CHECKPOINT = 10_000;
const PASS_GROWTH = 3;

/** `auto` solves exactly only if that is less work for every variant: methods are never mixed. */
export interface PairedOptions extends AnalysisOptions {
  /** Play until no difference in the first outcome has a 95% interval wider than this either way. `trials` is a cap. */
  precision?: number;
  /** How many changes are judged together, if not these variants alone. */
  among?: number;
}

export interface Variant {
  label: string;
  scenario: Scenario;
}

/** What the results of `compare`, `weights` and `readings` have in common. */
export interface PairedResult<Analysis extends string> {
  format: typeof RESULT_FORMAT;
  analysis: Analysis;
  kind: Kind;
  name: string;
  method: Method;
  seed: string;
  /** Of each variant. 0 in an exact result. */
  trials: number;
  /** What every difference is measured from. */
  reference: Odds & { label: string };
  /** Policy rules that fired in no variant. */
  idleRules: IdleRule[];
  /** Set if it was stopped before all its trials were played. */
  partial?: true;
  timing: Result["timing"];
}

export function holdToMostVariants(count: number, remedy: string): void {
  if (count <= MOST_VARIANTS) return;
  throw new InputError({
    message: `${formatCount(count)} variants are over the limit of ${formatCount(MOST_VARIANTS)}`,
    remedy,
  });
}

/** The variants must be of the reference's kind. Throws if the signal aborts, unless it can keep a partial result. */
export async function measurePaired<Analysis extends string>(
  analysis: Analysis,
  reference: Variant,
  variants: readonly Variant[],
  options: PairedOptions,
): Promise<{ result: PairedResult<Analysis>; effects: Effect[] }> {
  const started = performance.now();
  const { seed = DEFAULT_SEED, workforce, precision } = options;
  const { kind, name } = reference.scenario;
  const all = [reference, ...variants];
  const trials = options.trials ?? (precision === undefined ? usualTrials(all) : undefined);
  const solved = await solveAll(all, { ...options, trials });
  const method = solved ? "exact" : "sample";
  const [base, ...others] = solved ?? (await sampleAll(all, { ...options, trials }));
  const effects = others.map((tally) => effectOf(kind, method, base, tally, options.among ?? others.length));
  const watch = new RuleWatch();
  for (const [index, tally] of [base, ...others].entries()) watchTally(watch, all[index].scenario, method, tally);
  const result: PairedResult<Analysis> = {
    format: RESULT_FORMAT,
    analysis,
    kind,
    name,
    method,
    seed,
    trials: base.trials,
    reference: { label: reference.label, ...oddsOf(kind, method, base) },
    idleRules: watch.idle,
    ...(!solved && options.signal?.aborted && { partial: true }),
    timing: { simulateSeconds: (performance.now() - started) / 1000, workers: workforce?.size ?? 1 },
  };
  return { result, effects };
}

function usualTrials(all: readonly Variant[]): number {
  const heads = sum(all.flatMap(({ scenario }) => scenesOf(scenario).map((s) => s.party.length + s.opponents.length)));
  return USUAL_TRIALS.find((trials) => trials * heads <= MEMBER_TRIALS) ?? Math.min(...USUAL_TRIALS);
}

/** Null where they should be sampled instead. */
async function solveAll(all: readonly Variant[], options: PairedOptions): Promise<Tally[] | null> {
  const { method = "auto", trials, precision, workforce } = options;
  let isSolvable = method !== "sample";
  const tallies = await forEachInParallel(all, options, async ({ label, scenario }) => {
    if (!isSolvable) return null;
    try {
      const tally = await solveIfWanted(scenario, { method, trials, precision, workforce });
      isSolvable &&= tally !== null;
      return tally;
    } catch (error) {
      throw error instanceof Unsolvable ? new Unsolvable(`in ${quote(label)}, ${error.reason}`) : error;
    }
  });
  return isSolvable ? (tallies as Tally[]) : null;
}

function batchesOf([reference, ...variants]: readonly Variant[]): Scenario[][] {
  const matchups = sum(scenesOf(reference.scenario).map(({ party, opponents }) => party.length * opponents.length));
  const most = Math.max(Math.min(BATCH.variants, Math.floor(BATCH.matchups / matchups)), 1);
  const count = Math.max(Math.ceil(variants.length / most), 1);
  const edge = (batch: number): number => Math.floor((batch * variants.length) / count);
  return Array.from({ length: count }, (_, batch) =>
    [reference, ...variants.slice(edge(batch), edge(batch + 1))].map(({ scenario }) => scenario),
  );
}

async function sampleAll(all: readonly Variant[], options: PairedOptions): Promise<Tally[]> {
  const { seed, workforce, signal, precision, onProgress, trials: cap = Number.MAX_SAFE_INTEGER } = options;
  const batches = batchesOf(all);
  const games = sum(batches.map((batch) => batch.length));
  let tallies = all.map(emptyTally);
  let goal = precision === undefined ? cap : Math.min(CHECKPOINT, cap);
  let done = 0;
  // A long run of several batches goes in passes, so that stopping it leaves every variant with the same trials.
  const isInPasses = options.keepsPartial && batches.length > 1 && cap > usualTrials(all);

  while (tallies[0].trials < goal) {
    const from = tallies[0].trials;
    const to = isInPasses ? Math.min(Math.max(from * PASS_GROWTH, CHECKPOINT), goal) : goal;
    // A batch that is stopped returns what it has, which is an answer only if there is no other batch.
    const played = await forEachInParallel(batches, { workforce }, async (batch, lanes) => {
      let counted = 0;
      const onBlock = (): void => {
        done += (sampler.trials - counted) * batch.length;
        counted = sampler.trials;
        onProgress?.({ done, total: goal * games });
      };
      const sampler: Sampler = new Sampler(batch, { seed, workforce, signal, lanes, from, onBlock });
      await sampler.extendTo(to - from);
      return sampler.tallies;
    });
    if (!signal?.aborted || batches.length === 1) {
      // Every batch played the reference on the same luck, so one copy of its tally serves.
      const fresh = [played[0][0], ...played.flatMap((batch) => batch.slice(1))];
      if (fresh[0].trials > 0) tallies = tallies.map((tally, index) => mergeTallies(tally, fresh[index]));
    }
    if (signal?.aborted && options.keepsPartial && tallies[0].trials > 0) break;
    signal?.throwIfAborted();
    if (precision !== undefined && to === goal)
      goal = Math.min(nextCheckpoint(all[0].scenario.kind, tallies, precision), cap);
  }
  return tallies;
}

/** It depends on the tallies alone, so every number of workers stops together. */
function nextCheckpoint(kind: Kind, [base, ...others]: Tally[], precision: number): number {
  const reaches = others.map((tally) => {
    const { difference, low, high } = effectOf(kind, "sample", base, tally, 1).change;
    return Math.max(difference - low, high - difference);
  });
  const excess = Math.max(...reaches, 0) / precision;
  if (excess <= 1) return base.trials;
  // Intervals around rare disagreements narrow faster than the square root says, so never leap too far on its word.
  return Math.ceil((base.trials * Math.min(excess ** 2 * 1.02, 10)) / CHECKPOINT) * CHECKPOINT;
}
