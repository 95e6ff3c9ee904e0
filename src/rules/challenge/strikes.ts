import { board, type MemberId, NOBODY } from "./board.js";
import type { Challenge } from "./challenge.js";
import { type Matchup, StrikeOdds } from "./strike-odds.js";

const { cutoffs } = board;

/** One attack aimed at one target, packed into a number: which odds, which of the attacker's weapons, and whom. */
export type Strike = number;

/** What stands in the place of a blow that is not struck. NOBODY's `woundLimit` is 0, so it never wounds. */
export const NO_STRIKE: Strike = NOBODY;

export const targetOf = (strike: Strike): MemberId => strike & 2047;
export const weaponOf = (strike: Strike): number => (strike >> 11) & 31;
/** The `cutoff` of its odds. */
export const cutoffOf = (strike: Strike): number => cutoffs[strike >> 16];

/** The odds of every strike in a challenge. Those that are alike are kept once. */
export class Strikes {
  private readonly odds: StrikeOdds[] = [];
  private readonly places = new Map<string, number>();
  private readonly helped = new Map<number, Strike>();

  strikeFor(matchup: Matchup, weapon: number, target: MemberId): Strike {
    const odds = new StrikeOdds(matchup);
    let place = this.places.get(odds.signature);
    if (place === undefined) {
      place = this.odds.push(odds) - 1;
      if (place === cutoffs.length) throw new RangeError(`The attacks have over ${place} different odds between them`);
      this.places.set(odds.signature, place);
    }
    return (place << 16) | (weapon << 11) | target;
  }

  /** The same strike with a bonus to its attack check, for the challenge that is on the board. */
  withHelp(challenge: Challenge, attacker: MemberId, strike: Strike, help: number): Strike {
    const key = (help * 2048 + attacker) * 2 ** 16 + (strike & 0xffff);
    let helped = this.helped.get(key);
    if (helped === undefined) {
      helped = this.strikeFor(challenge.matchupOf(attacker, strike, help), weaponOf(strike), targetOf(strike));
      this.helped.set(key, helped);
      this.putOnBoard();
    }
    return helped;
  }

  putOnBoard(): void {
    for (let place = 0; place < this.odds.length; place++) cutoffs[place] = this.odds[place].cutoff;
  }

  oddsOf(strike: Strike): StrikeOdds {
    return this.odds[strike >> 16];
  }
}

export function retarget(strike: Strike, target: MemberId): Strike {
  return strike - targetOf(strike) + target;
}
