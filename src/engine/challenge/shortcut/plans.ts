// What the shortcut has learned, and how it learns more. Each tree asks only about counters that some step has been seen
// to change, since the rest stand as they did at the start of every trial.
import type { Participant } from "../../../rules/challenge/cast.js";
import type { Cell, Counter } from "../../../rules/state.js";
import { Budget, Unsolvable } from "../../exact/budget.js";
import { EveryWay } from "../../learning/every-way.js";
import { Branch, freshKeyOf, type Memo } from "../../learning/memo.js";
import { type Change, type Consulted, NO_CHANGE, record } from "../../learning/recorder.js";
import { Unfollowable } from "../../learning/unfollowable.js";
import { type Grading, gradeEarlierWounds } from "../grading.js";
import type { LastingWounds, Reaches } from "../lasting.js";
import type { Match } from "../match.js";
import { Steps } from "../steps.js";
import { StepTable } from "./step-table.js";

/** In a plan that is visited often, members' steps are looked up together while they can go at most this many ways. */
const USUAL_WAYS = 128;
const VISITS_TO_BE_BUSY = 4000;
/** For learning one table. */
const MOST_STEPS = 3_000_000;
/** About what learning a plan costs, in ways, for each member. */
const WAYS_PER_MEMBER = 2;

/** The round is the first counter to get a bit. */
export const ROUND_BIT = 1;

/** Some members' steps in one plan. */
export class Leg {
  readonly tables = new Branch<StepTable | false>();
  /** The table, if it depends on no counter. */
  only: StepTable | null = null;

  constructor(
    readonly memo: Memo<StepTable>,
    readonly next: Leg | null,
  ) {}
}

/** Who is present for a part of a round, and what they declare. */
export class Plan {
  /** Since the last settling up, and before it. */
  visits = 0;
  earlierVisits = 0;
  /** False if the part cannot be looked up. */
  isFixed = true;
  /** Null until a trial needs it. */
  first: Leg | null = null;

  constructor(
    readonly partyPresent: number,
    readonly opponentsPresent: number,
    readonly members: readonly Participant[],
    readonly opening: Change,
  ) {}
}

export class Plans {
  /** By part. */
  trees: Branch<Plan>[] = [];
  /** The count of lasting injuries, by how a win ends. False where none was kept. */
  wins = new Branch<Counter | false>();
  /** The counters that change in a trial, and what they hold at its start. */
  readonly moving: Counter[];
  readonly starts: number[] = [];
  /** Ways learned so far, which stands for both time and memory. */
  size = 0;
  /** Has a bit for each counter that a plan has depended on. */
  consulted = 0;
  private readonly bits = new Map<Counter, number>();
  private readonly steps: Steps<StepTable>;
  private readonly tables: StepTable[] = [];
  private readonly alike = new Map<string, Plan>();

  /** `varying` are the counters that can start differently in each trial. */
  constructor(
    private readonly match: Match,
    readonly grading: Grading,
    varying: readonly Counter[] = [],
  ) {
    this.moving = [match.challenge.round, ...varying];
    this.bitOf(match.challenge.round);
    this.steps = new Steps(
      match,
      grading,
      () => new Budget(MOST_STEPS),
      (paths) => {
        const table = new StepTable(
          paths,
          [match.challenge.opponents.wounds, match.challenge.party.wounds],
          this.bitOf,
        );
        this.size += table.ways;
        this.tables.push(table);
        return table;
      },
    );
    this.startAfresh();
  }

  /** Counters past the thirtieth share their bits with earlier ones, which costs only some needless look-ups. */
  readonly bitOf = (counter: Counter): number => {
    const bit = this.bits.get(counter) ?? 1 << (this.bits.size % 30);
    this.bits.set(counter, bit);
    return bit;
  };

  /** Takes the counters as they stand to be where each walk starts. */
  takeStart(beginsTrial: boolean): void {
    if (beginsTrial) this.match.challenge.begin();
    gradeEarlierWounds(this.grading);
    for (let index = 0; index < this.moving.length; index++) this.starts[index] = this.moving[index].stored;
  }

  /** For the counters as they stand. */
  learnPlan(part: number): void {
    const { challenge, players } = this.match;
    const { party, opponents, state } = challenge;
    state.clearRound();
    record(state, (recorder) => {
      challenge.takeStock();
      const counts = [party.present.value.length, opponents.present.value.length];
      const dice = new EveryWay();
      const isFollowed =
        !counts.includes(0) &&
        succeeds(() => {
          if (part === 0) challenge.startRound();
          challenge.parts[part].open(party.present.value, opponents.present.value, dice, players);
        });
      const members = [...party.present.value, ...opponents.present.value];
      const opening = recorder.undo();
      const isFixed =
        isFollowed &&
        dice.isCertain &&
        opening.listed.length + opening.shortened.length === 0 &&
        !recorder.listRead &&
        opening.additions.every(({ counter }) => counter === challenge.round || counter.lasts === "run");
      const key = `${part} ${counts} ${isFixed && freshKeyOf(opening)}`;
      const plan = this.alike.get(key) ?? new Plan(counts[0], counts[1], members, isFixed ? opening : NO_CHANGE);
      plan.isFixed &&= isFixed;
      this.alike.set(key, plan);
      this.size += WAYS_PER_MEMBER * challenge.everyone.length;
      const consulted = this.onlyMoving(recorder.consulted);
      for (const { cell } of consulted) this.consulted |= this.bitOf(cell as Counter);
      this.trees[part].insert(consulted, plan);
    });
  }

  /** Divides the plan's members into legs. */
  learnLegs(part: number, plan: Plan): void {
    this.declare(plan);
    const mostWays = plan.earlierVisits >= VISITS_TO_BE_BUSY ? USUAL_WAYS : 0;
    const legs: { members: Participant[]; ways: number }[] = [];
    const isFollowed = succeeds(() => {
      for (const member of plan.members) {
        const ways = this.steps.of(part, [member]).get().ways;
        const last = legs.at(-1);
        if (last && last.ways * ways <= mostWays)
          legs[legs.length - 1] = { members: [...last.members, member], ways: last.ways * ways };
        else legs.push({ members: [member], ways });
      }
    });
    plan.isFixed = isFollowed;
    if (!isFollowed) return;
    plan.first = legs.reduceRight<Leg | null>((next, { members }) => new Leg(this.steps.of(part, members), next), null);
  }

  /** For the counters as they stand. */
  learnTable(plan: Plan, leg: Leg): void {
    this.declare(plan);
    let table = false as StepTable | false;
    const consulted = record(this.match.challenge.state, (recorder) => {
      succeeds(() => {
        table = leg.memo.get();
      });
      return recorder.consulted;
    });
    this.size++;
    leg.tables.insert(this.onlyMoving(consulted), table);
    if (leg.tables.cell === null) leg.only = table || null;
    const newlyMoving = table === false ? [] : table.counters.filter((counter) => !this.moving.includes(counter));
    if (newlyMoving.length === 0) return;
    this.moving.push(...newlyMoving);
    this.starts.push(...newlyMoving.map(({ stored }) => stored));
    this.startAfresh();
  }

  /** Answers with the party's reaches if they are not yet counted for. */
  learnWin(lasting: LastingWounds, mayAddReaches: boolean): Reaches | null {
    const { challenge } = this.match;
    return record(challenge.state, (recorder) => {
      challenge.takeStock();
      const reaches = this.match.reachesOf(challenge.party);
      const counter = lasting.counterAt(reaches);
      if (!counter && mayAddReaches) return reaches;
      this.size += challenge.everyone.length;
      this.wins.insert(this.onlyMoving(recorder.consulted), !recorder.listRead && (counter ?? false));
      return null;
    });
  }

  /** Adds to the statistics all that has been looked up since the last time. */
  settleUp(): void {
    for (const table of this.tables) table.settleUp();
    for (const plan of this.alike.values()) {
      if (plan.visits === 0) continue;
      for (const { counter, amount } of plan.opening.additions) {
        if (counter.lasts === "run") counter.stored += amount * plan.visits;
      }
      // A plan that has just become busy is worth dividing into fewer legs.
      if (plan.earlierVisits < VISITS_TO_BE_BUSY && plan.earlierVisits + plan.visits >= VISITS_TO_BE_BUSY)
        plan.first = null;
      plan.earlierVisits += plan.visits;
      plan.visits = 0;
    }
  }

  /** The trees may have passed over a counter that is now known to move. The tables themselves still hold. */
  private startAfresh(): void {
    this.settleUp();
    this.alike.clear();
    this.trees = this.match.challenge.parts.map(() => new Branch());
    this.wins = new Branch();
  }

  private declare({ opening }: Plan): void {
    this.match.challenge.state.clearRound();
    for (const { cell, value } of opening.notes) cell.stored = value;
  }

  private onlyMoving(consulted: readonly Consulted[]): Consulted[] {
    return consulted.filter(({ cell }) => (this.moving as Cell[]).includes(cell));
  }
}

function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof Unfollowable || error instanceof Unsolvable) return false;
    throw error;
  }
}
