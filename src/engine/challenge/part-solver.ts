// Every way in which one part of a round can go from one arrangement, put together from the learned steps.
import type { Participant } from "../../rules/challenge/cast.js";
import type { Declarer } from "../../rules/challenge/challenge.js";
import type { Cell, Counter } from "../../rules/state.js";
import type { Arrangement, Arrangements } from "../exact/arrangements.js";
import { type Budget, Unsolvable } from "../exact/budget.js";
import { Midway, type Results, resultsOf } from "../exact/midway.js";
import type { Move, Onward } from "../exact/race.js";
import { type Addition, lastsARound } from "../learning/recorder.js";
import { type Circle, Circles } from "./circles.js";
import type { Grading } from "./grading.js";
import type { Match } from "./match.js";
import { Steps } from "./steps.js";

/** A move is kept, so this also bounds their memory. */
const STEPS_PER_MOVE = 30;
const STEPS_PER_GAIN = 5;
const STEPS_PER_LOOK_UP = 40;

/** What is gathered on the way through some circles. */
interface Notes {
  statistics: Map<Counter, number>;
  consulted: Set<Cell>;
}

/** The opponents' half of a round, with what it depended on. */
export interface OpponentsHalf {
  moves: Move[];
  circles: Circle[];
  consultedBySteps: Set<Cell>;
}

export class PartSolver {
  private readonly steps: Steps<Results>;
  private readonly circles: Circles;
  private readonly tallies: Counter[];

  constructor(
    private readonly match: Match,
    private readonly arrangements: Arrangements,
    grading: Grading,
    private readonly budget: Budget,
  ) {
    const { challenge } = match;
    this.tallies = [challenge.opponents.wounds, challenge.party.wounds];
    this.circles = new Circles(challenge, budget);
    this.steps = new Steps(
      match,
      grading,
      () => budget,
      (paths) => this.resultsOf(paths),
    );
  }

  /** The challenge must be set out as it stands, with the arrangements watching. */
  solve(start: Arrangement, part: number, declarer: Declarer): Onward {
    for (;;) {
      this.arrangements.setCounters(start);
      const circles = this.circles.of(part, declarer);
      const onward = this.sidesApart(start, part, circles) ?? this.inOnePass(start, part, circles);
      if (!this.circles.joinAny(circles)) return onward;
    }
  }

  /** The first part of a round, with the party's steps left out. */
  solveOpponents(start: Arrangement, declarer: Declarer): OpponentsHalf {
    const { opponents } = this.match.challenge;
    for (;;) {
      this.arrangements.setCounters(start);
      const circles = this.circles.of(0, declarer);
      const notes: Notes = { statistics: new Map(), consulted: new Set() };
      const end = circles.reduce((before, circle) => {
        const members = circle.members.filter(({ side }) => side === opponents);
        return members.length === 0 ? before : this.through(before, 0, { ...circle, members }, members, notes);
      }, Midway.at(start));
      if (!this.circles.joinAny(circles)) return { moves: end.moves(), circles, consultedBySteps: notes.consulted };
    }
  }

  /** Far less work, where what the party does has no bearing on the opponents' steps. Null where it turns out to. */
  private sidesApart(start: Arrangement, part: number, circles: Circle[]): Onward | null {
    const { party, opponents } = this.match.challenge;
    const spansSides = ({ members }: Circle): boolean => members[0].side !== members[members.length - 1].side;
    const changesCounters = ({ change }: Circle["openings"][number]): boolean =>
      change.additions.some(({ counter }) => counter.lasts === "trial");
    if (
      circles.some(
        (circle) => spansSides(circle) && (circle.openings.length > 1 || changesCounters(circle.openings[0])),
      )
    )
      return null;
    const notes: Notes = { statistics: new Map(), consulted: new Set() };
    const [ours, theirs] = [party, opponents].map((side) => {
      notes.consulted = new Set();
      return circles.reduce((before, circle) => {
        const members = circle.members.filter((member) => member.side === side);
        return members.length === 0 ? before : this.through(before, part, circle, members, notes);
      }, Midway.at(start));
    });
    const changed = [...this.arrangements.changedIn(start, [...ours.chances.keys()]), ...this.tallies];
    if (changed.some((counter) => notes.consulted.has(counter))) return null;
    this.budget.spend(ours.size * theirs.size * STEPS_PER_MOVE);
    return onwardBy(
      ours.movesWith(theirs, (one, other) => this.arrangements.combined(start, one, other)),
      notes,
    );
  }

  private inOnePass(start: Arrangement, part: number, circles: Circle[]): Onward {
    const notes: Notes = { statistics: new Map(), consulted: new Set() };
    const end = circles.reduce(
      (before, circle) => this.through(before, part, circle, circle.members, notes),
      Midway.at(start),
    );
    this.budget.spend(end.size * STEPS_PER_MOVE);
    return onwardBy(end.moves(), notes);
  }

  /** Each way that the circle can open, followed by the steps of these members of it. */
  private through(before: Midway, part: number, circle: Circle, members: Participant[], notes: Notes): Midway {
    const memos = members.map((member) => this.steps.of(part, [member]));
    const merged = new Midway();
    for (const { chance, change } of circle.openings) {
      const blanks = change.notes.map(({ cell }) => cell.stored);
      for (const { cell, value } of change.notes) cell.stored = value;
      let midway =
        members[0] === circle.members[0] ? this.afterOpening(before, change.additions, chance, notes) : before;
      for (const memo of memos) midway = this.afterStep(midway, () => memo.get(), chance, circle, notes);
      for (const [index, { cell }] of change.notes.entries()) cell.stored = blanks[index];
      if (circle.openings.length === 1) return midway;
      for (const [arrangement, gains] of midway.chances) merged.add(arrangement, gains, 0, chance);
    }
    return merged;
  }

  private afterOpening(before: Midway, additions: Addition[], chance: number, { statistics }: Notes): Midway {
    for (const { counter, amount } of additions) {
      if (counter.lasts === "run") statistics.set(counter, (statistics.get(counter) ?? 0) + amount * chance);
    }
    if (additions.every(({ counter }) => counter.lasts === "run")) return before;
    const [way] = this.resultsOf([{ chance, additions }]).ways;
    const after = new Midway();
    for (const [arrangement, gains] of before.chances)
      after.add(this.arrangements.after(arrangement, way.additions), gains, way.gain, 1);
    return after;
  }

  private afterStep(before: Midway, resultsNow: () => Results, weight: number, circle: Circle, notes: Notes): Midway {
    const { arrangements } = this;
    const consulted = new Set<Cell>();
    const shares = new Map<Results, number>();
    const after = new Midway();
    let everywhere: Results | null = null;
    arrangements.consulted = consulted;
    before.chances.forEach((gains, arrangement) => {
      if (everywhere === null) arrangements.setCounters(arrangement);
      const results = everywhere ?? resultsNow();
      // A step that consults no counter goes the same way in every arrangement.
      if (shares.size === 0 && consulted.values().every(lastsARound)) everywhere = results;
      this.budget.spend(STEPS_PER_LOOK_UP + results.ways.length * gains.size * STEPS_PER_GAIN);
      for (const { chance, gain, additions } of results.ways)
        after.add(arrangements.after(arrangement, additions), gains, gain, chance);
      let share = shares.get(results) ?? 0;
      for (const chance of gains.values()) share += chance;
      shares.set(results, share);
    });
    arrangements.consulted = null;
    const hasGained = (gains: Map<number, number>): boolean => gains.size > 1 || !gains.has(0);
    if (this.tallies.some((tally) => consulted.has(tally)) && before.chances.values().some(hasGained)) {
      throw new Unsolvable("a rule reads the tallies in the middle of a round");
    }
    for (const cell of consulted) for (const set of [circle.consulted, notes.consulted]) set.add(cell);
    for (const [{ statistics }, share] of shares) {
      for (const [counter, amount] of statistics)
        notes.statistics.set(counter, (notes.statistics.get(counter) ?? 0) + amount * share * weight);
    }
    return after;
  }

  private resultsOf(paths: Parameters<typeof resultsOf>[0]): Results {
    return resultsOf(paths, this.tallies[0], this.tallies[1]);
  }
}

function onwardBy(moves: Move[], { statistics }: Notes): Onward {
  return { moves, statistics, visits: 0 };
}
