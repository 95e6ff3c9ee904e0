// One cell of a grid of scenarios, as `sweep`, `tune` and `balance` all measure it.

import { DEFAULT_SEED } from "../../engine/seed.js";
import { wilson, Z95 } from "../../stats/intervals.js";
import type { Interval, Mean, Method, Rate } from "../../stats/result.js";
import { RESULT_FORMAT } from "../../stats/result.js";
import type { IdleRule, RuleWatch } from "../idle-rules.js";
import { type Odds, ROUNDING } from "../odds.js";
import type { AnalysisOptions } from "../options.js";

export interface Measured extends Required<Odds> {
  /** Of the kind's first outcome, which for stealth is `clean`. */
  winRate: number;
  meanRounds: number;
  method: Method;
  /** 0 if exact. */
  trials: number;
}

/** What every analysis of a grid begins with. */
export interface GridHeading<Analysis extends string> {
  format: typeof RESULT_FORMAT;
  analysis: Analysis;
  name: string;
  /** Each cell also has its own. */
  method: Method | "mixed";
  seed: string;
  /** Policy rules that fired in no cell. */
  idleRules: IdleRule[];
  /** Set if it was stopped, and has fewer cells or trials than were asked for. */
  partial?: true;
}

export function headingOf<Analysis extends string>(
  analysis: Analysis,
  name: string,
  cells: readonly Measured[],
  { options: { seed = DEFAULT_SEED }, rules }: { options: AnalysisOptions; rules: RuleWatch },
): GridHeading<Analysis> {
  const [method, other] = new Set(cells.map((cell) => cell.method));
  return { format: RESULT_FORMAT, analysis, name, method: other ? "mixed" : method, seed, idleRules: rules.idle };
}

export function measured(method: Method, trials: number, outcomes: Measured["outcomes"], rounds: Mean): Measured {
  const { mean, low, high } = rounds;
  const winRate = Object.values(outcomes)[0].rate;
  return { winRate, meanRounds: mean, method, trials, outcomes, rounds: { mean, low, high } };
}

/** The win rate with its 95% interval. */
export function winOf({ outcomes }: Measured): Rate {
  return Object.values(outcomes)[0];
}

/** Where the true win rate lies, allowing `z` standard errors. */
export function winBounds(odds: Measured, z: number): Interval {
  const { count, rate } = winOf(odds);
  return count === undefined ? { low: rate, high: rate } : wilson(count, odds.trials, z);
}

export function roundBounds({ rounds: { mean, high } }: Measured, z: number): Interval {
  const reach = ((high - mean) * z) / Z95;
  return { low: mean - reach, high: mean + reach };
}

/** Where the change of win rate lies. Cells share their luck, so taking both at their worst errs on the safe side. */
export function changeBounds(from: Measured, to: Measured, z: number): Interval {
  const [before, after] = [winBounds(from, z), winBounds(to, z)];
  return { low: after.low - before.high, high: after.high - before.low };
}

export function clearlyRises(from: Measured, to: Measured, z: number): boolean {
  return changeBounds(from, to, z).low > ROUNDING;
}
