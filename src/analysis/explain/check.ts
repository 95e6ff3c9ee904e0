import { chancesOfAttempt } from "../../engine/check.js";
import { Budget } from "../../engine/exact/budget.js";
import { difficultyOf, helpersIn, timePerAttempt } from "../../rules/check.js";
import { Die } from "../../rules/die.js";
import { type Circumstance, score } from "../../rules/member.js";
import { helpDifficulty } from "../../rules/roller.js";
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
  const die = new Die(rules.checks.die);
  const toHelp = helpDifficulty(rules.checks);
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
    helpers: helpersIn(scenario).map((helper) => ({
      name: helper.name,
      score: score(helper, skill),
      difficulty: toHelp,
      chance: die.chanceOfPassing(score(helper, skill), toHelp),
      bonus: rules.checks.helpers.bonus,
    })),
    chanceAlone: chanceOfOneAttempt({ ...scenario, helpers: [] }),
    chance: chanceOfOneAttempt(scenario),
    timePerAttempt: timePerAttempt(scenario),
  };
}

function chanceOfOneAttempt(scenario: CheckScenario): number {
  const [, passing] = chancesOfAttempt(scenario, new Budget(Number.POSITIVE_INFINITY));
  return passing;
}
