import { board, type MemberId, NOBODY } from "../rules/challenge/board.js";
import { type Strike, targetOf } from "../rules/challenge/strikes.js";
import type { Weapon } from "../rules/challenge/weapon.js";

const { wounds, timesTargeted, standsUntil, hearing } = board;

/** Present and, if `overkill` has all bits set rather than none, without enough attacks declared on it to remove it. */
export function isOpen(target: MemberId, overkill: number): boolean {
  return ((wounds[target] + timesTargeted[target]) & overkill) < standsUntil[target];
}

/** A list begins with two bookmarks, for searches without and with `overkill`. Each is a hearing and a place. */
export const BOOKMARKS = 4;
/** With no more enemies than this, a search from the top is quicker than keeping a bookmark. */
const FEW = 8;

/** Where the first open strike is in `lists`, on the list that begins at `list`. */
export function placeOfEasiestOpen(lists: Int32Array, list: number, enemies: number, overkill: number): number {
  return enemies > FEW ? fromBookmark(lists, list, overkill) : nextOpen(lists, (list + BOOKMARKS) | 0, overkill);
}

function nextOpen(lists: Int32Array, from: number, overkill: number): number {
  let at = from;
  while (!isOpen(targetOf(lists[at]), overkill)) at = (at + 1) | 0;
  return at;
}

/** Whoever is not open stays so for the rest of a hearing, so the next of a group goes on from the last. */
function fromBookmark(lists: Int32Array, list: number, overkill: number): number {
  const bookmark = (list + (overkill & 2)) | 0;
  const top = (list + BOOKMARKS) | 0;
  const at = nextOpen(lists, lists[bookmark] === hearing[0] ? (top + lists[(bookmark + 1) | 0]) | 0 : top, overkill);
  lists[bookmark] = hearing[0];
  lists[(bookmark + 1) | 0] = at - top;
  return at;
}

/** The best of some attacks against each enemy. */
export class Ranking {
  /** By the enemy's place. Of equal attacks, the earlier. */
  readonly against: Int32Array;
  /** The bookmarks, then the strikes with the likeliest wound first, then one on NOBODY. Of equal targets, the earlier. */
  readonly easiestFirst: Int32Array;

  constructor(weapons: Weapon[], waysOf: (strike: Strike) => number) {
    this.against = weapons
      .map(({ strikes }) => strikes)
      .reduce((best, next) =>
        best.map((strike, place) => (waysOf(next[place]) > waysOf(strike) ? next[place] : strike)),
      );
    const sorted = Array.from(this.against).sort((a, b) => waysOf(b) - waysOf(a) || targetOf(a) - targetOf(b));
    this.easiestFirst = Int32Array.from([...Array(BOOKMARKS).fill(0), ...sorted, NOBODY]);
  }

  /** On NOBODY if no enemy is present. It keeps no bookmark, so it can be asked outside a hearing. */
  easiestPresent(): Strike {
    return this.easiestFirst[nextOpen(this.easiestFirst, BOOKMARKS, 0)];
  }

  /** Its strike is on NOBODY if no target is open. */
  placeOfEasiestOpen(overkill: number): number {
    return placeOfEasiestOpen(this.easiestFirst, 0, this.against.length, overkill);
  }
}
