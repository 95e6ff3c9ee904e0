// Most of a trial has been seen before. The shortcut draws the trial's own dice, and looks up what the rules did when the
// counters that they consulted last stood so and the dice fell that way. A trial that it cannot follow is played in full.
import { ONGOING, WIN } from "../../../rules/setups.js";
import type { Counter } from "../../../rules/state.js";
import type { TrialDice } from "../../trial-dice.js";
import type { Grading } from "../grading.js";
import { LastingWounds } from "../lasting.js";
import type { Match } from "../match.js";
import type { Journal } from "./journal.js";
import { type Leg, type Plan, Plans } from "./plans.js";
import { AT_NEW_LEGS, AT_NEW_PLAN, AT_NEW_TABLE, answerIn, CANNOT_FOLLOW, Walk } from "./walk.js";

const AT_NEW_WIN = -6;

/** Learning a way costs about as much as playing a trial in full, so a short run learns little. */
const WAYS_LEARNED = { atFirst: 300, perDetour: 2, most: 1_000_000 };
const MOST_REACHES = 6;
/** Where this many more trials leave it than keep to it, it only slows them down. */
const MOST_EXCESS_DETOURS = 500;

export interface ShortcutOptions {
  /** With LastingWounds, each win's lasting injuries are counted. */
  grading: Grading;
  journal?: Journal;
  /** The counters that can start differently in each trial. The caller must then begin each trial itself. */
  varying?: readonly Counter[];
}

export class Shortcut {
  /** The party's lasting injuries, after a win. */
  lasting = 0;
  isWorthTrying: boolean;
  private plans: Plans;
  private readonly walk: Walk;
  private readonly countsLasting: boolean;
  private readonly varying: readonly Counter[] | null;
  private waysAllowed: number = WAYS_LEARNED.atFirst;
  private excessDetours = 0;
  private needsReset = true;

  constructor(
    private readonly match: Match,
    dice: TrialDice,
    { grading, journal, varying }: ShortcutOptions,
  ) {
    const { scenario, challenge } = match;
    // A witness has to be told each step, and custom code may look at anything.
    this.isWorthTrying =
      challenge.tabletop.witness === undefined && scenario.policies.every((policy) => "script" in policy);
    this.walk = new Walk(match, dice, journal ?? null);
    this.countsLasting = grading instanceof LastingWounds;
    this.varying = varying ?? null;
    this.plans = new Plans(match, grading, varying);
  }

  /** Leaves the counters as the trial ended. Answers ONGOING, and counts nothing, if it must be played in full. */
  play(): number {
    if (this.isWorthTrying === false) return ONGOING;
    if (this.varying !== null || this.needsReset === true) this.plans.takeStart(this.varying === null);
    this.needsReset = false;
    const outcome = this.walkToEnd(1);
    if (outcome < 0) return this.findAWay(outcome);
    if (this.excessDetours > 0) this.excessDetours--;
    return outcome;
  }

  settleUp(): void {
    this.plans.settleUp();
  }

  private walkToEnd(tick: number): number {
    const outcome = this.walk.through(this.plans, tick);
    if (outcome !== WIN || this.countsLasting === false) return outcome;
    const lasting = answerIn(this.plans.wins);
    if (lasting === null) return AT_NEW_WIN;
    if (lasting === false) return CANNOT_FOLLOW;
    this.lasting = lasting.stored;
    return outcome;
  }

  /** Takes back the walk, learns what it lacked, and walks again. */
  private findAWay(firstStop: number): number {
    this.waysAllowed += WAYS_LEARNED.perDetour;
    let stop = firstStop;
    for (; stop < 0; stop = this.walkToEnd(1)) {
      this.walkToEnd(-1);
      const isLost = stop === CANNOT_FOLLOW || this.plans.size > WAYS_LEARNED.most;
      if (isLost) this.isWorthTrying = ++this.excessDetours < MOST_EXCESS_DETOURS;
      if (isLost || this.plans.size > this.waysAllowed) {
        this.needsReset = true;
        return ONGOING;
      }
      this.learn(stop);
    }
    return stop;
  }

  private learn(stop: number): void {
    const { plans } = this;
    const { part, plan, leg } = this.walk;
    if (stop === AT_NEW_PLAN) plans.learnPlan(part);
    else if (stop === AT_NEW_LEGS) plans.learnLegs(part, plan as Plan);
    else if (stop === AT_NEW_TABLE) plans.learnTable(plan as Plan, leg as Leg);
    else {
      const lasting = plans.grading as LastingWounds;
      const reaches = plans.learnWin(lasting, lasting.reaches.length < MOST_REACHES);
      if (reaches === null) return;
      plans.settleUp();
      this.waysAllowed -= plans.size;
      this.plans = new Plans(this.match, new LastingWounds(this.match, [...lasting.reaches, reaches]));
      this.plans.takeStart(true);
    }
  }
}
