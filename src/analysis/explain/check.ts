import { chanceThat } from "../../engine/learning/chance.js";
import { EveryWay } from "../../engine/learning/every-way.js";
import { record } from "../../engine/learning/recorder.js";
import { tidy } from "../../policy/forecaster.js";
import { Attempts, difficultyOf, timePerAttempt } from "../../rules/attempts.js";
import { makeCheck } from "../../rules/check.js";
import { type Circumstance, score } from "../../rules/member.js";
import type { Needed } from "../../rules/setups.js";
import type { CheckScenario } from "../../scenario/scenario.js";
import { type HouseDice, houseDiceOf } from "./house-dice.js";

export interface CheckExplanation extends Pick<CheckScenario, "kind" | "skill" | "take">, HouseDice {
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
  /** What the first attempt adds to each count, on average. House rules can make it count more than once. */
  perAttempt: Needed;
  timePerAttempt: number;
}

export function explainCheck(scenario: CheckScenario): CheckExplanation {
  const { skill, take, successes, failures, modifiers, difficulty, party, rules } = scenario;
  const { helpers, state, round } = new Attempts(scenario);
  round.add(1);
  return {
    kind: "check",
    needed: { successes, failures },
    who: party[0].name,
    skill,
    score: score(party[0], skill),
    die: rules.checks.die,
    ...houseDiceIn(scenario),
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
    chanceAlone: firstAttemptIn({ ...scenario, helpers: [] }).chance,
    ...firstAttemptIn(scenario),
    timePerAttempt: timePerAttempt(scenario),
  };
}

function firstAttemptIn(scenario: CheckScenario): Pick<CheckExplanation, "chance" | "perAttempt"> {
  const attempts = new Attempts(scenario);
  const { state, round, successes, failures } = attempts;
  const dice = new EveryWay();
  const sums = { chance: 0, successes: 0, failures: 0 };
  round.add(1);
  record(state, (recorder) =>
    dice.explore(
      () => attempts.attempt(dice),
      (chance) => {
        if (successes.value > 0) sums.chance += chance;
        sums.successes += chance * successes.value;
        sums.failures += chance * failures.value;
        recorder.undo();
      },
    ),
  );
  const perAttempt = { successes: tidy(sums.successes), failures: tidy(sums.failures) };
  return { chance: tidy(sums.chance), perAttempt };
}

/** Luck has no say in these, so any one attempt shows them. */
function houseDiceIn(scenario: CheckScenario): HouseDice {
  let found: HouseDice = {};
  const attempts = new Attempts(scenario, (event) => {
    if (event.type === "attempt") found = houseDiceOf(event.roll);
  });
  attempts.round.add(1);
  attempts.attempt(new EveryWay());
  return found;
}
