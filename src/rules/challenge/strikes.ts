import type { MemberId } from "./board.js";
import { type Matchup, StrikeOdds } from "./strike-odds.js";

/** One attack aimed at one target, packed into a number: which odds, which of the attacker's weapons, and whom. */
export type Strike = number;

export const targetOf = (strike: Strike): MemberId => strike & 2047;
export const weaponOf = (strike: Strike): number => (strike >> 11) & 31;
const MOST_ODDS = 2 ** 15;

/** The odds of every strike in a challenge. Those that are alike are kept once. */
export class Strikes {
  private readonly odds: StrikeOdds[] = [];
  private readonly places = new Map<string, number>();

  strikeFor(matchup: Matchup, weapon: number, target: MemberId): Strike {
    const odds = new StrikeOdds(matchup);
    let place = this.places.get(odds.signature);
    if (place === undefined) {
      place = this.odds.push(odds) - 1;
      if (place === MOST_ODDS) throw new RangeError(`The attacks have over ${MOST_ODDS} different odds between them`);
      this.places.set(odds.signature, place);
    }
    return (place << 16) | (weapon << 11) | target;
  }

  oddsOf(strike: Strike): StrikeOdds {
    return this.odds[strike >> 16];
  }
}

export function retarget(strike: Strike, target: MemberId): Strike {
  return strike - targetOf(strike) + target;
}
