import { Check, difficultyOf, timePerAttempt } from "../rules/check.js";
import { ONGOING } from "../rules/setups.js";
import type { CheckScenario } from "../scenario/scenario.js";
import { describeEnding, ENDINGS, endingIndex } from "../stats/endings.js";
import { type Figures, Histogram } from "../stats/tally.js";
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

export const checkKind: KindOfScenario<CheckScenario> = {
  prepare: (scenario, surroundings) => new CheckGame(scenario, surroundings),

  solve(scenario, budget) {
    const dice = new EveryWay(budget);
    const check = new Check(scenario, dice);
    // Every attempt is like the first.
    const [fail, pass]: Move[] = [0, 1].map((n) => ({ chance: 0, arrangement: 0, successes: n, failures: 1 - n }));
    dice.explore(
      () => {
        check.begin();
        check.attempt();
      },
      (chance) => {
        (check.successes === 1 ? pass : fail).chance += chance;
      },
    );
    const moves = [fail, pass].filter((move) => move.chance > 0);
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
