import type { Ruleset } from "../ruleset.js";
import { DRAW, LOSS, type Needed, ONGOING, TIMEOUT, WIN } from "../setups.js";

/** By default not a win, since the successes did not come before the failures. */
export function outcomeIfBothBeaten({ challenge }: Ruleset): number {
  return { draw: DRAW, party: WIN, opponents: LOSS }[challenge.simultaneous];
}

/**
 * Whether a challenge goes on while both sides have somebody present, given how far each number is over the one that
 * ends it. All three must be negative. That is one branch, where the dice would decide each of three.
 */
export const goesOn = (rounds: number, successes: number, failures: number): boolean =>
  (rounds & successes & failures) < 0;

/** When a challenge ends, and how. */
export class Ending {
  readonly successes: number;
  readonly failures: number;
  readonly roundLimit: number;
  /** By whether the opponents are beaten, plus 2 if the party is. */
  private readonly outcomes: number[];

  constructor({ successes, failures }: Needed, rules: Ruleset) {
    this.successes = successes;
    this.failures = failures;
    this.roundLimit = rules.challenge.roundLimit;
    this.outcomes = [TIMEOUT, WIN, LOSS, outcomeIfBothBeaten(rules)];
  }

  outcomeAt(round: number, successes: number, failures: number, party: number, opponents: number): number {
    return this.outcomeOver(
      round - this.roundLimit,
      successes - this.successes,
      failures - this.failures,
      party,
      opponents,
    );
  }

  /**
   * The first three are as `goesOn` takes them, and the last two are how many are present.
   * RULING: a side with nobody present is beaten even if others were yet to join it.
   */
  outcomeOver(rounds: number, successes: number, failures: number, party: number, opponents: number): number {
    if (goesOn(rounds, successes, failures) && party > 0 && opponents > 0) return ONGOING;
    const opponentsBeaten = +(successes >= 0) | +(opponents === 0);
    const partyBeaten = +(failures >= 0) | +(party === 0);
    return this.outcomes[opponentsBeaten | (partyBeaten << 1)];
  }
}
