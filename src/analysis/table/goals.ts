// A fight that a table should serve, and how badly any pair of counts serves it.
import type { Needed, Outcome } from "../../rules/setups.js";
import type { Range } from "../../scenario/scenario.js";
import type { Measured } from "../grid/odds.js";
import { ROUNDING, rateOf } from "../odds.js";
import type { Cast } from "./casts.js";
import { rankedRows, type Sheet, totalOf } from "./sheet.js";

export type Sheets = Record<keyof Needed, Sheet>;

export interface Wanted {
  rates: Partial<Record<Outcome, Range>>;
  rounds: Range | null;
}

/**
 * In one scale. Missing at all costs more than being off centre, so that as many fights as possible are met, and the
 * win rate comes before the length.
 */
const COSTS = {
  rateMissed: 4.5,
  rateInDoubt: 1.5,
  eachPoint: 0.4,
  roundsMissed: 1,
  eachTenthOfLength: 0.8,
  atEdgeOfRange: 1,
  eachCountUnseen: 2,
};
/** Most challenges can time out in theory, so a rate that should be 0 may be this. */
const NEGLIGIBLE = 1e-6;
const NEAR = 0.1;

/** How much it matters that a goal is met, and that it lands in the middle of its range. */
export interface Weight {
  met: number;
  centred: number;
}

/** The designer's own fights outrank every template. Sizes that were not asked for only have to be given something. */
export const WEIGHTS = {
  own: { met: 200, centred: 2 },
  commonTypical: { met: 20, centred: 2 },
  typical: { met: 3, centred: 2 },
  common: { met: 2, centred: 2 },
  other: { met: 1, centred: 1 },
  unasked: { met: 0.1, centred: 0.1 },
} satisfies Record<string, Weight>;

function outside(low: number, high: number, { min, max }: Range): number {
  return Math.max((min ?? -Infinity) - low, high - (max ?? Infinity), 0);
}

export class Goal {
  /** The side that sets each count, as ranked rows. */
  readonly sides: Record<keyof Needed, number[]>;
  private readonly costs = new Map<number, number>();

  constructor(
    readonly name: string,
    readonly cast: Cast,
    readonly wanted: Wanted,
    public weight: Weight,
  ) {
    const { party, opponents, rules } = cast.scenario;
    this.sides = { successes: rankedRows(opponents, rules), failures: rankedRows(party, rules) };
  }

  /** A count that the scenario sets by hand is not the table's to give. */
  countsUnder(sheets: Sheets): Needed {
    const { successes, failures } = this.cast.scenario;
    return {
      successes: successes ?? totalOf(sheets.successes, this.sides.successes),
      failures: failures ?? totalOf(sheets.failures, this.sides.failures),
    };
  }

  /** The counts that a table could give it, as far as its cast was measured. */
  get options(): Needed[] {
    const { scenario, pairs } = this.cast;
    return pairs.filter(
      ({ successes, failures }) =>
        (scenario.successes ?? successes) === successes && (scenario.failures ?? failures) === failures,
    );
  }

  isMetBy(odds: Measured): boolean {
    const { rates, rounds } = this.wanted;
    const hasRates = Object.entries(rates).every(([outcome, range]) => {
      const { rate } = rateOf(odds, outcome as Outcome);
      return outside(rate, rate, range) <= (range.max === 0 ? NEGLIGIBLE : ROUNDING);
    });
    return hasRates && !(rounds && outside(odds.meanRounds, odds.meanRounds, rounds) > ROUNDING);
  }

  /** A quick test, to pass over the many counts that are nowhere near. */
  isNear(counts: Needed): boolean {
    const { winRate } = this.cast.estimateAt(counts);
    return outside(winRate, winRate, this.wanted.rates.win ?? { min: null, max: null }) < NEAR;
  }

  costAt(counts: Needed): number {
    const key = counts.successes * 2 ** 14 + counts.failures;
    let cost = this.costs.get(key);
    if (cost === undefined) {
      cost = this.workOutCost(counts);
      this.costs.set(key, cost);
    }
    return cost;
  }

  /** For when more of its cast has been measured. */
  forgetCosts(): void {
    this.costs.clear();
  }

  private workOutCost(counts: Needed): number {
    const { cast, wanted, weight } = this;
    const odds = cast.estimateAt(counts);
    let missed = 0;
    let offCentre = 0;
    for (const [outcome, range] of Object.entries(wanted.rates)) {
      const { rate, low, high } = rateOf(odds, outcome as Outcome);
      const [min, max] = [range.min ?? 0, range.max ?? 1];
      const miss = outside(rate, rate, range);
      // A sampled figure that only luck might have put inside the range is a poor choice, though better than a miss.
      if (miss > NEGLIGIBLE) missed += COSTS.rateMissed + COSTS.eachPoint * miss * 100;
      else if (max > 0 && outside(low, high, range) > NEGLIGIBLE) missed += COSTS.rateInDoubt;
      if (outcome === "win") offCentre = COSTS.atEdgeOfRange * ((2 * rate - min - max) / Math.max(max - min, 0.1)) ** 2;
    }
    const overrun = wanted.rounds ? outside(odds.meanRounds, odds.meanRounds, wanted.rounds) : 0;
    if (overrun > ROUNDING) {
      const length = Math.max(wanted.rounds?.min ?? wanted.rounds?.max ?? 1, 1);
      missed += COSTS.roundsMissed + (COSTS.eachTenthOfLength * 10 * overrun) / length;
    }
    const unseen = cast.measuredAt(counts)
      ? 0
      : Math.max(counts.successes - cast.top.successes, 0) + Math.max(counts.failures - cast.top.failures, 0);
    return weight.met * (missed + COSTS.eachCountUnseen * unseen) + weight.centred * offCentre;
  }
}
