// Most of a trial has been seen before. The shortcut draws the trial's own dice, and looks up what the rules did when the
// counters that they consulted last stood so and the dice fell that way. A trial that it cannot follow is played in full.
import type { Ending } from "../../../rules/challenge/ending.js";
import { ONGOING, WIN } from "../../../rules/setups.js";
import type { Counter } from "../../../rules/state.js";
import type { Branch } from "../../learning/memo.js";
import { drawAt, originOfRound, type TrialDice } from "../../trial-dice.js";
import type { Match } from "../match.js";
import { type Leg, type Plan, Plans } from "./plans.js";
import type { StepTable } from "./step-table.js";

// How a walk can stop short.
const CANNOT_FOLLOW = -2;
const AT_NEW_PLAN = -3;
const AT_NEW_LEGS = -4;
const AT_NEW_TABLE = -5;
const AT_NEW_WIN = -6;

/** Learning a way costs about as much as playing a trial in full, so a short run learns little. */
const WAYS_LEARNED = { atFirst: 300, perTrial: 1, most: 1_000_000 };
const MOST_REACHES = 6;
/** Where this many more trials leave it than keep to it, it only slows them down. */
const MOST_EXCESS_DETOURS = 500;

export class Shortcut {
  /** The party's lasting injuries, after a win. */
  lasting = 0;
  isWorthTrying = true;
  private plans: Plans;
  private readonly ending: Ending;
  private readonly round: Counter;
  private readonly successes: Counter;
  private readonly failures: Counter;
  private waysAllowed: number = WAYS_LEARNED.atFirst;
  private excessDetours = 0;
  private needsReset = false;
  // Where the last walk stopped.
  private part = 0;
  private plan: Plan | null = null;
  private leg: Leg | null = null;

  constructor(
    private readonly match: Match,
    private readonly dice: TrialDice,
  ) {
    const { challenge } = match;
    this.ending = challenge.ending;
    this.round = challenge.round;
    this.successes = challenge.opponents.wounds;
    this.failures = challenge.party.wounds;
    challenge.begin();
    this.plans = new Plans(match, [match.reachesOf(challenge.party)]);
  }

  /** Leaves the counters as the trial ended. Answers ONGOING, and counts nothing, if it must be played in full. */
  play(): number {
    if (this.needsReset) this.plans.reset();
    this.needsReset = false;
    const outcome = this.walk(1);
    if (outcome < 0) return this.findAWay(outcome);
    if (this.excessDetours > 0) this.excessDetours--;
    return outcome;
  }

  settleUp(): void {
    this.plans.settleUp();
  }

  /** Takes back the walk, learns what it lacked, and walks again. */
  private findAWay(firstStop: number): number {
    this.waysAllowed += WAYS_LEARNED.perTrial;
    for (let stop = firstStop; stop < 0; stop = this.walk(1)) {
      this.walk(-1);
      const isFull = this.plans.size > WAYS_LEARNED.most;
      if (stop === CANNOT_FOLLOW || isFull) this.isWorthTrying = ++this.excessDetours < MOST_EXCESS_DETOURS;
      if (stop === CANNOT_FOLLOW || isFull || this.plans.size > this.waysAllowed) {
        this.needsReset = true;
        return ONGOING;
      }
      this.learn(stop);
    }
    return this.lastOutcome;
  }

  private lastOutcome = ONGOING;

  private learn(stop: number): void {
    const { plans, part, plan, leg } = this;
    if (stop === AT_NEW_PLAN) plans.learnPlan(part);
    else if (stop === AT_NEW_LEGS) plans.learnLegs(part, plan as Plan);
    else if (stop === AT_NEW_TABLE) plans.learnTable(plan as Plan, leg as Leg);
    else {
      const known = plans.lasting.reaches;
      const reaches = plans.learnWin(known.length < MOST_REACHES);
      if (reaches === null) return;
      plans.settleUp();
      this.waysAllowed -= plans.size;
      this.plans = new Plans(this.match, [...known, reaches]);
    }
  }

  /** `tick` is added to the count of everything that the trial passes through. Nothing is called from inside a round. */
  private walk(tick: number): number {
    const { plans, ending, round, successes, failures } = this;
    const { moving, starts, trees } = plans;
    const { origin, salt } = this.dice;
    for (let index = 0; index < moving.length; index++) moving[index].stored = starts[index];
    let roundOrigin = 0;
    let roundsOver = 0;
    for (let part = 0; ;) {
      const plan = answerIn(trees[part]);
      if (plan === null) return this.stopAt(AT_NEW_PLAN, part, null, null);
      const outcome = ending.outcome(
        roundsOver,
        successes.stored,
        failures.stored,
        plan.partyPresent,
        plan.opponentsPresent,
      );
      if (outcome !== ONGOING) return this.finish(outcome);
      if (part === 0) {
        round.stored = roundsOver + 1;
        roundOrigin = originOfRound(origin, salt, roundsOver + 1);
      }
      if (plan.first === false) return CANNOT_FOLLOW;
      if (plan.first === null) return this.stopAt(AT_NEW_LEGS, part, plan, null);
      plan.visits += tick;
      for (let leg: Leg | null = plan.first; leg !== null; leg = leg.next) {
        const table = answerIn(leg.tables);
        if (table === null) return this.stopAt(AT_NEW_TABLE, part, plan, leg);
        if (table === false) return CANNOT_FOLLOW;
        take(table, roundOrigin, salt, tick);
      }
      if (++part === trees.length) {
        part = 0;
        roundsOver++;
      }
    }
  }

  private finish(outcome: number): number {
    this.lastOutcome = outcome;
    if (outcome !== WIN) return outcome;
    const lasting = answerIn(this.plans.wins);
    if (lasting === null) return AT_NEW_WIN;
    if (lasting === false) return CANNOT_FOLLOW;
    this.lasting = lasting.stored;
    return outcome;
  }

  private stopAt(stop: number, part: number, plan: Plan | null, leg: Leg | null): number {
    this.part = part;
    this.plan = plan;
    this.leg = leg;
    return stop;
  }
}

/** `Branch.find` for trees that ask only about counters, with nobody watching. */
function answerIn<T>(tree: Branch<T>): T | null {
  let branch: Branch<T> | undefined = tree;
  while (branch.cell !== null) {
    branch = branch.byCount[Math.min((branch.cell as Counter).stored, branch.upTo)];
    if (branch === undefined) return null;
  }
  return branch.answer;
}

/** Has no branch on the dice, since a wrong guess costs the processor more than the rest of a blow. */
function take(table: StepTable, roundOrigin: number, salt: number, tick: number): void {
  let way = 0;
  for (let at = table.comparisons; at !== null; at = at.next) {
    const draw = drawAt(roundOrigin, salt, at.slot);
    const below = ((draw - at.first) >> 31) + ((draw - at.second) >> 31);
    way = (way + Math.imul(below + 2, at.stride)) | 0;
  }
  const { counters, amounts, times } = table;
  times[way] += tick;
  const row = Math.imul(way, counters.length);
  for (let index = 0; index < counters.length; index++) counters[index].stored += amounts[row + index];
}
