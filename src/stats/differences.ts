// Intervals for differences. That of rates is method 10 of Newcombe's paper of 1998 on paired data.
import { wilson, Z95 } from "./intervals.js";
import type { Interval } from "./result.js";

export interface Difference extends Interval {
  difference: number;
}

/** Trials played twice on the same luck, by which of the two plays succeeded. */
export interface PairedCells {
  both: number;
  onlyFirst: number;
  onlySecond: number;
  neither: number;
}

/** The first rate less the second. The more often the two plays agree, the tighter it is. */
export function pairedRateDifference(cells: PairedCells, z: number = Z95): Difference {
  const { both, onlyFirst, onlySecond, neither } = cells;
  const trials = both + onlyFirst + onlySecond + neither;
  const [first, second] = [both + onlyFirst, both + onlySecond];
  const margins = Math.sqrt(first * (trials - first) * second * (trials - second));
  const agreement = both * neither - onlyFirst * onlySecond;
  // The correction keeps the interval from closing up where the two plays never disagreed.
  const corrected = agreement > 0 ? Math.max(agreement - trials / 2, 0) : agreement;
  const correlation = margins === 0 ? 0 : corrected / margins;
  const [a, b] = [first, second].map((count) => {
    const rate = trials === 0 ? 0 : count / trials;
    const { low, high } = wilson(count, trials, z);
    return { rate, down: rate - low, up: high - rate };
  });
  // Each end joins the two Wilson intervals' reaches in that direction, as the sides of a triangle.
  const reach = (x: number, y: number): number => Math.sqrt(Math.max(x * x - 2 * correlation * x * y + y * y, 0));
  const difference = a.rate - b.rate;
  return { difference, low: difference - reach(a.down, b.up), high: difference + reach(a.up, b.down) };
}

/** The mean of a gap that was measured in every trial, from its sum and the sum of its squares. */
export function pairedMeanDifference(sum: number, squares: number, trials: number, z: number = Z95): Difference {
  const difference = trials === 0 ? 0 : sum / trials;
  // Two imagined trials, with gaps of 1 and -1, keep a gap that was never seen from looking impossible.
  const variance = (Math.max(squares - sum * difference, 0) + 2) / Math.max(trials - 1, 1);
  const reach = z * Math.sqrt(variance / Math.max(trials, 1));
  return { difference, low: difference - reach, high: difference + reach };
}
