import type { Ruleset } from "../ruleset.js";
import { DRAW, LOSS, type Needed, ONGOING, TIMEOUT, WIN } from "../setups.js";

/** By default not a win, since the successes did not come before the failures. */
export function outcomeIfBothBeaten({ challenge }: Ruleset): number {
  return { draw: DRAW, party: WIN, opponents: LOSS }[challenge.simultaneous];
}

/** When a challenge ends, and how. */
export class Ending {
  private readonly successes: number;
  private readonly failures: number;
  private readonly roundLimit: number;
  /** By whether the opponents are beaten, plus 2 if the party is. */
  private readonly outcomes: number[];

  constructor({ successes, failures }: Needed, rules: Ruleset) {
    this.successes = successes;
    this.failures = failures;
    this.roundLimit = rules.challenge.roundLimit;
    this.outcomes = [TIMEOUT, WIN, LOSS, outcomeIfBothBeaten(rules)];
  }

  /** RULING: a side with nobody present is beaten even if others were yet to join it. */
  outcomeAt(
    round: number,
    successes: number,
    failures: number,
    partyPresent: number,
    opponentsPresent: number,
  ): number {
    if (this.goesOn(round, successes, failures) && partyPresent > 0 && opponentsPresent > 0) return ONGOING;
    const opponentsBeaten = +(successes >= this.successes) | +(opponentsPresent === 0);
    const partyBeaten = +(failures >= this.failures) | +(partyPresent === 0);
    return this.outcomes[opponentsBeaten + (partyBeaten << 1)];
  }

  /** So long as both sides have somebody present. */
  goesOn(round: number, successes: number, failures: number): boolean {
    // All three differences are negative. That is one branch, where the dice would decide each of three.
    return ((successes - this.successes) & (failures - this.failures) & (round - this.roundLimit)) < 0;
  }
}
