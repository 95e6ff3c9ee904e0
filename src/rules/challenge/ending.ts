import type { Ruleset } from "../ruleset.js";
import { DRAW, LOSS, type Needed, ONGOING, TIMEOUT, WIN } from "../setups.js";

/** By default not a win, since the successes did not come before the failures. */
export function outcomeIfBothBeaten({ challenge }: Ruleset): number {
  return { draw: DRAW, party: WIN, opponents: LOSS }[challenge.simultaneous];
}

/** When a challenge ends, and how. This is the only place where the counts decide anything. */
export class Ending {
  private readonly successes: number;
  private readonly failures: number;
  private readonly roundLimit: number;
  private readonly ifBothBeaten: number;

  constructor(needed: Needed, rules: Ruleset) {
    this.successes = needed.successes;
    this.failures = needed.failures;
    this.roundLimit = rules.challenge.roundLimit;
    this.ifBothBeaten = outcomeIfBothBeaten(rules);
  }

  /**
   * A side is beaten when its wounds reach its count, or nobody on it is present.
   * RULING: that holds even if others were yet to join it.
   */
  outcome(roundsOver: number, successes: number, failures: number, party: number, opponents: number): number {
    const partyIsBeaten = failures >= this.failures || party === 0;
    const opponentsAreBeaten = successes >= this.successes || opponents === 0;
    if (opponentsAreBeaten) return partyIsBeaten ? this.ifBothBeaten : WIN;
    if (partyIsBeaten) return LOSS;
    return this.goesOn(roundsOver, successes, failures) ? ONGOING : TIMEOUT;
  }

  /** While both sides have somebody present. */
  goesOn(roundsOver: number, successes: number, failures: number): boolean {
    // Each of these is below 0 until it ends the challenge.
    return Math.max(successes - this.successes, failures - this.failures, roundsOver - this.roundLimit) < 0;
  }
}
