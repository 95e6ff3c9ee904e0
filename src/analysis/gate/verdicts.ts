// Whether each figure is shown to be inside its range, shown to be outside it, or neither yet.
import type { Outcome } from "../../rules/setups.js";
import type { Expectations, Range } from "../../scenario/scenario.js";
import { Z95 } from "../../stats/intervals.js";
import type { Interval } from "../../stats/result.js";
import {
  type Estimate,
  exactly,
  meanEstimate,
  type Observed,
  rateEstimate,
  type StoredFigures,
  shiftBetween,
} from "./figures.js";
import { NEVER, NEVER_SHOWN, roundsAllowance, type Standard, type Tolerances } from "./plan.js";

/** Sums of exact chances are off in their last digits. */
const ARITHMETIC = 1e-11;
/** A share of the tolerance that covers the rounding of a stored figure. */
export const STORED_ROUNDING = 1e-4;

export type Verdict = "pass" | "fail" | "undecided";

/** As `expect` names them. */
export type FigureName = `${Outcome}Rate` | "meanRounds" | "medianRounds";

/** With its 95% interval, which is for showing: a verdict uses wider ones. */
export interface Value extends Interval {
  value: number;
}

interface Judged {
  figure: FigureName;
  verdict: Verdict;
  after: Value;
}

export interface Compared extends Judged {
  against: "baseline";
  before: Value;
  change: Value;
  /** Either way, in the figure's own units. */
  tolerance: number;
}

export type FigureCheck = Compared | (Judged & { against: "expect"; expected: Range });

export const tolerancesMoved = ({ change, tolerance }: Compared): number => Math.abs(change.value) / tolerance;

const shown = ({ value, within }: Estimate): Value => ({ value, ...within(Z95) });

function verdictOn(estimate: Estimate, { min, max }: Range, standard: Standard): Verdict {
  const [least, most] = [(min ?? -Infinity) - ARITHMETIC, (max ?? Infinity) + ARITHMETIC];
  const [near, far] = [estimate.within(standard.pass), estimate.within(standard.fail)];
  if (near.low >= least && near.high <= most) return "pass";
  return far.high < least || far.low > most ? "fail" : "undecided";
}

export function againstBaseline(
  was: StoredFigures,
  now: Observed,
  tolerances: Tolerances,
  standard: Standard,
): FigureCheck[] {
  const check = (figure: FigureName, before: Estimate, after: Estimate, tolerance: number): FigureCheck => {
    const shift = shiftBetween(before, after);
    const most = tolerance * (1 + STORED_ROUNDING);
    const verdict = verdictOn(shift, { min: -most, max: most }, standard);
    const values = { before: shown(before), after: shown(after), change: shown(shift) };
    return { figure, against: "baseline", verdict, ...values, tolerance };
  };
  const checks = (Object.keys(now.rates) as Outcome[]).map((outcome) => {
    const [before, after] = [was, now].map(({ rates, trials }) => rateEstimate(rates[outcome] as number, trials));
    return check(`${outcome}Rate`, before, after, tolerances.rate);
  });
  if (!was.rounds || !now.rounds) return checks;
  // An early look may not yet have met the rare long trials that the baseline's spread knows of.
  const deviation = Math.max(was.rounds.deviation, now.rounds.deviation);
  const [before, after] = [
    meanEstimate(was.rounds, was.trials),
    meanEstimate({ ...now.rounds, deviation }, now.trials, now.longest),
  ];
  return [...checks, check("meanRounds", before, after, roundsAllowance(tolerances, before.value))];
}

function verdictOnRate(rate: Estimate, { min, max }: Range, standard: Standard): Verdict {
  const allowing = (slack: number): Range => ({ min: min === 1 ? 1 - slack : min, max: max === 0 ? slack : max });
  const isMet =
    verdictOn(exactly(rate.value), allowing(NEVER), standard) === "pass" &&
    verdictOn(rate, allowing(NEVER_SHOWN), standard) === "pass";
  return isMet ? "pass" : verdictOn(rate, allowing(NEVER), standard);
}

export function againstIntent(expect: Expectations, now: Observed, standard: Standard): FigureCheck[] {
  const check = (figure: FigureName, after: Estimate, expected: Range, judge = verdictOn): FigureCheck => {
    return { figure, against: "expect", verdict: judge(after, expected, standard), after: shown(after), expected };
  };
  const checks = (Object.entries(expect.outcomes) as [Outcome, Range][]).map(([outcome, expected]) =>
    check(`${outcome}Rate`, rateEstimate(now.rates[outcome] as number, now.trials), expected, verdictOnRate),
  );
  const { meanRounds, medianRounds } = expect;
  if (meanRounds && now.rounds) {
    checks.push(check("meanRounds", meanEstimate(now.rounds, now.trials, now.longest), meanRounds));
  }
  if (medianRounds && now.median) checks.push(check("medianRounds", now.median, medianRounds));
  return checks;
}

export function worstOf(checks: readonly FigureCheck[]): Verdict {
  return (["fail", "undecided"] as const).find((bad) => checks.some(({ verdict }) => verdict === bad)) ?? "pass";
}
