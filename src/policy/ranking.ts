import { board, type MemberId, NOBODY } from "../rules/challenge/board.js";
import { type Strike, targetOf } from "../rules/challenge/strikes.js";
import type { Weapon } from "../rules/challenge/weapon.js";

const { wounds, timesTargeted, standsUntil, hearing } = board;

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
  private readonly isLong: boolean;
  // Whoever is not open stays so for the rest of a hearing, so the next of the group searches on from the last.
  private lastSearch = Number.NaN;
  private reached = 0;

  constructor(weapons: Weapon[], waysOf: (strike: Strike) => number) {
    this.against = weapons
      .map(({ strikes }) => strikes)
      .reduce((best, next) =>
        best.map((strike, place) => (waysOf(next[place]) > waysOf(strike) ? next[place] : strike)),
      );
    const sorted = Array.from(this.against).sort((a, b) => waysOf(b) - waysOf(a) || targetOf(a) - targetOf(b));
    this.easiestFirst = Int32Array.from([...sorted, NOBODY]);
    this.isLong = sorted.length > 12;
  }

  /** A strike on NOBODY if none is open. */
  easiestOpen(overkill: number): Strike {
    return this.easiestFirst[this.placeOfEasiestOpen(overkill)];
  }

  placeOfEasiestOpen(overkill: number): number {
    return this.isLong === true ? this.searchOn(overkill) : this.search(0, overkill);
  }

  private search(from: number, overkill: number): number {
    const { easiestFirst } = this;
    let at = from;
    while (!isOpen(targetOf(easiestFirst[at]), overkill)) at++;
    return at;
  }

  private searchOn(overkill: number): number {
    const search = hearing[0] + overkill / 2;
    this.reached = this.search(Math.imul(this.reached, +(search === this.lastSearch)), overkill);
    this.lastSearch = search;
    return this.reached;
  }
}
