import { resolveAftermath } from "../../rules/challenge/aftermath.js";
import { LOSS, WIN } from "../../rules/setups.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { type Figures, Histogram } from "../../stats/tally.js";
import type { Game, Surroundings } from "../game.js";
import { Finishes } from "./finishes.js";
import { Match } from "./match.js";

export class ChallengeGame implements Game {
  rounds = 0;
  private readonly match: Match;
  private readonly finishes = new Finishes();
  private readonly lasting = new Histogram();

  constructor(scenario: ChallengeScenario, surroundings: Surroundings) {
    this.match = new Match(scenario, surroundings);
  }

  play(trial: number): number {
    const { challenge } = this.match;
    const outcome = this.match.play();
    this.rounds = challenge.round;
    this.finishes.record(challenge, outcome, trial, 1);
    if (outcome === WIN) {
      resolveAftermath(challenge, challenge.party);
      this.lasting.add(challenge.party.damage, trial, 1);
    } else if (outcome === LOSS && challenge.witness !== undefined) {
      // No figure is kept of the opponents' injuries, so only a witness needs them.
      resolveAftermath(challenge, challenge.opponents);
    }
    return outcome;
  }

  drainInto(figures: Figures): void {
    const { everyone } = this.match.challenge;
    for (const figure of ["dealt", "taken", "treated"] as const) {
      figures.counts[figure] = everyone.map((participant) => participant[figure]);
      for (const participant of everyone) participant[figure] = 0;
    }
    figures.counts.rules = this.match.drainRules();
    this.finishes.drainInto(figures);
    this.lasting.drainInto(figures, "lasting");
  }
}
