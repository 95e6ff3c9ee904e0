// A challenge as a graph for the exact solver: where each standing can lead, and how likely that is. Exact odds, the grid
// of counts and best play all walk it. It is found by running the rules and the policies with the dice falling every way.
import { asksAbout, reacts } from "../../policy/traits.js";
import type { Participant } from "../../rules/challenge/cast.js";
import type { Declarer } from "../../rules/challenge/challenge.js";
import type { Needed } from "../../rules/setups.js";
import { ANY_AMOUNT, type Cell, type Counter } from "../../rules/state.js";
import { quote } from "../../scenario/problems.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { type Arrangement, Arrangements } from "../exact/arrangements.js";
import { type Budget, Unsolvable } from "../exact/budget.js";
import { Midway, type Results, resultsOf } from "../exact/midway.js";
import type { Onward, Race, Standing } from "../exact/race.js";
import { EveryWay } from "../learning/every-way.js";
import { type Change, record } from "../learning/recorder.js";
import { Unfollowable } from "../learning/unfollowable.js";
import { type Grading, gradeEarlierWounds, NO_GRADING } from "./grading.js";
import { Match } from "./match.js";
import { Steps } from "./steps.js";

/** A move is kept, so this also bounds their memory. */
const STEPS_PER_MOVE = 40;
const STEPS_PER_GAIN = 4;
const STEPS_PER_LOOK_UP = 30;

/** Members who sit together and must be taken together, since what one declares bears on another. */
interface Circle {
  members: Participant[];
  openings: { chance: number; change: Change }[];
  consults: Set<Cell>;
}

/** Refuses at once what no exploring could follow. */
export function solvableMatch(scenario: ChallengeScenario): Match {
  for (const policy of scenario.policies) {
    const name = quote(policy.name);
    if (!("script" in policy)) throw new Unsolvable(`the policy ${name} is custom code`);
    if (!asksAbout(policy, "totals")) continue;
    throw new Unsolvable(
      `the policy ${name} ${reacts(policy) ? "reacts to what others declare" : "reads the totals of wounds"}`,
    );
  }
  return new Match(scenario);
}

function reasonFor({ what }: Unfollowable, { policies }: ChallengeScenario): string {
  const reacting = policies.find(reacts);
  if (what === "order" && reacting) return `the policy ${quote(reacting.name)} reacts to what others declare`;
  if (what === "order") return "more members assist one ally than can count, so the order of declaring matters";
  if (what === "removal") return "it matters which of a member's wounds is recovered from";
  return what === "totals" ? "a rule reads the totals of wounds" : "a rule changes what was declared";
}

export interface TransitionOptions {
  /** Counters to keep in every state, although no rule may consult them. */
  kept?: readonly Counter[];
  /** Its counters must be among those kept. */
  grading?: Grading & { counters: readonly Counter[] };
}

export class Transitions implements Race {
  readonly needed: Needed;
  readonly parts: number;
  readonly arrangements: Arrangements;
  private readonly steps: Steps<Results>;
  /** How many of the party are present, and how many of the opponents. */
  presentAt!: (standing: Standing) => [number, number];
  /** Under the scenario's own policies. */
  onwardFrom!: (standing: Standing) => Onward;
  private found: Onward[] = [];
  /** Those who have been found to belong in one circle with whoever sits before them. */
  private readonly joined = new Set<Participant>();

  constructor(
    readonly match: Match,
    private readonly budget: Budget,
    private readonly options: TransitionOptions = {},
  ) {
    const { needed, parts, round, party, opponents } = match.challenge;
    this.needed = needed;
    this.parts = parts.length;
    this.arrangements = new Arrangements({ round, successes: opponents.wounds, failures: party.wounds }, budget);
    for (const counter of options.kept ?? []) this.arrangements.reading(counter, ANY_AMOUNT);
    this.steps = new Steps(
      match,
      options.grading ?? NO_GRADING,
      () => budget,
      (paths) => resultsOf(paths, opponents.wounds, party.wounds),
    );
  }

  /**
   * Does some work on the graph. The work is started again, with all numbers of arrangements forgotten, whenever the
   * rules consult a counter that they had not before. Throws Unsolvable for what cannot be followed.
   */
  explore<T>(work: () => T): T {
    const { state, party, opponents } = this.match.challenge;
    try {
      return this.arrangements.untilSettled(() => {
        state.watcher = null;
        this.found = [];
        this.presentAt = this.remembering((standing) =>
          this.lookAt(standing, () => [party.present.value.length, opponents.present.value.length]),
        );
        this.onwardFrom = this.remembering((standing) => {
          const onward = this.play(standing, this.match.players);
          this.found.push(onward);
          return onward;
        });
        return work();
      });
    } catch (error) {
      throw error instanceof Unfollowable ? new Unsolvable(reasonFor(error, this.match.scenario)) : error;
    } finally {
      state.watcher = null;
    }
  }

  start(earlierWoundsOf?: Parameters<Match["challenge"]["begin"]>[0]): Standing {
    const { challenge } = this.match;
    const { grading } = this.options;
    challenge.begin(earlierWoundsOf);
    if (grading) gradeEarlierWounds(grading, grading.counters);
    const [successes, failures] = [challenge.opponents.wounds.stored, challenge.party.wounds.stored];
    return { arrangement: this.arrangements.current().number, successes, failures, round: 0, part: 0 };
  }

  outcomeAt(standing: Standing): number {
    const present = this.presentAt(standing);
    const { round, part, successes, failures } = standing;
    return this.match.challenge.ending.outcome(
      part === 0 ? round : round - 1,
      successes,
      failures,
      present[0],
      present[1],
    );
  }

  /** Within one try of `explore`. */
  remembering<T>(answerAt: (standing: Standing) => T): (standing: Standing) => T {
    return this.arrangements.remembering(this.needed, answerAt);
  }

  /** Sets the challenge out as it stands, after the roll call, and asks something of it. What that consults joins the key. */
  lookAt<T>(standing: Standing, ask: () => T): T {
    const { challenge } = this.match;
    this.budget.spend(STEPS_PER_LOOK_UP + 10 * challenge.everyone.length);
    this.arrangements.restore(standing);
    challenge.state.watcher = this.arrangements;
    challenge.takeStock();
    const answer = ask();
    challenge.state.watcher = null;
    this.arrangements.confirm();
    return answer;
  }

  /** The next part of the round, with anybody's declarations. `declarer` may be asked about a few members at a time. */
  play(standing: Standing, declarer: Declarer): Onward {
    const { challenge } = this.match;
    return this.lookAt(standing, () => {
      if (standing.part === 0) challenge.startRound();
      const start = this.arrangements.all[standing.arrangement];
      for (;;) {
        this.arrangements.setCounters(start);
        const circles = this.circlesFor(standing.part, declarer);
        if (this.joinAny(circles)) continue;
        const statistics = new Map<Counter, number>();
        const end = circles.reduce(
          (before, circle) => this.through(before, standing.part, circle, statistics),
          Midway.at(start),
        );
        if (this.joinAny(circles)) continue;
        const moves = end.moves();
        this.budget.spend(moves.length * STEPS_PER_MOVE);
        return { moves, statistics, visits: 0 };
      }
    });
  }

  /** Adds to the statistics what happened on every visit to every standing. */
  settleUp(): void {
    for (const { statistics, visits } of this.found) {
      for (const [counter, amount] of statistics) counter.stored += amount * visits;
    }
  }

  /** Everyone is one circle, unless luck has a say in the declarations: its ways would then multiply. */
  private circlesFor(part: number, declarer: Declarer): Circle[] {
    const { party, opponents, everyone } = this.match.challenge;
    const present = [...party.present.value, ...opponents.present.value];
    const whole = this.open(part, present, declarer, true);
    if (whole) return [whole];
    const groups: Participant[][] = [];
    for (const member of everyone) {
      if (groups.length === 0 || !this.joined.has(member)) groups.push([]);
      if (member.isPresent.stored) groups[groups.length - 1].push(member);
    }
    return groups.flatMap((members) => (members.length > 0 && this.open(part, members, declarer, false)) || []);
  }

  private open(part: number, members: Participant[], declarer: Declarer, onlyIfCertain: boolean): Circle | null {
    const { challenge } = this.match;
    const dice = new EveryWay(this.budget, 6 * members.length);
    const [party, opponents] = [challenge.party, challenge.opponents].map((side) =>
      members.filter((one) => one.side === side),
    );
    const play = (): void => challenge.parts[part].open(party, opponents, dice, declarer);
    return record(challenge.state, (recorder) => {
      const openings: Circle["openings"] = [];
      if (onlyIfCertain) {
        this.budget.spend(60 * members.length);
        play();
        if (dice.draws.length > 0) return null;
        openings.push({ chance: 1, change: recorder.undo() });
      } else dice.explore(play, (chance) => openings.push({ chance, change: recorder.undo() }));
      return { members, openings, consults: new Set(recorder.consulted.map(({ cell }) => cell)) };
    });
  }

  /** Joins any two circles, and all between them, if one consults what the other's declarations change. */
  private joinAny(circles: Circle[]): boolean {
    if (circles.length === 1) return false;
    const { everyone } = this.match.challenge;
    const before = this.joined.size;
    for (const circle of circles) {
      const changed = new Set(
        circle.openings.flatMap(({ change }) => [
          ...change.notes.map(({ cell }) => cell),
          ...change.additions.map(({ counter }) => counter),
        ]),
      );
      this.budget.spend(circles.length * changed.size);
      for (const other of circles) {
        if (other === circle || ![...changed].some((cell) => other.consults.has(cell))) continue;
        const seats = [circle, other].map(({ members }) => everyone.indexOf(members[0]));
        for (const member of everyone.slice(Math.min(...seats) + 1, Math.max(...seats) + 1)) this.joined.add(member);
      }
    }
    return this.joined.size > before;
  }

  /** Each way that the circle can open, followed by its members' steps. */
  private through(before: Midway, part: number, circle: Circle, statistics: Map<Counter, number>): Midway {
    const { party, opponents } = this.match.challenge;
    const merged = new Midway();
    for (const { chance, change } of circle.openings) {
      const blanks = change.notes.map(({ cell }) => cell.stored);
      for (const { cell, value } of change.notes) cell.stored = value;
      const opening = resultsOf([{ chance: 1, additions: change.additions }], opponents.wounds, party.wounds);
      let midway = this.step(before, () => opening, chance, statistics, circle);
      for (const member of circle.members) {
        const memo = this.steps.of(part, [member]);
        midway = this.step(midway, () => memo.get(), chance, statistics, circle);
      }
      for (const [index, { cell }] of change.notes.entries()) cell.stored = blanks[index];
      if (circle.openings.length === 1) return midway;
      for (const [arrangement, gains] of midway.chances) merged.add(arrangement, gains, 0, chance);
    }
    return merged;
  }

  private step(
    before: Midway,
    resultsNow: () => Results,
    weight: number,
    statistics: Map<Counter, number>,
    circle: Circle,
  ): Midway {
    const { arrangements } = this;
    const { party, opponents } = this.match.challenge;
    const after = new Midway();
    before.chances.forEach((gains: Map<number, number>, arrangement: Arrangement) => {
      arrangements.listener = (cell) => {
        circle.consults.add(cell);
        const isTally = cell === party.wounds || cell === opponents.wounds;
        if (isTally && (gains.size > 1 || !gains.has(0))) throw new Unsolvable("a rule reads the tallies in mid-round");
      };
      arrangements.setCounters(arrangement);
      const results = resultsNow();
      arrangements.listener = null;
      this.budget.spend(STEPS_PER_LOOK_UP + results.ways.length * gains.size * STEPS_PER_GAIN);
      for (const { chance, gain, additions } of results.ways) {
        after.add(arrangements.after(arrangement, additions), gains, gain, chance);
      }
      let share = 0;
      for (const chance of gains.values()) share += chance * weight;
      results.statistics.forEach((amount, counter) => {
        statistics.set(counter, (statistics.get(counter) ?? 0) + amount * share);
      });
    });
    return after;
  }
}
