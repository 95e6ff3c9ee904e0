// What some steps can add to the counters, and how likely each sum is. Like things are one object, so that each sum of
// two is worked out only once, however many joint actions it is part of.
import type { Counter } from "../../../rules/state.js";
import type { Budget } from "../../exact/budget.js";
import type { Addition } from "../../learning/recorder.js";

const STEPS_PER_SPREAD = 300;
const STEPS_PER_WAY = 40;
/** Chances that agree to this many parts differ only by the order in which they were multiplied. */
const PARTS = 2 ** 48;

/** One result of some steps. */
export interface Effect {
  number: number;
  additions: Addition[];
  /** By the other effect's number. */
  sums: Effect[];
}

export interface Spread {
  number: number;
  effects: Effect[];
  chances: number[];
  /** Those that any of its effects add to. */
  counters: Set<Counter>;
  /** By the numbers of the spreads that follow it. */
  sequels: Map<number | string, Spread>;
}

export class Spreads {
  readonly nothing: Spread;
  private readonly counters: Counter[] = [];
  private readonly effects = new Map<string, Effect>();
  private readonly spreads = new Map<string, Spread>();

  /** What is added to any other counter is forgotten. */
  constructor(
    private readonly matters: (counter: Counter) => boolean,
    private readonly budget: Budget,
  ) {
    this.nothing = this.of([{ chance: 1, additions: [] }]);
  }

  of(paths: readonly { chance: number; additions: readonly Addition[] }[]): Spread {
    const chances = new Map<Effect, number>();
    for (const { chance, additions } of paths) {
      const effect = this.effectOf(additions);
      chances.set(effect, (chances.get(effect) ?? 0) + chance);
    }
    return this.spreadOf(chances);
  }

  /** `next` is one spread that follows every effect of `first`, or a spread for each. */
  followedBy(first: Spread, next: Spread | Spread[]): Spread {
    if (next === this.nothing) return first;
    const key = Array.isArray(next) ? String(next.map(({ number }) => number)) : next.number;
    let sequel = first.sequels.get(key);
    if (sequel === undefined) {
      const sums = new Map<Effect, number>();
      first.effects.forEach((before, at) => {
        const { effects, chances } = Array.isArray(next) ? next[at] : next;
        effects.forEach((effect, way) => {
          before.sums[effect.number] ??= this.effectOf([...before.additions, ...effect.additions]);
          const sum = before.sums[effect.number];
          sums.set(sum, (sums.get(sum) ?? 0) + first.chances[at] * chances[way]);
        });
      });
      sequel = this.spreadOf(sums);
      first.sequels.set(key, sequel);
    }
    return sequel;
  }

  private effectOf(given: readonly Addition[]): Effect {
    const { counters, effects } = this;
    const amounts: number[] = [];
    for (const { counter, amount } of given) {
      if (!this.matters(counter)) continue;
      if (!counters.includes(counter)) counters.push(counter);
      const at = counters.indexOf(counter);
      amounts[at] = (amounts[at] ?? 0) + amount;
    }
    const additions = amounts.flatMap((amount, at) => (amount === 0 ? [] : { counter: counters[at], amount }));
    const key = String(additions.map(({ counter, amount }) => `${counters.indexOf(counter)}:${amount}`));
    const effect = effects.get(key) ?? { number: effects.size, additions, sums: [] };
    effects.set(key, effect);
    return effect;
  }

  private spreadOf(byEffect: Map<Effect, number>): Spread {
    const { spreads } = this;
    this.budget.spend(STEPS_PER_SPREAD + STEPS_PER_WAY * byEffect.size);
    const effects = [...byEffect.keys()].sort((a, b) => a.number - b.number);
    const chances = effects.map((effect) => byEffect.get(effect) as number);
    const key = String(effects.map(({ number }, at) => `${number}:${Math.round(chances[at] * PARTS)}`));
    let spread = spreads.get(key);
    if (spread === undefined) {
      const counters = new Set<Counter>();
      for (const { additions } of effects) for (const { counter } of additions) counters.add(counter);
      spread = { number: spreads.size, effects, chances, counters, sequels: new Map() };
      spreads.set(key, spread);
    }
    return spread;
  }
}
