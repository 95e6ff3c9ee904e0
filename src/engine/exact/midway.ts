// The ways in which a round can stand part-way through. Like ways are merged after each step, which keeps them few.
import type { Counter } from "../../rules/state.js";
import type { Addition } from "../learning/recorder.js";
import type { Arrangement } from "./arrangements.js";
import type { Move } from "./race.js";

/** A gain in both tallies is one number: the successes times this, plus the failures. */
const PER_SUCCESS = 2 ** 15;

/** What something can do, with like results merged. */
export interface Results {
  ways: { chance: number; gain: number; additions: Addition[] }[];
  /** What it adds to statistics, on average. */
  statistics: Map<Counter, number>;
}

export function resultsOf(
  paths: readonly { chance: number; additions: readonly Addition[] }[],
  successes: Counter,
  failures: Counter,
): Results {
  const ways = new Map<string, Results["ways"][number]>();
  const statistics = new Map<Counter, number>();
  const seen: Counter[] = [];
  for (const { chance, additions } of paths) {
    const way = { chance: 0, gain: 0, additions: [] as Addition[] };
    let key = "";
    for (const addition of additions) {
      const { counter, amount } = addition;
      if (counter.lasts === "run") statistics.set(counter, (statistics.get(counter) ?? 0) + chance * amount);
      else if (counter === successes || counter === failures)
        way.gain += counter === successes ? amount * PER_SUCCESS : amount;
      else {
        if (!seen.includes(counter)) seen.push(counter);
        way.additions.push(addition);
        key += `${seen.indexOf(counter)}:${amount} `;
      }
    }
    key += way.gain;
    const alike = ways.get(key) ?? way;
    alike.chance += chance;
    ways.set(key, alike);
  }
  return { ways: [...ways.values()], statistics };
}

/** The chance of each arrangement with each gain so far. */
export class Midway {
  readonly chances = new Map<Arrangement, Map<number, number>>();

  static at(arrangement: Arrangement): Midway {
    const midway = new Midway();
    midway.chances.set(arrangement, new Map([[0, 1]]));
    return midway;
  }

  /** Adds all of these gains, each moved by `gain` and weighed by `chance`. */
  add(arrangement: Arrangement, gains: ReadonlyMap<number, number>, gain: number, chance: number): void {
    const into = this.chances.get(arrangement) ?? new Map<number, number>();
    this.chances.set(arrangement, into);
    gains.forEach((share, before) => {
      into.set(before + gain, (into.get(before + gain) ?? 0) + share * chance);
    });
  }

  /** Every way of this together with every way of another, which began from the same arrangement and is independent. */
  movesWith(other: Midway, combine: (ours: Arrangement, theirs: Arrangement) => Arrangement): Move[] {
    const moves: Move[] = [];
    this.chances.forEach((ourGains, ours) => {
      other.chances.forEach((theirGains, theirs) => {
        const arrangement = combine(ours, theirs).number;
        ourGains.forEach((ourChance, ourGain) => {
          theirGains.forEach((theirChance, theirGain) => {
            const successes = Math.round((ourGain + theirGain) / PER_SUCCESS) | 0;
            const failures = (ourGain + theirGain - successes * PER_SUCCESS) | 0;
            moves.push({ chance: ourChance * theirChance, arrangement, successes, failures });
          });
        });
      });
    });
    return moves;
  }

  moves(): Move[] {
    const [any] = this.chances.keys();
    return this.movesWith(Midway.at(any), (ours) => ours);
  }

  get size(): number {
    return this.chances.values().reduce((size, gains) => size + gains.size, 0);
  }
}
