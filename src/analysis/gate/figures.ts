// The figures that the gate watches, each able to give its interval at any strictness.
import { estimatorFor } from "../../engine/kinds.js";
import type { Kind, Outcome } from "../../rules/setups.js";
import { Endings, sum } from "../../stats/endings.js";
import { wilson } from "../../stats/intervals.js";
import type { Interval, Method, Result, Rounds } from "../../stats/result.js";
import type { Tally } from "../../stats/tally.js";
import type { RoundsSpread } from "./plan.js";

/** What a baseline keeps of a result. */
export interface StoredFigures {
  method: Method;
  /** 0 if exact. */
  trials: number;
  rates: Partial<Record<Outcome, number>>;
  /** Stealth has none. */
  rounds?: RoundsSpread;
}

export interface Observed extends StoredFigures {
  median?: Estimate;
  /** The most rounds that a trial could last. */
  longest?: number;
}

export interface Estimate {
  value: number;
  /** Reaching `z` standard errors either way. */
  within(z: number): Interval;
}

export function exactly(value: number): Estimate {
  return { value, within: () => ({ low: value, high: value }) };
}

/** Far out in the tails Wilson's interval is too bold towards 0 and 1, and Wald's away from them, so this covers both. */
export function rateEstimate(value: number, trials: number): Estimate {
  if (trials === 0) return exactly(value);
  return {
    value,
    within(z) {
      const { low, high } = wilson(value * trials, trials, z);
      const reach = z * Math.sqrt((value * (1 - value)) / trials);
      return { low: Math.max(Math.min(low, value - reach), 0), high: Math.min(Math.max(high, value + reach), 1) };
    },
  };
}

/**
 * A sample's spread says nothing of the trials that it has not met, and one trial has no spread at all. So the interval
 * also allows for as large a share of unseen trials as Wilson's interval would, lasting anything from 0 to `longest`.
 */
export function meanEstimate({ mean, deviation }: RoundsSpread, trials: number, longest?: number): Estimate {
  if (trials === 0) return exactly(mean);
  return {
    value: mean,
    within(z) {
      const reach = (z * deviation) / Math.sqrt(trials);
      if (longest === undefined) return { low: mean - reach, high: mean + reach };
      const unseen = wilson(0, trials, z).high;
      return {
        low: Math.max(mean - reach - unseen * mean, 0),
        high: Math.min(mean + reach + unseen * (longest - mean), longest),
      };
    },
  };
}

/** The median is at most n just when half of all trials are over by round n, and that is a question about a rate. */
function medianEstimate({ quantiles, byOutcome }: Rounds, trials: number): Estimate {
  if (trials === 0) return exactly(quantiles.p50);
  const lists = Object.values(byOutcome).map(({ shares }) => shares);
  let over = 0;
  const overBy = Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, round) => {
    over += sum(lists.map((shares) => shares[round] ?? 0));
    return rateEstimate(Math.min(over, 1), trials);
  });
  return {
    value: quantiles.p50,
    within(z) {
      const surely = overBy.findIndex((share) => share.within(z).low >= 0.5);
      const low = overBy.findIndex((share) => share.within(z).high >= 0.5);
      return surely < 0 ? { low: 0, high: Number.MAX_SAFE_INTEGER } : { low, high: surely };
    },
  };
}

/** Newcombe's way with independent estimates: their reaches join as the sides of a right triangle. */
export function shiftBetween(before: Estimate, after: Estimate): Estimate {
  const value = after.value - before.value;
  return {
    value,
    within(z) {
      const [was, is] = [before.within(z), after.within(z)];
      return {
        low: value - Math.hypot(after.value - is.low, was.high - before.value),
        high: value + Math.hypot(is.high - after.value, before.value - was.low),
      };
    },
  };
}

export function observe(kind: Kind, method: Method, tally: Tally): Observed {
  const { trials } = tally;
  const endings = new Endings(kind, tally, estimatorFor(method, tally));
  return observedIn({
    method,
    trials,
    outcomes: endings.outcomes(),
    ...(kind !== "stealth" && { rounds: endings.rounds() }),
  });
}

export function observedIn(result: Pick<Result, "method" | "trials" | "outcomes"> & { rounds?: Rounds }): Observed {
  const { method, trials, outcomes, rounds } = result;
  const rates = Object.fromEntries(Object.entries(outcomes).map(([outcome, { rate }]) => [outcome, rate]));
  if (!rounds) return { method, trials, rates };
  const spread = { mean: rounds.mean, deviation: rounds.standardDeviation };
  return { method, trials, rates, rounds: spread, median: medianEstimate(rounds, trials) };
}
