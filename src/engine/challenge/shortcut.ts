// Where every plan follows from the situation, most of a trial has been seen before. The shortcut rolls the trial's own
// dice, and looks up what the rules did the first time that they fell that way. It knows nothing of the game itself.
import type { Challenge } from "../../rules/challenge/challenge.js";
import type { Ending } from "../../rules/challenge/ending.js";
import { ONGOING, WIN } from "../../rules/setups.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import type { Surroundings } from "../game.js";
import type { TrialDice } from "../trial-dice.js";
import { Atlas, type Position, type Roll } from "./atlas.js";
import type { Match } from "./match.js";

export class Shortcut {
  // Of the last trial.
  rounds = 0;
  successes = 0;
  failures = 0;
  /** The party's wounds that would last, were it to win. */
  lasting = 0;
  private readonly atlas: Atlas;
  private readonly dice: TrialDice;
  private readonly ending: Ending;

  static suits({ challenge, table, situation }: Match): boolean {
    const hasOnlyDials = !situation.readsTallies && situation.horizon === 1 && situation.size < 2 ** 30;
    return challenge.witness === undefined && table.isPredictable && hasOnlyDials;
  }

  constructor(scenario: ChallengeScenario, surroundings: Surroundings) {
    this.atlas = new Atlas(scenario, surroundings);
    this.dice = surroundings.dice;
    this.ending = this.atlas.challenge.ending;
  }

  /** ONGOING if the trial leads off the atlas. It is then not counted here, and must be played in full. */
  play(): number {
    const outcome = this.walk(1);
    if (outcome === ONGOING) {
      this.walk(-1);
      this.atlas.noteDetour();
    }
    return outcome;
  }

  /** Credits the members and the rules with what was looked up. */
  settleUp(challenge: Challenge, fired: Float64Array): void {
    this.atlas.settleUp(challenge, fired);
  }

  /** `tick` is added to the count of everything that the trial passes through. */
  private walk(tick: number): number {
    const { atlas, dice, ending } = this;
    let position: Position = atlas.start;
    let { successes, failures, lasting } = atlas.atStart;
    let round = 0;
    let outcome = ending.outcomeAt(round, successes, failures, position.partyPresent, position.opponentsPresent);
    while (outcome === ONGOING) {
      if (position.first === null) return ONGOING;
      dice.turnTo(++round);
      position.visits += tick;
      let shift = 0;
      for (let link: Position["first"] = position.first; link !== null; link = link.next) {
        const { clash } = link;
        let way = 0;
        for (let roll: Roll | null = clash.firstRoll; roll !== null; roll = roll.next) {
          const draw = dice.drawFreely(roll.slot);
          way = (Math.imul(way, roll.ways) + +(draw < roll.cutoff) + +(draw < roll.lastingCutoff)) | 0;
        }
        const effect = clash.effects[way] ?? atlas.learn(position, clash, way);
        effect.times += tick;
        shift += effect.shift;
        successes += effect.successes;
        failures += effect.failures;
        lasting += effect.lasting;
      }
      if (shift !== 0) {
        const next = atlas.positionAt(position.key + shift);
        if (next === null) return ONGOING;
        position = next;
      }
      outcome = ending.outcomeAt(round, successes, failures, position.partyPresent, position.opponentsPresent);
    }
    this.rounds = round;
    this.successes = successes;
    this.failures = failures;
    this.lasting = lasting;
    return position.hasUsualReach === false && outcome === WIN && failures > 0 ? ONGOING : outcome;
  }
}
