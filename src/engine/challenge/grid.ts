// Every pair of counts up to a challenge's own, from one pass. Where no policy reads the counts, a challenge with
// smaller ones goes the same way and only stops sooner.
import { readingsOf } from "../../policy/playbook.js";
import { board, OPPONENTS, PARTY } from "../../rules/challenge/board.js";
import { outcomeIfBothBeaten } from "../../rules/challenge/ending.js";
import { type Needed, neededIn, ONGOING, OUTCOMES, type Outcome } from "../../rules/setups.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import type { Estimator, Spread } from "../../stats/intervals.js";
import type { Rate } from "../../stats/result.js";
import { drain, type Figures } from "../../stats/tally.js";
import type { Budget } from "../exact/budget.js";
import { solveRace } from "../exact/race.js";
import type { Game, Surroundings } from "../game.js";
import { Match } from "./match.js";
import { ChallengeRace } from "./race.js";

const { count, damage, presentCount } = board;

export function ignoresCounts({ policies }: ChallengeScenario): boolean {
  return !policies.some((policy) => readingsOf(policy).includes("counts"));
}

const LAYERS = ["won", "lost", "both", "rounds", "squares"] as const;

/** Each layer is a table of differences, so that adding to a whole rectangle of cells changes four entries. */
class Grid {
  private readonly layers: Record<(typeof LAYERS)[number], Float64Array>;
  private readonly row: number;

  constructor(private readonly top: Needed) {
    this.row = top.failures + 1;
    const layer = (): Float64Array => new Float64Array((top.successes + 1) * this.row);
    this.layers = { won: layer(), lost: layer(), both: layer(), rounds: layer(), squares: layer() };
  }

  /** Round `round` is played in every cell that lies beyond these highest tallies so far. */
  play(successes: number, failures: number, round: number, weight: number): void {
    const corner = successes * this.row + failures;
    this.layers.rounds[corner] += weight;
    this.layers.squares[corner] += weight * (2 * round - 1);
  }

  /** The highest tallies so far rise, which ends the challenge in every cell that they pass. */
  rise(fromSuccesses: number, fromFailures: number, toSuccesses: number, toFailures: number, weight: number): void {
    const { layers, top } = this;
    const successes = Math.min(toSuccesses, top.successes);
    const failures = Math.min(toFailures, top.failures);
    this.add(layers.won, fromSuccesses, successes, failures, top.failures, weight);
    this.add(layers.lost, successes, top.successes, fromFailures, failures, weight);
    this.add(layers.both, fromSuccesses, successes, fromFailures, failures, weight);
  }

  drainInto({ counts }: Figures): void {
    for (const name of LAYERS) counts[name] = drain(this.layers[name]);
  }

  private add(layer: Float64Array, left: number, right: number, low: number, high: number, weight: number): void {
    if (left === right || low === high) return;
    layer[left * this.row + low] += weight;
    layer[left * this.row + high] -= weight;
    layer[right * this.row + low] -= weight;
    layer[right * this.row + high] += weight;
  }
}

/** A side with nobody present is beaten whatever its count. */
function reach(damage: number, present: number, count: number): number {
  return present === 0 ? count : damage;
}

export class GridGame implements Game {
  rounds = 0;
  private readonly match: Match;
  private readonly grid: Grid;

  constructor(scenario: ChallengeScenario, surroundings: Surroundings) {
    this.match = new Match(scenario, surroundings);
    this.grid = new Grid(neededIn(scenario));
  }

  play(): number {
    const { match, grid } = this;
    const { challenge } = match;
    let successes = 0;
    let failures = 0;
    challenge.begin();
    for (;;) {
      const mostSuccesses = Math.max(successes, reach(damage[OPPONENTS], presentCount[OPPONENTS], count[OPPONENTS]));
      const mostFailures = Math.max(failures, reach(damage[PARTY], presentCount[PARTY], count[PARTY]));
      grid.rise(successes, failures, mostSuccesses, mostFailures, 1);
      successes = mostSuccesses;
      failures = mostFailures;
      this.rounds = challenge.round;
      const outcome = challenge.outcome();
      if (outcome !== ONGOING) return outcome;
      match.playRound();
      grid.play(successes, failures, challenge.round, 1);
    }
  }

  drainInto(figures: Figures): void {
    this.grid.drainInto(figures);
  }
}

export function solveGrid(scenario: ChallengeScenario, budget: Budget): Figures {
  const race = new ChallengeRace(scenario, budget);
  const { needed, start } = race;
  const grid = new Grid(needed);
  const rise = (from: Needed, arrangement: number, round: number, gain: Needed, chance: number): void => {
    const [party, opponents] = race.presentAt(arrangement, round);
    const successes = reach(from.successes + gain.successes, opponents, needed.successes);
    const failures = reach(from.failures + gain.failures, party, needed.failures);
    grid.rise(from.successes, from.failures, successes, failures, chance);
  };
  rise({ successes: 0, failures: 0 }, start.arrangement, 0, start, 1);
  solveRace(race, budget, {
    pass(standing, moves, chance) {
      budget.spend(3 * moves.length);
      grid.play(standing.successes, standing.failures, standing.round + 1, chance);
      for (const move of moves) rise(standing, move.arrangement, standing.round + 1, move, chance * move.chance);
    },
  });
  const figures: Figures = { counts: {}, firsts: {} };
  grid.drainInto(figures);
  return figures;
}

export interface GridCell extends Needed {
  outcomes: Record<Outcome<"challenge">, Rate>;
  rounds: Spread;
}

/** Sums of differences leave an exact cell this far from a true zero. */
const ROUNDING = 1e-13;

/** By successes, then failures, each from 1 to the scenario's count. */
export function gridCells(scenario: ChallengeScenario, { counts }: Figures, estimator: Estimator): GridCell[] {
  const top = neededIn(scenario);
  const row = top.failures + 1;
  const [won, lost, both, rounds, squares] = LAYERS.map((name) => {
    const sums = Float64Array.from({ length: (top.successes + 1) * row }, (_, cell) => counts[name]?.[cell] ?? 0);
    for (let cell = 0; cell < sums.length; cell++) if (cell % row > 0) sums[cell] += sums[cell - 1];
    for (let cell = row; cell < sums.length; cell++) sums[cell] += sums[cell - row];
    return sums;
  });
  return Array.from({ length: top.successes * top.failures }, (_, index) => {
    const [successes, failures] = [Math.floor(index / top.failures), index % top.failures];
    const cell = successes * row + failures;
    const ended = [won[cell], lost[cell], 0, estimator.total - won[cell] - lost[cell] - both[cell]];
    ended[outcomeIfBothBeaten(scenario.rules)] += both[cell];
    const rates = OUTCOMES.challenge.map((name, i) => [name, estimator.rate(ended[i] < ROUNDING ? 0 : ended[i])]);
    return {
      successes: successes + 1,
      failures: failures + 1,
      outcomes: Object.fromEntries(rates),
      rounds: estimator.meanOfSums(rounds[cell], squares[cell]),
    };
  });
}
