import { chanceThat } from "../../engine/learning/chance.js";
import { Attempts, difficultyOf, timePerAttempt } from "../../rules/attempts.js";
import { makeCheck } from "../../rules/check.js";
import { type Circumstance, score } from "../../rules/member.js";
import type { Needed } from "../../rules/setups.js";
import type { CheckScenario } from "../../scenario/scenario.js";

export interface CheckExplanation extends Pick<CheckScenario, "kind" | "skill" | "take"> {
  needed: Needed;
  who: string;
  score: number;
  die: string;
  /** `total` is after the circumstances. `against` is the opposing skill, if any. */
  difficulty: { base: number; against: string | null; modifiers: Circumstance[]; total: number };
  helpers: { name: string; score: number; difficulty: number; chance: number; bonus: number }[];
  /** Of passing one attempt, without the helpers and with them. */
  chanceAlone: number;
  chance: number;
  timePerAttempt: number;
}

export function explainCheck(scenario: CheckScenario): CheckExplanation {
  const { skill, take, successes, failures, modifiers, difficulty, party, rules } = scenario;
  const { helpers, state } = new Attempts(scenario);
  return {
    kind: "check",
    needed: { successes, failures },
    who: party[0].name,
    skill,
    score: score(party[0], skill),
    die: rules.checks.die,
    take,
    difficulty: {
      base: difficultyOf({ ...scenario, modifiers: [] }),
      against: typeof difficulty === "number" ? null : difficulty.against,
      modifiers,
      total: difficultyOf(scenario),
    },
    helpers: helpers.map(({ check }) => ({
      name: check.who.member.name,
      score: check.score,
      difficulty: check.difficulty,
      chance: chanceThat(state, (dice) => makeCheck(check, dice, 0).passed),
      bonus: rules.checks.helpers.bonus,
    })),
    chanceAlone: chanceOfOneAttempt({ ...scenario, helpers: [] }),
    chance: chanceOfOneAttempt(scenario),
    timePerAttempt: timePerAttempt(scenario),
  };
}

function chanceOfOneAttempt(scenario: CheckScenario): number {
  const attempts = new Attempts(scenario);
  return chanceThat(attempts.state, (dice) => {
    attempts.round.add(1);
    attempts.attempt(dice);
    return attempts.successes.isAtLeast(1);
  });
}
