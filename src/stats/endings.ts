// The one list that every kind tallies: how many trials ended with each outcome after each number of rounds.
import { type Kind, OUTCOMES, type Outcome } from "../rules/setups.js";
import { plural } from "../scenario/counting.js";
import type { Estimator } from "./intervals.js";
import type { Mean, NotableTrial, Rate, Rounds } from "./result.js";
import { type Figures, withoutTrailingZeros } from "./tally.js";

export const ENDINGS = "endings";
/** No kind has more outcomes. */
export const OUTCOME_SLOTS = 4;
/** An exact solution's tail never ends. Its figures use all of it, but its lists of shares stop here. */
const NEGLIGIBLE = 1e-13;

export function endingIndex(outcome: number, rounds: number): number {
  return Math.imul(rounds, OUTCOME_SLOTS) | outcome;
}

/** One outcome's share of a list that is laid out by `endingIndex`. */
export function entriesFor<Entry>(outcome: number, list: readonly Entry[] = []): Entry[] {
  return list.filter((_, index) => index % OUTCOME_SLOTS === outcome);
}

export function sum(list: readonly number[]): number {
  return list.reduce((total, count) => total + count, 0);
}

export class Endings<K extends Kind> {
  private readonly names: readonly Outcome<K>[];
  /** By outcome, then rounds. */
  private readonly counts: number[][];
  private readonly byRounds: number[] = [];
  private readonly firsts: (number | null)[];

  constructor(
    kind: K,
    figures: Figures,
    private readonly estimator: Estimator,
  ) {
    const all = figures.counts[ENDINGS] ?? [];
    this.names = OUTCOMES[kind];
    this.firsts = figures.firsts[ENDINGS] ?? [];
    this.counts = this.names.map(() => []);
    for (let rounds = 0; endingIndex(0, rounds) < all.length; rounds++) {
      let total = 0;
      for (let outcome = 0; outcome < this.counts.length; outcome++) {
        const count = all[endingIndex(outcome, rounds)] ?? 0;
        this.counts[outcome].push(count);
        total += count;
      }
      this.byRounds.push(total);
    }
  }

  count(outcome: number): number {
    return sum(this.counts[outcome]);
  }

  outcomes(): Record<Outcome<K>, Rate> {
    const rates = this.estimator.rates(this.counts.map(sum));
    return Object.fromEntries(this.names.map((name, outcome) => [name, rates[outcome]])) as Record<Outcome<K>, Rate>;
  }

  meanRounds(): Mean {
    const { mean, low, high } = this.estimator.mean(this.byRounds);
    return { mean, low, high };
  }

  rounds(): Rounds {
    const { estimator } = this;
    const byOutcome = this.counts.map((counts, outcome) => {
      const shares = counts.map((count) => estimator.share(count));
      const mean = this.count(outcome) === 0 ? null : estimator.mean(counts).mean;
      const shown = withoutTrailingZeros(shares.map((share) => (estimator.isExact && share < NEGLIGIBLE ? 0 : share)));
      return [this.names[outcome], { mean, shares: shown }];
    });
    const [p5, p25, p50, p75, p95, p99] = [0.05, 0.25, 0.5, 0.75, 0.95, 0.99].map((share) => this.quantile(share));
    return {
      ...estimator.mean(this.byRounds),
      quantiles: { p5, p25, p50, p75, p95, p99 },
      byOutcome: Object.fromEntries(byOutcome),
    };
  }

  /** The commonest outcome, at its commonest length. */
  typical(describe: (outcome: Outcome<K>, rounds: number) => string): NotableTrial[] {
    const outcome = indexOfHighest(this.names.map((_, index) => this.count(index)));
    return this.notable("typical", outcome, indexOfHighest(this.counts[outcome]), describe);
  }

  longest(describe: (outcome: Outcome<K>, rounds: number) => string): NotableTrial[] {
    const rounds = this.byRounds.length - 1;
    return this.notable("longest", indexOfHighest(this.counts.map((counts) => counts[rounds])), rounds, describe);
  }

  notable(
    why: NotableTrial["why"],
    outcome: number,
    rounds: number,
    describe: (outcome: Outcome<K>, rounds: number) => string,
  ): NotableTrial[] {
    return notableTrial(why, this.firsts[endingIndex(outcome, rounds)], describe(this.names[outcome], rounds));
  }

  private quantile(share: number): number {
    const wanted = share * sum(this.byRounds) * (1 - NEGLIGIBLE);
    let reached = 0;
    for (const [rounds, count] of this.byRounds.entries()) {
      reached += count;
      if (reached >= wanted) return rounds;
    }
    return 0;
  }
}

export function describeEnding(outcome: Outcome, rounds: number, unit = "round"): string {
  return `a ${outcome} in ${plural(rounds, unit)}`;
}

/** One trial, or none where no trial was like that. */
export function notableTrial(
  why: NotableTrial["why"],
  trial: number | null | undefined,
  summary: string,
): NotableTrial[] {
  return typeof trial === "number" ? [{ why, trial, summary }] : [];
}

function indexOfHighest(list: readonly number[]): number {
  return list.reduce((best, value, index) => (value > list[best] ? index : best), 0);
}
