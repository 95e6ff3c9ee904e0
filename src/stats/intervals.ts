import { probit } from "simple-statistics";
import type { Interval, Mean, Rate } from "./result.js";

/** How many standard errors either way hold this share of a normal distribution. */
export function zFor(confidence: number): number {
  return probit((1 + confidence) / 2);
}

export const Z95 = zFor(0.95);

/** Wilson's score interval, which stays honest at 0 and at all. With no trials it is the whole range. */
export function wilson(count: number, trials: number, z: number = Z95): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const centre = (count + (z * z) / 2) / (trials + z * z);
  const reach = (z * Math.sqrt((count * (trials - count)) / trials + (z * z) / 4)) / (trials + z * z);
  return { low: count === 0 ? 0 : centre - reach, high: count === trials ? 1 : centre + reach };
}

export interface Spread extends Mean {
  standardDeviation: number;
}

/** Chances that add up to a certainty can miss 1 by this much, either way. */
const SUMMING_ERROR = 1e-12;

const exactRate = (rate: number): Rate => ({ rate, low: rate, high: rate });

/** Turns counts into figures: sampled ones with their intervals, exact ones without. */
export class Estimator {
  constructor(
    readonly isExact: boolean,
    /** What all counts are out of: the trials, or 1 for chances. */
    readonly total: number,
  ) {}

  share(count: number, of: number = this.total): number {
    return of === 0 ? 0 : count / of;
  }

  rate(count: number, of: number = this.total): Rate {
    const rate = this.share(count, of);
    if (!this.isExact) return { count, rate, ...wilson(count, of) };
    return exactRate(rate > 1 - SUMMING_ERROR ? 1 : rate);
  }

  /** Of outcomes of which exactly one happens. Each is certain only if no other has any chance, however slight. */
  rates(counts: readonly number[], of: number = this.total): Rate[] {
    if (!this.isExact || counts.filter(Boolean).length < 2) return counts.map((count) => this.rate(count, of));
    return counts.map((count) => exactRate(Math.min(this.share(count, of), 1 - Number.EPSILON)));
  }

  /** Of a number that was n in `histogram[n]` trials. */
  mean(histogram: readonly number[]): Spread {
    let [trials, sum, squares] = [0, 0, 0];
    for (let n = 0; n < histogram.length; n++) {
      trials += histogram[n];
      sum += histogram[n] * n;
      squares += histogram[n] * (n * n);
    }
    return this.meanOfSums(sum, squares, trials);
  }

  /** Of a number that cannot be negative, from its sum and the sum of its squares. */
  meanOfSums(sum: number, squares: number, trials: number = this.total): Spread {
    const mean = this.share(sum, trials);
    const variance = this.share(Math.max(squares - sum * mean, 0), this.isExact ? trials : Math.max(trials - 1, 0));
    const reach = this.isExact ? 0 : Z95 * Math.sqrt(this.share(variance, trials));
    return { mean, low: Math.max(mean - reach, 0), high: mean + reach, standardDeviation: Math.sqrt(variance) };
  }
}
