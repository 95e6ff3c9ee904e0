// What the shortcut has learned, and how it learns more. Each tree asks only about counters that some step has been seen
// to change, since the rest stand as they did at the start of every trial.
import type { Participant } from "../../../rules/challenge/cast.js";
import type { Cell, Counter } from "../../../rules/state.js";
import { Budget, Unsolvable } from "../../exact/budget.js";
import { EveryWay } from "../../learning/every-way.js";
import { Branch, keyOf, type Memo } from "../../learning/memo.js";
import { type Change, type Consulted, NO_CHANGE, record } from "../../learning/recorder.js";
import { Unfollowable } from "../../learning/unfollowable.js";
import { gradeEarlierWounds } from "../grading.js";
import { LastingWounds, type Reaches } from "../lasting.js";
import type { Match } from "../match.js";
import { Steps } from "../steps.js";
import { StepTable } from "./step-table.js";

/** Members' steps are looked up together while they can go at most this many ways. */
const USUAL_WAYS = 64;
/** For learning one table. */
const MOST_STEPS = 3_000_000;
/** About what learning a plan costs, in ways, for each member. */
const WAYS_PER_MEMBER = 2;

/** Some members' steps in one plan. */
export class Leg {
  readonly tables = new Branch<StepTable | false>();

  constructor(
    readonly memo: Memo<StepTable>,
    readonly next: Leg | null,
  ) {}
}

/** Who is present for a part of a round, and what they declare. */
export class Plan {
  visits = 0;
  /** Null until a trial needs it. False if the part cannot be looked up. */
  first: Leg | null | false = null;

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
  starts: number[] = [];
  /** Ways learned so far, which stands for both time and memory. */
  size = 0;
  readonly lasting: LastingWounds;
  private readonly steps: Steps<StepTable>;
  private readonly tables: StepTable[] = [];
  private readonly alike = new Map<string, Plan>();

  constructor(
    private readonly match: Match,
    reaches: readonly Reaches[],
  ) {
    this.lasting = new LastingWounds(match, reaches);
    this.moving = [match.challenge.round];
    this.steps = new Steps(
      match,
      this.lasting,
      () => new Budget(MOST_STEPS),
      (paths) => {
        const table = new StepTable(paths);
        this.size += table.times.length;
        this.tables.push(table);
        return table;
      },
    );
    this.startAfresh();
  }

  /** Sets every counter as it is at the start of a trial. */
  reset(): void {
    this.match.challenge.begin();
    gradeEarlierWounds(this.lasting, this.lasting.counters);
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
      const key = `${part} ${counts} ${isFixed && keyOf(opening)}`;
      const plan = this.alike.get(key) ?? new Plan(counts[0], counts[1], members, isFixed ? opening : NO_CHANGE);
      if (!isFixed) plan.first = false;
      this.alike.set(key, plan);
      this.size += WAYS_PER_MEMBER * challenge.everyone.length;
      this.trees[part].insert(this.onlyMoving(recorder.consulted), plan);
    });
  }

  /** Divides the plan's members into legs. */
  learnLegs(part: number, plan: Plan): void {
    this.declare(plan);
    const legs: { members: Participant[]; ways: number }[] = [];
    const isFollowed = succeeds(() => {
      for (const member of plan.members) {
        const ways = this.steps.of(part, [member]).get().times.length;
        const last = legs.at(-1);
        if (last && last.ways * ways <= USUAL_WAYS)
          legs[legs.length - 1] = { members: [...last.members, member], ways: last.ways * ways };
        else legs.push({ members: [member], ways });
      }
    });
    plan.first =
      isFollowed &&
      legs.reduceRight<Leg | null>((next, { members }) => new Leg(this.steps.of(part, members), next), null);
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
    const newlyMoving = table === false ? [] : table.counters.filter((counter) => !this.moving.includes(counter));
    if (newlyMoving.length === 0) return;
    this.moving.push(...newlyMoving);
    this.startAfresh();
  }

  /** Answers with the party's reaches if they are not yet counted for. */
  learnWin(mayAddReaches: boolean): Reaches | null {
    const { challenge } = this.match;
    return record(challenge.state, (recorder) => {
      challenge.takeStock();
      const reaches = this.match.reachesOf(challenge.party);
      const counter = this.lasting.counterAt(reaches);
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
      for (const { counter, amount } of plan.opening.additions) {
        if (counter.lasts === "run") counter.stored += amount * plan.visits;
      }
      plan.visits = 0;
    }
  }

  /** The trees may have passed over a counter that is now known to move. The tables themselves still hold. */
  private startAfresh(): void {
    this.settleUp();
    this.alike.clear();
    this.trees = this.match.challenge.parts.map(() => new Branch());
    this.wins = new Branch();
    this.reset();
    this.starts = this.moving.map(({ stored }) => stored);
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
