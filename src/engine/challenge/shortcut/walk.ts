// One trial's way through what has been learned. Nothing here branches on a die before the trial ends, since a wrong
// guess costs the processor more than a whole blow.
import type { Ending } from "../../../rules/challenge/ending.js";
import { ONGOING } from "../../../rules/setups.js";
import type { Counter } from "../../../rules/state.js";
import type { Branch } from "../../learning/memo.js";
import { drawAt, originOfRound, type TrialDice } from "../../trial-dice.js";
import type { Match } from "../match.js";
import type { Journal } from "./journal.js";
import type { Leg, Plan, Plans } from "./plans.js";
import { CHANGES, FIRST_AMOUNT, type Pair, TIMES } from "./step-table.js";

// How a walk can stop short.
export const CANNOT_FOLLOW = -2;
export const AT_NEW_PLAN = -3;
export const AT_NEW_LEGS = -4;
export const AT_NEW_TABLE = -5;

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
    const { ending, round, successes, failures, journal } = this;
    const { moving, starts, trees, consulted } = plans;
    const { origin, salt } = this.dice;
    const parts = trees.length;
    for (let index = 0; index < moving.length; index++) moving[index].stored = starts[index];
    journal?.clear();
    // A plan stands until a counter changes that some plan depends on. The round is the first counter to get a bit.
    const roundBit = 1;
    let plan = answerIn(trees[0]);
    let roundOrigin = 0;
    let roundsOver = 0;
    for (let part = 0; ;) {
      if (plan === null) return this.stopAt(AT_NEW_PLAN, part, null, null);
      const { partyPresent, opponentsPresent, first } = plan;
      if (journal !== null) journal.addStanding(successes.stored, failures.stored, partyPresent, opponentsPresent);
      const outcome = ending.outcome(roundsOver, successes.stored, failures.stored, partyPresent, opponentsPresent);
      if (outcome !== ONGOING) return outcome;
      if (part === 0) {
        round.stored = roundsOver + 1;
        roundOrigin = originOfRound(origin, salt, roundsOver + 1);
      }
      if (first === null) return plan.isFixed ? this.stopAt(AT_NEW_LEGS, part, plan, null) : CANNOT_FOLLOW;
      plan.visits = (plan.visits + tick) | 0;
      let changes = roundBit;
      for (let leg: Leg | null = first; leg !== null; leg = leg.next) {
        const table = leg.only !== null ? leg.only : answerIn(leg.tables);
        if (table === null) return this.stopAt(AT_NEW_TABLE, part, plan, leg);
        if (table === false) return CANNOT_FOLLOW;
        const { rows } = table;
        const way = wayOf(table.pairs, roundOrigin, salt);
        let at = Math.imul(way, table.width);
        rows[at + TIMES] += tick;
        changes |= rows[at + CHANGES];
        at += FIRST_AMOUNT;
        for (let write = table.writes; write !== null; write = write.next) {
          write.counter.stored = (write.counter.stored + rows[at++]) | 0;
        }
        if (journal !== null) journal.addWounds(table.paths[way].wounds, roundOrigin, salt);
      }
      if (++part === parts) {
        part = 0;
        roundsOver++;
      }
      if (parts > 1 || (changes & consulted) !== 0) plan = answerIn(trees[part]);
    }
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

/** `>> 31` gives -1 for a draw that is below a cutoff, and 0 for one that is not. */
function wayOf(pairs: Pair | null, roundOrigin: number, salt: number): number {
  let way = 0;
  for (let pair = pairs; pair !== null; pair = pair.next) {
    const first = drawAt(roundOrigin, salt, pair.offset);
    const second = drawAt(roundOrigin, salt, pair.secondOffset);
    const firstPassed = 2 + ((first - pair.low) >> 31) + ((first - pair.high) >> 31);
    const secondPassed = 2 + ((second - pair.secondLow) >> 31) + ((second - pair.secondHigh) >> 31);
    way = (way + Math.imul(firstPassed, pair.stride) + Math.imul(secondPassed, pair.secondStride)) | 0;
  }
  return way;
}
