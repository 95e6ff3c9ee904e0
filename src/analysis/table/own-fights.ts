// The designer's own scenarios as goals for a table.

import { simulate } from "../../engine/simulate.js";
import type { Ruleset } from "../../rules/ruleset.js";
import type { ChallengeScenario, Expectations, Scenario } from "../../scenario/scenario.js";
import { Z95 } from "../../stats/intervals.js";
import { observedIn } from "../gate/figures.js";
import { againstIntent, type FigureCheck } from "../gate/verdicts.js";
import type { Surveyor } from "../grid/survey.js";
import { roundsExpected } from "../tune/target.js";
import { SOLVER_STEPS } from "./casts.js";
import type { Wanted } from "./goals.js";

/** Enough to show that something never happens. */
const CONFIRMING_TRIALS = 50_000;

export type OwnFight = ChallengeScenario & { expect: Expectations };

/** Undefined for a scenario that a table can be fitted to. */
export function whyPassedOver(scenario: Scenario): string | undefined {
  if (scenario.kind !== "challenge") return "it is not a challenge";
  if (scenario.successes !== null && scenario.failures !== null) return "it sets both of its counts by hand";
  const { rates, rounds } = wantedBy(scenario.expect ?? { outcomes: {} });
  return Object.keys(rates).length === 0 && !rounds ? "it has no `expect`" : undefined;
}

export const wantedBy = (expect: Expectations): Wanted => ({ rates: expect.outcomes, rounds: roundsExpected(expect) });

/** Each expectation, judged by an ordinary run under the fitted tables. */
export async function confirm(
  fight: OwnFight,
  tables: Partial<Ruleset["counts"]>,
  { options, rules: watch }: Surveyor,
): Promise<FigureCheck[]> {
  const { method = "auto", trials = CONFIRMING_TRIALS, seed, workforce, signal } = options;
  const scenario = { ...fight, rules: { ...fight.rules, counts: { ...fight.rules.counts, ...tables } } };
  const result = await simulate(scenario, {
    method,
    trials,
    steps: SOLVER_STEPS,
    seed,
    workforce,
    signal,
    inDetail: false,
  });
  signal?.throwIfAborted();
  watch.noteResult(scenario, result);
  return againstIntent(fight.expect, observedIn(result), { pass: Z95, fail: Z95 });
}
