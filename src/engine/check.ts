import { Attempts, difficultyOf, outcomeOfAttempts, timePerAttempt } from "../rules/attempts.js";
import type { CheckScenario } from "../scenario/scenario.js";
import { describeEnding, ENDINGS, endingIndex } from "../stats/endings.js";
import { type Figures, Histogram } from "../stats/tally.js";
import { Arrangements } from "./exact/arrangements.js";
import type { Budget } from "./exact/budget.js";
import { Midway, type Results, resultsOf } from "./exact/midway.js";
import { type Onward, type Race, type Standing, settleUp, solveRace } from "./exact/race.js";
import type { Game, KindOfScenario, Surroundings } from "./game.js";
import { EveryWay } from "./learning/every-way.js";
import { record } from "./learning/recorder.js";
import { drainHouseRules } from "./statistics.js";
import type { TrialDice } from "./trial-dice.js";

export class CheckGame implements Game {
  rounds = 0;
  private readonly attempts: Attempts;
  private readonly dice: TrialDice;

  constructor(scenario: CheckScenario, { dice, witness }: Surroundings) {
    this.attempts = new Attempts(scenario, witness);
    this.dice = dice;
  }

  play(): number {
    const outcome = this.attempts.play(this.dice);
    this.rounds = this.attempts.round.stored;
    return outcome;
  }

  drainInto({ counts }: Figures): void {
    counts.houseRules = drainHouseRules(this.attempts);
  }
}

/** What the next attempt can do, as things stand. */
function resultsOfAttempt(attempts: Attempts, budget: Budget): Results {
  const dice = new EveryWay(budget);
  const paths: Parameters<typeof resultsOf>[0][number][] = [];
  attempts.round.stored++;
  record(attempts.state, (recorder) =>
    dice.explore(
      () => attempts.attempt(dice),
      (chance) => paths.push({ chance, additions: recorder.undo().additions }),
    ),
  );
  attempts.round.stored--;
  return resultsOf(paths, attempts.successes, attempts.failures);
}

function solveCheck(scenario: CheckScenario, budget: Budget): Figures {
  const attempts = new Attempts(scenario);
  const { state } = attempts;
  const arrangements = new Arrangements(attempts, budget);
  let found: Onward[] = [];
  const attemptFrom = (standing: Standing): Onward => {
    arrangements.restore(standing);
    state.watcher = arrangements;
    const { ways, statistics } = resultsOfAttempt(attempts, budget);
    state.watcher = null;
    const after = new Midway();
    for (const { chance, gain, additions } of ways) {
      after.add(arrangements.after(arrangements.all[standing.arrangement], additions), new Map([[0, 1]]), gain, chance);
    }
    arrangements.confirm();
    found.push({ moves: after.moves(), statistics, visits: 0 });
    return found[found.length - 1];
  };
  return arrangements.untilSettled(() => {
    found = [];
    const race: Race = {
      needed: scenario,
      parts: 1,
      outcomeAt: ({ successes, failures }) => outcomeOfAttempts(scenario, successes, failures),
      onwardFrom: arrangements.remembering(scenario, attemptFrom),
    };
    state.startTrial();
    const start = { arrangement: arrangements.current().number, successes: 0, failures: 0, round: 0, part: 0 };
    const endings = new Histogram();
    solveRace(race, start, budget, {
      end: ({ round }, outcome, chance) => endings.add(endingIndex(outcome, round), 0, chance),
    });
    settleUp(found);
    const figures: Figures = { counts: { houseRules: drainHouseRules(attempts) }, firsts: {} };
    endings.drainInto(figures, ENDINGS);
    return figures;
  });
}

export const checkKind: KindOfScenario<CheckScenario> = {
  prepare: (scenario, surroundings) => new CheckGame(scenario, surroundings),
  solve: solveCheck,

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
