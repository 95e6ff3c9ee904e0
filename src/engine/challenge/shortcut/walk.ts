// One trial's way through what has been learned. Nothing here branches on a die before the trial ends, since a wrong
// guess costs the processor more than a whole blow.
import type { Ending } from "../../../rules/challenge/ending.js";
import { ONGOING } from "../../../rules/setups.js";
import type { Counter } from "../../../rules/state.js";
import type { Branch } from "../../learning/memo.js";
import { drawAt, originOfRound, type TrialDice } from "../../trial-dice.js";
import type { Match } from "../match.js";
import type { Journal } from "./journal.js";
import { type Leg, type Plan, type Plans, ROUND_BIT } from "./plans.js";
import { CHANGES, FAILURES, type Ladder, type Pair, SUCCESSES } from "./step-table.js";

// How a walk can stop short.
export const CANNOT_FOLLOW = -2;
export const AT_NEW_PLAN = -3;
export const AT_NEW_LEGS = -4;
export const AT_NEW_TABLE = -5;

const EVERY_BIT = -1;

export class Walk {
  // Where it last stopped short.
  part = 0;
  plan: Plan | null = null;
  leg: Leg | null = null;
  private readonly ending: Ending;
  private readonly round: Counter;
  private readonly successes: Counter;
  private readonly failures: Counter;

  constructor(
    { challenge }: Match,
    private readonly dice: TrialDice,
    private readonly journal: Journal | null,
  ) {
    this.ending = challenge.ending;
    this.round = challenge.round;
    this.successes = challenge.opponents.wounds;
    this.failures = challenge.party.wounds;
  }

  /** Answers with the outcome, or with how it stopped short. `tick` is added to the count of all that it passes through. */
  through(plans: Plans, tick: number): number {
    const { ending, journal } = this;
    const { moving, starts, trees } = plans;
    const parts = trees.length;
    for (let index = 0; index < moving.length; index++) moving[index].stored = starts[index];
    if (journal !== null) journal.clear();
    // A plan stands until a counter changes that some plan depends on. A journal has an entry for every round.
    const endsPlan = parts > 1 || journal !== null ? EVERY_BIT : plans.consulted;
    for (let part = 0; ; part = part + 1 === parts ? 0 : part + 1) {
      const plan = answerIn(trees[part]);
      if (plan === null) return this.stopAt(AT_NEW_PLAN, part, null, null);
      const successes = this.successes.stored;
      const failures = this.failures.stored;
      if (journal !== null) journal.addStanding(successes, failures, plan.partyPresent, plan.opponentsPresent);
      const roundsOver = part === 0 ? this.round.stored : this.round.stored - 1;
      const outcome = ending.outcome(roundsOver, successes, failures, plan.partyPresent, plan.opponentsPresent);
      if (outcome !== ONGOING) return outcome;
      if (plan.first === null) return plan.isFixed ? this.stopAt(AT_NEW_LEGS, part, plan, null) : CANNOT_FOLLOW;
      const stop = this.follow(plan, part, roundsOver, endsPlan, tick);
      if (stop !== ONGOING) return stop;
    }
  }

  /** Round after round, for as long as the plan stands. The tallies are kept at hand, and written down when others need them. */
  private follow(plan: Plan, part: number, roundsOver: number, endsPlan: number, tick: number): number {
    const { ending, journal } = this;
    const { origin, salt } = this.dice;
    let round = roundsOver;
    let successes = this.successes.stored;
    let failures = this.failures.stored;
    let changes = ROUND_BIT;
    do {
      round = (round + 1) | 0;
      const roundOrigin = originOfRound(origin, salt, round);
      for (let leg = plan.first; leg !== null; leg = leg.next) {
        let table = leg.only;
        if (table === null) {
          this.writeDown(round, successes, failures);
          const found = answerIn(leg.tables);
          if (found === null) return this.stopAt(AT_NEW_TABLE, part, plan, leg);
          if (found === false) return CANNOT_FOLLOW;
          table = found;
        }
        const { rows } = table;
        let way = wayOf(table.pairs, roundOrigin, salt);
        if (table.ladders !== null) way = (way + climb(table.ladders, roundOrigin, salt)) | 0;
        let at = Math.imul(way, table.width);
        rows[at] = (rows[at] + tick) | 0;
        changes |= rows[(at + CHANGES) | 0];
        successes = (successes + rows[(at + SUCCESSES) | 0]) | 0;
        failures = (failures + rows[(at + FAILURES) | 0]) | 0;
        at = (at + FAILURES) | 0;
        for (let write = table.writes; write !== null; write = write.next) {
          at = (at + 1) | 0;
          write.counter.stored = (write.counter.stored + rows[at]) | 0;
        }
        if (journal !== null) journal.addWounds(table.paths[way].wounds, roundOrigin, salt);
      }
    } while ((changes & endsPlan) === 0 && ending.goesOn(round, successes, failures));
    plan.visits = (plan.visits + Math.imul(round - roundsOver, tick)) | 0;
    this.writeDown(round, successes, failures);
    return ONGOING;
  }

  private writeDown(round: number, successes: number, failures: number): void {
    this.round.stored = round;
    this.successes.stored = successes;
    this.failures.stored = failures;
  }

  private stopAt(stop: number, part: number, plan: Plan | null, leg: Leg | null): number {
    this.part = part;
    this.plan = plan;
    this.leg = leg;
    return stop;
  }
}

/** `Branch.find` for trees that ask only about counters, with nobody watching. */
export function answerIn<T>(tree: Branch<T>): T | null {
  let branch: Branch<T> | undefined = tree;
  while (branch.cell !== null) {
    branch = branch.byCount[Math.min((branch.cell as Counter).stored, branch.upTo)];
    if (branch === undefined) return null;
  }
  return branch.answer;
}

/** `>>> 31` gives 1 for a draw that is past a cutoff, and 0 for one that is not. */
function climb(ladders: Ladder, roundOrigin: number, salt: number): number {
  let way = 0;
  for (let ladder: Ladder | null = ladders; ladder !== null; ladder = ladder.next) {
    const draw = drawAt(roundOrigin, salt, ladder.offset);
    const lower = ((ladder.a - draw) >>> 31) + ((ladder.b - draw) >>> 31) + ((ladder.c - draw) >>> 31);
    const upper = ((ladder.d - draw) >>> 31) + ((ladder.e - draw) >>> 31) + ((ladder.f - draw) >>> 31);
    way = (way + Math.imul(lower + upper, ladder.stride)) | 0;
  }
  return way;
}

/** `>> 31` gives all bits for a draw that is past a cutoff, and none for one that is not. */
function wayOf(pairs: Pair | null, roundOrigin: number, salt: number): number {
  let way = 0;
  for (let pair = pairs; pair !== null; pair = pair.next) {
    const first = drawAt(roundOrigin, salt, pair.offset);
    const second = drawAt(roundOrigin, salt, pair.secondOffset);
    way =
      (way +
        (((pair.cutoff - first) >> 31) & pair.stride) +
        (((pair.secondCutoff - second) >> 31) & pair.secondStride)) |
      0;
  }
  return way;
}
