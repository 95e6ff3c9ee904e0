import type { ChallengeScenario } from "../../scenario/scenario.js";
import type { KindOfScenario } from "../game.js";
import { ChallengeGame } from "./game.js";
import { solveChallenge } from "./solve.js";
import { summariseChallenge } from "./summary.js";

export const challengeKind: KindOfScenario<ChallengeScenario> = {
  prepare: (scenario, surroundings) => new ChallengeGame(scenario, surroundings),
  solve: solveChallenge,
  summarise: summariseChallenge,
};
