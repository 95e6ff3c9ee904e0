// Exact odds of a race between two tallies: every state's chance is carried forward one round at a time.
import { ONGOING } from "../../rules/setups.js";
import type { Counter } from "../../rules/state.js";
import type { Budget } from "./budget.js";

/** Dropping states this unlikely ends the endless tail. All the steps allowed could lose 1e-10 in all. */
const NEGLIGIBLE = 1e-18;

/** One way in which a part of a round can go. */
export interface Move {
  chance: number;
  /** The arrangement of the table that it leads to. They are numbered from 0, as they are found. */
  arrangement: number;
  /** What it adds to each tally. */
  successes: number;
  failures: number;
}

/** All the ways on from one standing. */
export interface Onward {
  moves: readonly Move[];
  /** What is added to each statistic on the way, on average. */
  statistics: ReadonlyMap<Counter, number>;
  /** The chance of passing this way, summed over the rounds. `solveRace` adds to it. */
  visits: number;
}

/** Where a race stands. The tallies stop at their counts. */
export interface Standing {
  arrangement: number;
  successes: number;
  failures: number;
  /** How many rounds have begun. */
  round: number;
  /** The part of a round that comes next, from 0. */
  part: number;
}

export interface Race {
  needed: { successes: number; failures: number };
  /** In one round. */
  parts: number;
  outcomeAt(standing: Standing): number;
  onwardFrom(standing: Standing): Onward;
}

export interface RaceWatcher {
  /** Told of each way in which the race ends. */
  end?(standing: Standing, outcome: number, chance: number): void;
  /** Told of each standing from which the race goes on. */
  pass?(standing: Standing, moves: readonly Move[], chance: number): void;
}

/** Adds to the statistics what happened on every visit to these. */
export function settleUp(found: readonly Onward[]): void {
  for (const { statistics, visits } of found) {
    for (const [counter, amount] of statistics) counter.stored += amount * visits;
  }
}

/** The round and the part that follow these. */
export function clockAfter({ round, part }: Standing, parts: number): Pick<Standing, "round" | "part"> {
  return { round: part === 0 ? round + 1 : round, part: (part + 1) % parts };
}

/** The chance of each state after one part, and the first `size` of `states` are those that have any. */
class Front {
  chances = new Float64Array(0);
  readonly states: number[] = [];
  size = 0;

  makeRoomFor(states: number, budget: Budget): Float64Array<ArrayBuffer> {
    budget.allowStates(states);
    const larger = new Float64Array(2 * states);
    larger.set(this.chances);
    this.chances = larger;
    return larger;
  }
}

/** What carrying one state forward costs, beside its moves. */
const STEPS_PER_STATE = 10;

export function solveRace(race: Race, from: Standing, budget: Budget, watcher: RaceWatcher, chance = 1): void {
  const { arrangement, successes, failures } = from;
  const row = race.needed.failures + 1;
  const sheet = (race.needed.successes + 1) * row;
  let [now, next] = [new Front(), new Front()];
  const start =
    arrangement * sheet + Math.min(successes, race.needed.successes) * row + Math.min(failures, race.needed.failures);
  budget.spend(STEPS_PER_STATE + 1);
  now.makeRoomFor((arrangement + 1) * sheet, budget)[start] = chance;
  now.states[now.size++] = start;
  for (const standing = { ...from }; now.size > 0; Object.assign(standing, clockAfter(standing, race.parts))) {
    playPart(race, standing, now, next, budget, watcher);
    [now, next] = [next, now];
  }
}

/** Empties `now` into `next`. A small race is over before it is compiled, so this is kept plain for the interpreter. */
function playPart(race: Race, standing: Standing, now: Front, next: Front, budget: Budget, watcher: RaceWatcher): void {
  const { successes, failures } = race.needed;
  const row = failures + 1;
  const sheet = (successes + 1) * row;
  const { states } = next;
  let { chances } = next;
  let size = 0;
  for (let at = 0; at < now.size; at++) {
    const from = now.states[at];
    const chance = now.chances[from];
    now.chances[from] = 0;
    const arrangement = (from / sheet) | 0;
    const scored = ((from - arrangement * sheet) / row) | 0;
    const suffered = from - arrangement * sheet - scored * row;
    standing.arrangement = arrangement;
    standing.successes = scored;
    standing.failures = suffered;
    const outcome = race.outcomeAt(standing);
    if (outcome !== ONGOING) {
      watcher.end?.(standing, outcome, chance);
    } else if (chance > NEGLIGIBLE) {
      const onward = race.onwardFrom(standing);
      const { moves } = onward;
      onward.visits += chance;
      watcher.pass?.(standing, moves, chance);
      budget.spend(STEPS_PER_STATE + moves.length);
      for (let i = 0; i < moves.length; i++) {
        const move = moves[i];
        const base = move.arrangement * sheet;
        if (base >= chances.length) chances = next.makeRoomFor(base + sheet, budget);
        const to =
          base + Math.min(scored + move.successes, successes) * row + Math.min(suffered + move.failures, failures);
        if (chances[to] === 0) states[size++] = to;
        chances[to] += chance * move.chance;
      }
    }
  }
  next.size = size;
}
