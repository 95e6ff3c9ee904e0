// How much evidence the gate gathers, and how much it asks for. docs/methods.md gives the argument for these numbers.

import type { Tolerance } from "../../scenario/scenario.js";
import { zFor } from "../../stats/intervals.js";

export type Tolerances = Required<Tolerance>;

export const DEFAULT_TOLERANCE: Tolerances = { rate: 0.01, rounds: 0.02 };

/** Standard errors in one tolerance: of a baseline, and of a check at its cap. */
export const BASELINE_FINENESS = 12;
export const CAP_FINENESS = 36;
/** With this many trials for each tolerance in the longest trial, those not yet met can hide a tenth of a tolerance. */
export const UNSEEN_FINENESS = 100;

/** A check looks at its figures after this many trials, and again each time that they double. */
export const FIRST_LOOK = 8_000;
/** For one scenario, in a baseline or (unless the user says otherwise) in a check. */
export const MOST_TRIALS = 100_000_000;

/** Most challenges can time out in theory, so "never" means no more often than this. */
export const NEVER = 1e-6;
/** Showing that would take ten million trials. A sample that has seen no more need only rule out this rate. */
export const NEVER_SHOWN = 1e-4;

/** Of calling any figure of the suite outside its range when it is not. */
const SUITE_RISK = 0.0005;
/** Of calling a figure inside its range when it is not, at one look. */
const PASS_RISK = 0.001;
/** Four rates and the mean against the baseline, and those and the median against `expect`. */
const MOST_FIGURES = 11;

/** How many standard errors it takes to show a figure inside its range, and outside it. */
export interface Standard {
  pass: number;
  fail: number;
}

/** One wrong fail spoils a suite, so that risk is shared out. A wrong pass needs only the figure that moved to be wrong. */
export function standardFor(scenarios: number, maxTrials: number): Standard {
  const looks = 1 + Math.max(Math.ceil(Math.log2(maxTrials / FIRST_LOOK)), 0);
  return { pass: zFor(1 - 2 * PASS_RISK), fail: zFor(1 - SUITE_RISK / (scenarios * MOST_FIGURES * looks)) };
}

/** Later ones win. */
export function toleranceOf(...layers: (Tolerance | undefined)[]): Tolerances {
  const last = (key: keyof Tolerance): number => layers.findLast((one) => one?.[key])?.[key] ?? DEFAULT_TOLERANCE[key];
  return { rate: last("rate"), rounds: last("rounds") };
}

/** The tighter of two, figure by figure. */
export function tighterOf(a: Tolerances, b: Tolerances): Tolerances {
  return { rate: Math.min(a.rate, b.rate), rounds: Math.min(a.rounds, b.rounds) };
}

export interface RoundsSpread {
  mean: number;
  deviation: number;
}

/** In rounds. An adventure that seldom comes to a challenge has a mean near 0, and counts as lasting one round. */
export function roundsAllowance({ rounds }: Tolerances, mean: number): number {
  return rounds * Math.max(mean, 1);
}

/** The trials that make every standard error that fine a part of its tolerance. Rates are taken at their noisiest. */
export function trialsFor(fineness: number, tolerance: Tolerances, rounds?: RoundsSpread): number {
  const ofRounds = rounds ? rounds.deviation / roundsAllowance(tolerance, rounds.mean) : 0;
  return Math.round((fineness * Math.max(0.5 / tolerance.rate, ofRounds)) ** 2);
}
