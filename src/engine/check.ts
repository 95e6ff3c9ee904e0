import { Check, difficultyOf, timePerAttempt } from "../rules/check.js";
import { ONGOING } from "../rules/setups.js";
import type { CheckScenario } from "../scenario/scenario.js";
import { describeEnding, ENDINGS, endingIndex } from "../stats/endings.js";
import { type Figures, Histogram } from "../stats/tally.js";
import type { Budget } from "./exact/budget.js";
import { EveryWay } from "./exact/every-way.js";
import { type Move, type Race, solveRace } from "./exact/race.js";
import type { Game, KindOfScenario, Surroundings } from "./game.js";

export class CheckGame implements Game {
  rounds = 0;
  private readonly check: Check;

  constructor(scenario: CheckScenario, { dice, witness }: Surroundings) {
    this.check = new Check(scenario, dice, witness);
  }

  play(): number {
    const { check } = this;
    check.begin();
    while (check.outcome() === ONGOING) check.attempt();
    this.rounds = check.round;
    return check.outcome();
  }

  /** A check has no figures but its endings. */
  drainInto(): void {}
}

/** Of failing one attempt, and of passing it. Every attempt is like the first. */
export function chancesOfAttempt(scenario: CheckScenario, budget: Budget): number[] {
  const dice = new EveryWay(budget);
  const check = new Check(scenario, dice);
  const chances = [0, 0];
  dice.explore(
    () => {
      check.begin();
      check.attempt();
    },
    (chance) => {
      chances[check.successes] += chance;
    },
  );
  return chances;
}

export const checkKind: KindOfScenario<CheckScenario> = {
  prepare: (scenario, surroundings) => new CheckGame(scenario, surroundings),

  solve(scenario, budget) {
    const check = new Check(scenario, new EveryWay(budget));
    const moves = chancesOfAttempt(scenario, budget)
      .map((chance, successes): Move => ({ chance, arrangement: 0, successes, failures: 1 - successes }))
      .filter(({ chance }) => chance > 0);
    const race: Race = {
      needed: scenario,
      start: { arrangement: 0, successes: 0, failures: 0, round: 0 },
      outcomeAt: ({ successes, failures }) => Object.assign(check, { successes, failures }).outcome(),
      movesFrom: () => moves,
    };
    const endings = new Histogram();
    solveRace(race, budget, {
      end: ({ round }, outcome, chance) => endings.add(endingIndex(outcome, round), 0, chance),
    });
    const figures: Figures = { counts: {}, firsts: {} };
    endings.drainInto(figures, ENDINGS);
    return figures;
  },

  summarise(scenario, _figures, endings) {
    const { successes, failures } = scenario;
    const rounds = endings.rounds();
    const each = timePerAttempt(scenario);
    const describe: typeof describeEnding = (outcome, attempts) => describeEnding(outcome, attempts, "attempt");
    return {
      needed: { successes, failures },
      difficulty: difficultyOf(scenario),
      rounds,
      time: { mean: rounds.mean * each, low: rounds.low * each, high: rounds.high * each },
      // The longest race of checks is also the closest.
      notableTrials: [...endings.typical(describe), ...(successes + failures > 2 ? endings.longest(describe) : [])],
    };
  },
};
