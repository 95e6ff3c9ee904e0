// Exact odds of a race between two tallies: every state's chance is carried forward one round at a time.
import { ONGOING } from "../../rules/setups.js";
import type { Budget } from "./budget.js";

/** Dropping states this unlikely ends the endless tail. All the steps allowed could lose 1e-10 in all. */
const NEGLIGIBLE = 1e-18;

/** One way in which a round can go. */
export interface Move {
  chance: number;
  /** The arrangement of the table that it leads to. They are numbered from 0, as they are found. */
  arrangement: number;
  /** What it adds to each tally. */
  successes: number;
  failures: number;
}

/** Where a race stands after `round` rounds. The tallies stop at their counts. */
export interface Standing {
  arrangement: number;
  successes: number;
  failures: number;
  round: number;
}

export interface Race {
  needed: { successes: number; failures: number };
  start: Standing;
  outcomeAt(standing: Standing): number;
  movesFrom(standing: Standing): readonly Move[];
}

export interface RaceWatcher {
  /** Told of each way in which the race ends. */
  end?(standing: Standing, outcome: number, chance: number): void;
  /** Told of each standing from which the race goes on. */
  pass?(standing: Standing, moves: readonly Move[], chance: number): void;
}

/** The chance of each state after one round, and which states have any. */
class Front {
  chances = new Float64Array(0);
  states: number[] = [];

  growTo(states: number): Float64Array<ArrayBuffer> {
    const larger = new Float64Array(states);
    larger.set(this.chances);
    this.chances = larger;
    return larger;
  }
}

export function solveRace(race: Race, budget: Budget, watcher: RaceWatcher): void {
  const { successes, failures } = race.needed;
  const row = failures + 1;
  const sheet = (successes + 1) * row;
  const standing = { ...race.start };
  let [now, next] = [new Front(), new Front()];

  const spread = (moves: readonly Move[], chance: number): void => {
    budget.spend(moves.length + 10);
    const { successes: scored, failures: suffered } = standing;
    let { chances } = next;
    // A small race is over before it is compiled, so this loop is kept plain for the interpreter.
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      const base = move.arrangement * sheet;
      if (base >= chances.length) {
        budget.allowStates(base + sheet);
        chances = next.growTo(2 * (base + sheet));
      }
      const state =
        base + Math.min(scored + move.successes, successes) * row + Math.min(suffered + move.failures, failures);
      if (chances[state] === 0) next.states.push(state);
      chances[state] += chance * move.chance;
    }
  };

  spread([{ chance: 1, arrangement: standing.arrangement, successes: 0, failures: 0 }], 1);
  for (; next.states.length > 0; standing.round++) {
    [now, next] = [next, now];
    next.states = [];
    for (const state of now.states) {
      const chance = now.chances[state];
      now.chances[state] = 0;
      standing.arrangement = (state / sheet) | 0;
      standing.successes = ((state % sheet) / row) | 0;
      standing.failures = state % row;
      const outcome = race.outcomeAt(standing);
      if (outcome !== ONGOING) {
        watcher.end?.(standing, outcome, chance);
      } else if (chance > NEGLIGIBLE) {
        const moves = race.movesFrom(standing);
        watcher.pass?.(standing, moves, chance);
        spread(moves, chance);
      }
    }
  }
}
