import type { ChallengeScenario } from "../../scenario/scenario.js";
import { ENDINGS, endingIndex } from "../../stats/endings.js";
import { type Figures, Histogram } from "../../stats/tally.js";
import { solveRace } from "../exact/race.js";
import type { KindOfScenario } from "../game.js";
import { Finishes } from "./finishes.js";
import { ChallengeGame } from "./game.js";
import { ChallengeRace } from "./race.js";
import { summariseChallenge } from "./summary.js";

export const challengeKind: KindOfScenario<ChallengeScenario> = {
  prepare: (scenario, surroundings) => new ChallengeGame(scenario, surroundings),

  solve(scenario, budget) {
    const race = new ChallengeRace(scenario, budget);
    const [endings, finishes] = [new Histogram(), new Finishes(race.needed)];
    solveRace(race, budget, {
      end({ round, successes, failures }, outcome, chance) {
        endings.add(endingIndex(outcome, round), 0, chance);
        finishes.record(outcome, successes, failures, 0, chance);
      },
    });
    const figures: Figures = { counts: {}, firsts: {} };
    endings.drainInto(figures, ENDINGS);
    finishes.drainInto(figures);
    return figures;
  },

  summarise: summariseChallenge,
};
