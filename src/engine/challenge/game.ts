import { LOSS, ONGOING, WIN } from "../../rules/setups.js";
import type { Counter } from "../../rules/state.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { endingIndex } from "../../stats/endings.js";
import { Counts, type Figures } from "../../stats/tally.js";
import type { Game, Surroundings } from "../game.js";
import type { TrialDice } from "../trial-dice.js";
import { Finishes } from "./finishes.js";
import { LastingWounds } from "./lasting.js";
import { Match } from "./match.js";
import { Shortcut } from "./shortcut/shortcut.js";

export class ChallengeGame implements Game {
  rounds = 0;
  private readonly match: Match;
  private readonly dice: TrialDice;
  private readonly shortcut: Shortcut;
  private readonly finishes: Finishes;
  /** Laid out as the endings are, with the party's lasting injuries in place of the rounds. Only wins have any. */
  private readonly lasting = new Counts();
  /** By the wounds that a member ends with, then by member. */
  private readonly memberWounds = new Counts();
  private readonly wounds: Counter[];

  constructor(scenario: ChallengeScenario, { dice, custom, witness }: Surroundings) {
    this.match = new Match(scenario, custom, witness);
    this.dice = dice;
    const { challenge } = this.match;
    const grading = new LastingWounds(this.match, [this.match.reachesOf(challenge.party)]);
    this.shortcut = new Shortcut(this.match, dice, { grading });
    this.finishes = new Finishes(this.match.challenge.needed);
    this.wounds = this.match.inFileOrder.map(({ wounds }) => wounds);
  }

  play(trial: number): number {
    const { shortcut } = this;
    const outcome = shortcut.play();
    if (outcome === ONGOING) return this.playInFull(trial);
    this.record(trial, outcome, shortcut.lasting);
    return outcome;
  }

  drainInto(figures: Figures): void {
    this.shortcut.settleUp();
    this.match.drainInto(figures);
    this.finishes.drainInto(figures);
    figures.counts.lasting = this.lasting.drain();
    figures.counts.memberWounds = this.memberWounds.drain();
  }

  private playInFull(trial: number): number {
    const { match } = this;
    const { challenge } = match;
    challenge.begin();
    const outcome = challenge.playOut(this.dice, match.players);
    this.record(trial, outcome, outcome === WIN ? match.lastingInjuriesOf(challenge.party).length : 0);
    // No figure is kept of the opponents' injuries, so only a witness needs them.
    if (challenge.tabletop.witness && outcome === LOSS) match.lastingInjuriesOf(challenge.opponents);
    return outcome;
  }

  private record(trial: number, outcome: number, lasting: number): void {
    const { wounds, memberWounds } = this;
    const { round, party, opponents } = this.match.challenge;
    this.rounds = round.stored;
    this.finishes.record(outcome, opponents.wounds.stored, party.wounds.stored, trial, 1);
    if (outcome === WIN) this.lasting.add(endingIndex(WIN, lasting), 1);
    for (let member = 0; member < wounds.length; member++) {
      memberWounds.add(wounds[member].stored * wounds.length + member, 1);
    }
  }
}
