import type { Blow } from "../rules/challenge/blow.js";
import type { Dice } from "../rules/dice.js";

export interface Remembered<T> {
  get(): T;
}

/** Lets twins share an answer that turns out not to depend on anything that can change. */
export interface Shared<T> {
  answer?: T;
}

/** How a player knows the odds. The engine finds them by running the rules, so they hold whatever the rules are. */
export interface Forecaster {
  /** Whatever `work` changes is put back, and it is run again only when something that it read is different. */
  remember<T>(work: () => T, shared?: Shared<T>): Remembered<T>;
  chanceThat(happens: (dice: Dice) => boolean): number;
  /** The chance of at least one wound, and how many it makes on average. */
  oddsOf(blow: Blow): { chance: number; wounds: number };
}

/** Drops the last binary digits of a sum of chances, so that equal chances compare equal. */
export function tidy(chance: number): number {
  return Math.round(chance * 1e12) / 1e12;
}
