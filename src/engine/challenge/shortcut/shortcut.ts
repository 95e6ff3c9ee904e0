// Where every plan follows from the situation, most of a trial has been seen before. The shortcut rolls the trial's own
// dice, and looks up what the rules did the first time that they fell that way. It knows nothing of the game itself.
import { type Ending, goesOn } from "../../../rules/challenge/ending.js";
import { ONGOING, WIN } from "../../../rules/setups.js";
import type { ChallengeScenario } from "../../../scenario/scenario.js";
import type { Surroundings } from "../../game.js";
import { EVEN_ROUNDS, ROUND_STEP, type TrialDice } from "../../trial-dice.js";
import type { Match } from "../match.js";
import { Atlas } from "./atlas.js";
import { NOTHING, type Position, type Reach, ROUND } from "./position.js";

/** How a walk can stop short. */
const OFF_THE_ATLAS = -1;
const AT_NEW_DICE = -2;
const AT_NEW_POSITION = -3;
/** A win without the party's best healer. */
const AT_OTHER_REACH = -4;

/** Another atlas is made for a reach once this many trials have ended with it, and for only so many reaches. */
const TRIALS_PER_ATLAS = 200;
const MOST_REACHES = 6;

export class Shortcut {
  // Where the last walk stopped.
  rounds = 0;
  successes = 0;
  failures = 0;
  /** The party's wounds that would last, were it to win. */
  lasting = 0;
  private key = 0;
  readonly atlas: Atlas;
  private readonly dice: TrialDice;
  private readonly ending: Ending;
  /** These are asked only for lasting wounds. Their other counts are never settled up. */
  private readonly byReach = new Map<Reach, Shortcut>();
  private readonly timesAtReach = new Map<Reach, number>();

  static suits({ challenge, table, situation }: Match): boolean {
    const hasOnlyDials = !situation.readsTallies && situation.horizon === 1 && situation.size < 2 ** 30;
    const isShort = challenge.ending.roundLimit < EVEN_ROUNDS;
    return challenge.witness === undefined && table.briefing.needsNothing && hasOnlyDials && isShort;
  }

  constructor(
    private readonly scenario: ChallengeScenario,
    private readonly surroundings: Surroundings,
    reach?: Reach,
  ) {
    this.atlas = new Atlas(scenario, surroundings, reach);
    this.dice = surroundings.dice;
    this.ending = this.atlas.challenge.ending;
  }

  /** ONGOING if the trial leads off the atlas. It is then not counted here, and must be played in full. */
  play(): number {
    const outcome = this.walk(1);
    return outcome >= 0 ? outcome : this.findAWay(outcome);
  }

  /** Takes back the walk, adds what it lacked to the atlas, and walks again. */
  private findAWay(firstStop: number): number {
    const { atlas } = this;
    for (let stop = firstStop; ; stop = this.walk(1)) {
      if (stop >= 0) return stop;
      if (stop === AT_OTHER_REACH && this.recountLasting()) return WIN;
      this.walk(-1);
      if (stop === AT_NEW_DICE) atlas.learn(atlas.positionAt(this.key) as Position, this.rounds, this.dice);
      else if (stop !== AT_NEW_POSITION || !atlas.explore(this.key)) return ONGOING;
    }
  }

  /** Walks the same trial on an atlas that counts lasting wounds by the reach with which it ended, if there is one. */
  private recountLasting(): boolean {
    const { byReach, timesAtReach } = this;
    const reach = this.atlas.positionAt(this.key)?.otherReach as Reach;
    const other = byReach.get(reach);
    if (other === undefined) {
      const times = (timesAtReach.get(reach) ?? 0) + 1;
      timesAtReach.set(reach, times);
      if (times === TRIALS_PER_ATLAS && byReach.size < MOST_REACHES) {
        byReach.set(reach, new Shortcut(this.scenario, this.surroundings, reach));
      }
      return false;
    }
    if (other.play() === ONGOING) return false;
    this.lasting = other.lasting;
    return true;
  }

  /** `direction` is added to the count of everything that the trial passes through. Nothing is called from inside a round. */
  private walk(direction: 1 | -1): number {
    const tick = direction | 0;
    const { atlas, ending } = this;
    const { origin, salt } = this.dice;
    let position = atlas.start;
    let { lasting, outcome } = atlas.atStart;
    // These three are counted from where they would end the challenge.
    let successes = (atlas.atStart.successes - ending.successes) | 0;
    let failures = (atlas.atStart.failures - ending.failures) | 0;
    let round = -ending.roundLimit | 0;
    let roundOrigin = origin;
    while (outcome === ONGOING) {
      if (position.first === null) return OFF_THE_ATLAS;
      const arrived = round;
      let shift = 0;
      let way = 0;
      roundOrigin = (roundOrigin + ROUND_STEP) | 0;
      for (let roll = position.first; ; roll = roll.next) {
        way = roll.wayAfter(way, roundOrigin, salt);
        if (roll.ends === NOTHING) continue;
        const effect = roll.effects[way];
        if (effect.shift < 0) return this.stopAt(AT_NEW_DICE, position.key, round + 1);
        effect.times = (effect.times + tick) | 0;
        shift = (shift + effect.shift) | 0;
        successes = (successes + effect.successes) | 0;
        failures = (failures + effect.failures) | 0;
        lasting = (lasting + effect.lasting) | 0;
        way = 0;
        if (roll.ends !== ROUND) continue;
        round = (round + 1) | 0;
        if (shift !== 0 || !goesOn(round, successes, failures)) break;
        roundOrigin = (roundOrigin + ROUND_STEP) | 0;
      }
      position.visits = (position.visits + Math.imul(round - arrived, tick)) | 0;
      if (shift !== 0) {
        const next = atlas.positionAt(position.key + shift);
        if (next === null) return this.stopAt(AT_NEW_POSITION, position.key + shift, round);
        position = next;
      }
      outcome = ending.outcomeOver(round, successes, failures, position.partyPresent, position.opponentsPresent);
    }
    this.rounds = (round + ending.roundLimit) | 0;
    this.successes = (successes + ending.successes) | 0;
    this.failures = (failures + ending.failures) | 0;
    this.lasting = lasting;
    if (position.otherReach === null || outcome !== WIN || this.failures === 0) return outcome;
    return this.stopAt(AT_OTHER_REACH, position.key, round);
  }

  /** `round` is counted as in `walk`. */
  private stopAt(stop: number, key: number, round: number): number {
    this.key = key;
    this.rounds = round + this.ending.roundLimit;
    return stop;
  }
}
