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
  /** Without and with `overkill`: how far the last search got, and in which hearing. */
  private readonly bookmarks = [
    { hearing: -1, at: 0 },
    { hearing: -1, at: 0 },
  ];

  constructor(weapons: Weapon[], waysOf: (strike: Strike) => number) {
    this.against = weapons
      .map(({ strikes }) => strikes)
      .reduce((best, next) =>
        best.map((strike, place) => (waysOf(next[place]) > waysOf(strike) ? next[place] : strike)),
      );
    const sorted = Array.from(this.against).sort((a, b) => waysOf(b) - waysOf(a) || targetOf(a) - targetOf(b));
    this.easiestFirst = Int32Array.from([...sorted, NOBODY]);
  }

  /** Whoever is not open stays so for the rest of a hearing, so the next of a group goes on from the last. */
  placeOfEasiestOpen(overkill: number): number {
    const { easiestFirst } = this;
    const bookmark = this.bookmarks[overkill & 1];
    let at = bookmark.hearing === hearing[0] ? bookmark.at : 0;
    while (!isOpen(targetOf(easiestFirst[at]), overkill)) at++;
    bookmark.hearing = hearing[0];
    bookmark.at = at;
    return at;
  }
}
