import { board, type MemberId, NOBODY } from "../rules/challenge/board.js";
import { type Strike, targetOf } from "../rules/challenge/strikes.js";
import type { Weapon } from "../rules/challenge/weapon.js";

const { wounds, timesTargeted, standsUntil } = board;

/** Present and, if `overkill` has all bits set rather than none, without enough attacks declared on it to remove it. */
export function isOpen(target: MemberId, overkill: number): boolean {
  return ((wounds[target] + timesTargeted[target]) & overkill) < standsUntil[target];
}

/** The best of some attacks against each enemy. */
export class Ranking {
  /** By the enemy's place. Of equal attacks, the earlier. */
  readonly against: Int32Array;
  /** Likeliest wound first. Of equal targets, the earlier. It ends with a strike on NOBODY. */
  readonly easiestFirst: Int32Array;

  constructor(weapons: Weapon[], waysOf: (strike: Strike) => number) {
    this.against = weapons
      .map(({ strikes }) => strikes)
      .reduce((best, next) =>
        best.map((strike, place) => (waysOf(next[place]) > waysOf(strike) ? next[place] : strike)),
      );
    const sorted = Array.from(this.against).sort((a, b) => waysOf(b) - waysOf(a) || targetOf(a) - targetOf(b));
    this.easiestFirst = Int32Array.from([...sorted, NOBODY]);
  }
}
