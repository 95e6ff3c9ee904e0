import { Table } from "../../policy/table.js";
import { Challenge } from "../../rules/challenge/challenge.js";
import { resolveRound } from "../../rules/challenge/resolve.js";
import { ONGOING } from "../../rules/setups.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { drain } from "../../stats/tally.js";
import type { Surroundings } from "../game.js";
import { Plans } from "./plans.js";
import { Situation } from "./situation.js";

/** A challenge together with the policies that play it. */
export class Match {
  readonly challenge: Challenge;
  readonly table: Table;
  readonly situation: Situation;
  readonly plans: Plans;
  /** Declarations by rule row, as far as they have been settled up. */
  readonly fired: Float64Array;

  constructor(scenario: ChallengeScenario, { dice, custom, witness }: Surroundings) {
    this.challenge = new Challenge(scenario, dice, witness);
    this.table = new Table(this.challenge, scenario.policies, custom);
    this.situation = new Situation(this.challenge, scenario.policies);
    this.fired = new Float64Array(this.table.rows.length);
    this.plans = new Plans(this.table, this.situation);
  }

  /** Up to the outcome, without the aftermath. */
  play(): number {
    const { challenge } = this;
    challenge.begin();
    let outcome = challenge.outcome();
    while (outcome === ONGOING) {
      this.playRound();
      outcome = challenge.outcome();
    }
    return outcome;
  }

  playRound(): void {
    const { challenge } = this;
    challenge.beginRound();
    this.plans.declare();
    resolveRound(challenge);
    challenge.endRound();
  }

  /** Declarations by rule row, since the last time. */
  drainRules(): number[] {
    this.table.settleUp(this.fired);
    this.plans.settleUp(this.fired);
    return drain(this.fired);
  }
}
