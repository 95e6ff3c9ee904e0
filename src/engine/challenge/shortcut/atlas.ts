// What the shortcut has seen so far. Everything in it is found by setting the board and playing the rules.

import { aftermathReach, treatWithinReach } from "../../../rules/challenge/aftermath.js";
import { board, OPPONENTS, PARTY } from "../../../rules/challenge/board.js";
import type { Challenge } from "../../../rules/challenge/challenge.js";
import { DOING } from "../../../rules/challenge/declarations.js";
import { Plan } from "../../../rules/challenge/plan.js";
import { presentOn } from "../../../rules/challenge/presence.js";
import { resolveAction } from "../../../rules/challenge/resolve.js";
import { woundTotal } from "../../../rules/challenge/strikes.js";
import { woundsTakenBy } from "../../../rules/challenge/wounds.js";
import { DAMAGE_TYPES } from "../../../rules/member.js";
import type { ChallengeScenario } from "../../../scenario/scenario.js";
import type { Surroundings } from "../../game.js";
import { originOfRound, type TrialDice } from "../../trial-dice.js";
import { Match } from "../match.js";
import { Clashes } from "./clashes.js";
import { type Clash, Effect, NOTHING, Position, type Reach, ROUND, type Roll, UNKNOWN } from "./position.js";

const { damage, presentCount, anyoneIs, dealt } = board;

/** Bounds on memory. */
const MOST_POSITIONS = 2 ** 13;
const MOST_WAYS = 500_000;
/** Mapping a position costs about as much as playing a few trials in full, so each is paid for by as many detours. */
const FREE_POSITIONS = 16;
const DETOURS_PER_POSITION = 8;
const SLOT_BITS = 14;
/** Below any wound's total. */
const NO_WOUND = -(2 ** 20);

export class Atlas {
  readonly challenge: Challenge;
  readonly start: Position;
  readonly atStart: { successes: number; failures: number; lasting: number; outcome: number };
  private readonly match: Match;
  /** By type: the highest total of any wound that the party can have, and the highest that it can usually treat. */
  private readonly worstWounds: number[];
  private readonly usualReach: Reach;
  private readonly reaches: Reach[];
  private readonly clashes: Clashes;
  private readonly slots: (Position | null)[] = new Array(1 << SLOT_BITS).fill(null);
  private readonly positions: Position[] = [];
  private readonly effects: Effect[] = [];
  private detours = 0;

  /** It counts lasting wounds by `reach`, which is by default what the party can treat at the start. */
  constructor(scenario: ChallengeScenario, surroundings: Surroundings, reach?: Reach) {
    this.match = new Match(scenario, surroundings);
    const { challenge, situation } = this.match;
    this.challenge = challenge;
    challenge.begin();
    this.worstWounds = worstWoundsIn(challenge);
    this.usualReach = reach ?? this.reach();
    this.reaches = [this.usualReach];
    this.clashes = new Clashes(challenge, situation.dials, this.usualReach);
    const lasting = this.lastingWounds();
    this.atStart = { successes: damage[OPPONENTS], failures: damage[PARTY], lasting, outcome: challenge.outcome() };
    this.start = this.add(situation.key(1));
  }

  positionAt(key: number): Position | null {
    return this.slots[this.slotFor(key)];
  }

  /** Answers false if the position is not worth adding yet, or there is no more room. */
  explore(key: number): boolean {
    const affordable = Math.min(FREE_POSITIONS + this.detours++ / DETOURS_PER_POSITION, MOST_POSITIONS);
    if (this.positions.length >= affordable || this.clashes.ways > MOST_WAYS) return false;
    this.add(key);
    return true;
  }

  /** Learns what this round's dice do in the position. */
  learn(position: Position, round: number, dice: TrialDice): void {
    dice.turnTo(round);
    let way = 0;
    for (let roll = position.first as Roll; ; roll = roll.next) {
      way = roll.wayAfter(way, originOfRound(dice.origin, round), dice.salt);
      if (roll.ends === NOTHING) continue;
      if (roll.effects[way] === UNKNOWN) roll.effects[way] = this.effectOf(position, roll.clash);
      if (roll.ends === ROUND) return;
      way = 0;
    }
  }

  /** Credits the members and the rules with what was looked up. */
  settleUp(challenge: Challenge, fired: Float64Array): void {
    for (const effect of this.effects) {
      if (effect.times === 0) continue;
      for (const wounds of effect.wounds) {
        const { totals } = challenge.participant(wounds.member);
        totals.dealt += effect.times * wounds.dealt;
        totals.taken += effect.times * wounds.taken;
      }
      effect.times = 0;
    }
    for (const position of this.positions) {
      if (position.visits > 0) for (const row of position.rows) fired[row] += position.visits;
      position.visits = 0;
    }
  }

  private slotFor(key: number): number {
    const { slots } = this;
    for (let slot = Math.imul(key, 0x9e3779b9) >>> (32 - SLOT_BITS); ; slot = (slot + 1) & (slots.length - 1)) {
      const found = slots[slot];
      if (found === null || found.key === key) return slot;
    }
  }

  private add(key: number): Position {
    this.arrange(key);
    const position = new Position(key | 0, presentCount[PARTY], presentCount[OPPONENTS], this.otherReach());
    if (presentCount[PARTY] > 0 && presentCount[OPPONENTS] > 0) this.chart(position);
    this.positions.push(position);
    this.slots[this.slotFor(key)] = position;
    return position;
  }

  /** An assist changes the odds of another's action, so a round that has one is not charted. */
  private chart(position: Position): void {
    const { table } = this.match;
    const present = [...presentOn(PARTY), ...presentOn(OPPONENTS)];
    table.briefing.update();
    table.declare(true);
    const clashes = (anyoneIs[0] & DOING.assisting) === 0 ? this.clashes.among(present) : null;
    const rows = present.map((member) => table.seatOf(member).followed);
    if (clashes) position.chart(new Plan(present), rows, clashes);
  }

  /** Plays the clash with the dice as they stand. */
  private effectOf({ key, plan }: Position, { actors, targets }: Clash): Effect {
    const { challenge, match } = this;
    this.arrange(key);
    plan?.putOnBoard();
    challenge.collectTotals();
    for (const actor of actors) resolveAction(challenge, actor);
    const wounds = [
      ...actors.filter((actor) => dealt[actor] > 0).map((member) => ({ member, dealt: dealt[member], taken: 0 })),
      ...targets
        .filter((target) => woundsTakenBy(target) > 0)
        .map((member) => ({ member, dealt: 0, taken: woundsTakenBy(member) })),
    ];
    const effect = new Effect(
      (match.situation.key(1) - key) | 0,
      damage[OPPONENTS],
      damage[PARTY],
      this.lastingWounds(),
      wounds,
    );
    this.effects.push(effect);
    return effect;
  }

  /** The situation at the start of a round, with no wounds yet in the tallies. */
  private arrange(key: number): void {
    this.challenge.begin();
    damage[PARTY] = damage[OPPONENTS] = 0;
    this.match.situation.restore(key);
    this.challenge.rollCall();
  }

  private otherReach(): Reach | null {
    const reach = this.reach();
    const known = this.reaches.find((one) => one.every((total, type) => total === reach[type]));
    if (known === undefined) this.reaches.push(reach);
    return known === this.usualReach ? null : (known ?? reach);
  }

  /** By type, as far as it can matter. */
  private reach(): number[] {
    const { rules } = this.challenge;
    return this.worstWounds.map((worst, type) =>
      Math.max(NO_WOUND, Math.min(worst, aftermathReach(rules, PARTY, type))),
    );
  }

  private lastingWounds(): number {
    return treatWithinReach(this.challenge, PARTY, this.usualReach[0], this.usualReach[1]);
  }
}

function worstWoundsIn({ sides: [party, opponents], strikes }: Challenge): number[] {
  const worst = DAMAGE_TYPES.map(() => NO_WOUND);
  for (const { type, result } of party.flatMap(({ earlierWounds }) => earlierWounds)) {
    worst[DAMAGE_TYPES.indexOf(type)] = Math.max(worst[DAMAGE_TYPES.indexOf(type)], result);
  }
  for (const aimed of new Set(opponents.flatMap(({ weapons }) => weapons.map((weapon) => weapon.strikes)))) {
    for (const strike of aimed) {
      const odds = strikes.oddsOf(strike);
      if (odds.ways > 0) worst[odds.type] = Math.max(worst[odds.type], woundTotal(strike, 0));
    }
  }
  return worst;
}
