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
    const opponentsBeaten = +(successes >= this.successes) | +(opponentsPresent === 0);
    const partyBeaten = +(failures >= this.failures) | +(partyPresent === 0);
    const beaten = opponentsBeaten + 2 * partyBeaten;
    return beaten === 0 && round < this.roundLimit ? ONGOING : this.outcomes[beaten];
  }
}
