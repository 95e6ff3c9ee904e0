import { DRAW_RANGE } from "../dice.js";
import type { Wound } from "../member.js";
import { board, type MemberId, NOBODY } from "./board.js";
import type { Challenge } from "./challenge.js";
import { type Matchup, StrikeOdds } from "./strike-odds.js";

const { totals, cutoffs, woundTypes, woundBases, waysPerDraw } = board;

const MOST_ODDS = 2 ** 15;
/**
 * The places beyond those are for wounds from earlier scenes, by total and type. This one is for a total of 0.
 * They reach 8,191 either way, which is over twice what the limits on scores and dice allow.
 */
const EARLIER_WOUNDS = MOST_ODDS + MOST_ODDS / 2;

/** One attack aimed at one target, packed into a number: which odds, which of the attacker's weapons, and whom. */
export type Strike = number;

/** What stands in the place of a blow that is not struck. NOBODY's `woundLimit` is 0, so it never wounds. */
export const NO_STRIKE: Strike = NOBODY;

export const targetOf = (strike: Strike): MemberId => strike & 2047;
export const weaponOf = (strike: Strike): number => (strike >> 11) & 31;
/** The `cutoff` of its odds. */
export const cutoffOf = (strike: Strike): number => cutoffs[strike >>> 16];
export const woundTypeOf = (strike: Strike): number => woundTypes[strike >>> 16];

/** The recorded total of the wound that this draw makes. */
export function woundTotal(strike: Strike, draw: number): number {
  const odds = strike >>> 16;
  return (woundBases[odds] + totals[(draw * waysPerDraw[odds]) | 0]) | 0;
}

/** The draws below this make a wound whose total is above `total`. */
export function cutoffOfWoundsAbove(total: number, strike: Strike): number {
  let cutoff = 0;
  for (let step = DRAW_RANGE; step > 0; step >>= 1) {
    if (cutoff + step <= cutoffOf(strike) && woundTotal(strike, cutoff + step - 1) > total) cutoff += step;
  }
  return cutoff;
}

/** A strike that nobody made, which stands for a wound from an earlier scene. Its odds are put on the board. */
export function enterEarlierStrike({ type, result }: Wound, patient: MemberId): Strike {
  const place = type === "physical" ? 0 : 1;
  const odds = EARLIER_WOUNDS + 2 * result + place;
  woundTypes[odds] = place;
  woundBases[odds] = result - totals[0];
  return (odds << 16) | patient;
}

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
      if (place === MOST_ODDS) throw new RangeError(`The attacks have over ${place} different odds between them`);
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
    this.odds.forEach((odds, place) => {
      cutoffs[place] = odds.cutoff;
      woundTypes[place] = odds.type;
      woundBases[place] = odds.woundBase;
      waysPerDraw[place] = odds.waysPerDraw;
    });
  }

  oddsOf(strike: Strike): StrikeOdds {
    return this.odds[strike >> 16];
  }
}

export function retarget(strike: Strike, target: MemberId): Strike {
  return strike - targetOf(strike) + target;
}
