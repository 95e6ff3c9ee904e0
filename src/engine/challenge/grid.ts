// Every pair of counts up to a challenge's own, from one pass. Where no policy reads the counts, a challenge with
// smaller ones goes the same way and only stops sooner.
import { asksAbout } from "../../policy/traits.js";
import { outcomeIfBothBeaten } from "../../rules/challenge/ending.js";
import { anyHouseRuleReads } from "../../rules/house/reading.js";
import { type Needed, neededIn, ONGOING, OUTCOMES, type Outcome } from "../../rules/setups.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import type { Estimator, Spread } from "../../stats/intervals.js";
import type { Rate } from "../../stats/result.js";
import { drain, type Figures } from "../../stats/tally.js";
import { type Budget, Unsolvable } from "../exact/budget.js";
import { clockAfter, type Move, type Standing, solveRace } from "../exact/race.js";
import type { Game, Surroundings } from "../game.js";
import type { TrialDice } from "../trial-dice.js";
import { NO_GRADING } from "./grading.js";
import { Match } from "./match.js";
import { Journal } from "./shortcut/journal.js";
import { Shortcut } from "./shortcut/shortcut.js";
import { solvableMatch, Transitions } from "./transitions.js";

/** Recovery does not read the counts, but it lets a tally fall, which an exact pass over the grid cannot follow. */
export function ignoresCounts({ policies, rules }: ChallengeScenario): boolean {
  const recovers = Object.values(rules.house ?? {}).some(
    (rule) => "after" in rule && [rule.do, rule.pass, rule.fail].includes("recover"),
  );
  const houseReadsCounts = anyHouseRuleReads(rules, /^(side|enemy)\.(count|margin)$/);
  return !recovers && !houseReadsCounts && !policies.some((policy) => asksAbout(policy, "counts"));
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
  private readonly dice: TrialDice;
  private readonly grid: Grid;
  private readonly journal = new Journal();
  private readonly shortcut: Shortcut;

  constructor(scenario: ChallengeScenario, { dice, custom }: Surroundings) {
    this.match = new Match(scenario, custom);
    this.dice = dice;
    this.shortcut = new Shortcut(this.match, dice, { grading: NO_GRADING, journal: this.journal });
    this.grid = new Grid(neededIn(scenario));
  }

  play(): number {
    const { challenge } = this.match;
    const walked = this.shortcut.play();
    const outcome = walked === ONGOING ? this.playInFull() : walked;
    this.rounds = challenge.round.stored;
    this.enter(this.journal.standings, challenge.parts.length);
    return outcome;
  }

  drainInto(figures: Figures): void {
    this.grid.drainInto(figures);
    this.shortcut.settleUp();
    this.match.drainInto({ counts: {}, firsts: {} });
  }

  private playInFull(): number {
    const { challenge, players } = this.match;
    this.journal.clear();
    challenge.begin();
    this.noteStanding();
    return challenge.playOut(this.dice, players, this.noteStanding);
  }

  private readonly noteStanding = (): void => {
    const { party, opponents } = this.match.challenge;
    this.journal.addStanding(
      opponents.wounds.stored,
      party.wounds.stored,
      party.present.stored.length,
      opponents.present.stored.length,
    );
  };

  private enter(standings: readonly number[], parts: number): void {
    const { grid } = this;
    const { needed } = this.match.challenge;
    // The highest so far.
    let successes = 0;
    let failures = 0;
    for (let at = 0, played = 0; at < standings.length; at += 4, played++) {
      if (played > 0 && (played - 1) % parts === 0) grid.play(successes, failures, (played - 1) / parts + 1, 1);
      const mostSuccesses = Math.max(successes, reach(standings[at], standings[at + 3], needed.successes));
      const mostFailures = Math.max(failures, reach(standings[at + 1], standings[at + 2], needed.failures));
      grid.rise(successes, failures, mostSuccesses, mostFailures, 1);
      successes = mostSuccesses;
      failures = mostFailures;
    }
  }
}

const STEPS_PER_PASSAGE = 10;

export function solveGrid(scenario: ChallengeScenario, budget: Budget): Figures {
  const graph = new Transitions(solvableMatch(scenario), budget);
  const { needed } = graph;
  return graph.explore(() => {
    const grid = new Grid(needed);
    const rise = (from: Needed, to: Standing, chance: number): void => {
      if (to.successes < from.successes || to.failures < from.failures) throw new Unsolvable("a tally can fall");
      const present = graph.presentAt(to);
      const successes = reach(to.successes, present[1], needed.successes);
      grid.rise(from.successes, from.failures, successes, reach(to.failures, present[0], needed.failures), chance);
    };
    const start = graph.start();
    rise({ successes: 0, failures: 0 }, start, 1);
    // Many rounds pass through each state, and what its moves add to the grid is the same in all of them.
    const passages = new Map<readonly Move[], Map<number, { from: Standing; chance: number }>>();
    solveRace(graph, start, budget, {
      pass(standing, moves, chance) {
        const { successes, failures, round, part } = standing;
        budget.spend(STEPS_PER_PASSAGE);
        if (part === 0) grid.play(successes, failures, round + 1, chance);
        const alike = passages.get(moves) ?? new Map();
        const tallies = successes * (needed.failures + 1) + failures;
        const passage = alike.get(tallies) ?? { from: { ...standing }, chance: 0 };
        if (passage.chance === 0) passages.set(moves, alike.set(tallies, passage));
        passage.chance += chance;
      },
    });
    for (const [moves, alike] of passages) {
      budget.spend(3 * moves.length * alike.size);
      for (const { from, chance } of alike.values()) {
        const to = { ...from, ...clockAfter(from, graph.parts) };
        for (const move of moves) {
          to.arrangement = move.arrangement;
          to.successes = Math.min(from.successes + move.successes, needed.successes);
          to.failures = Math.min(from.failures + move.failures, needed.failures);
          rise(from, to, chance * move.chance);
        }
      }
    }
    const figures: Figures = { counts: {}, firsts: {} };
    grid.drainInto(figures);
    return figures;
  });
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
    const each = estimator.rates(ended.map((count) => (count < ROUNDING ? 0 : count)));
    const rates = OUTCOMES.challenge.map((name, i) => [name, each[i]]);
    return {
      successes: successes + 1,
      failures: failures + 1,
      outcomes: Object.fromEntries(rates),
      rounds: estimator.meanOfSums(rounds[cell], squares[cell]),
    };
  });
}
