// The figures that every analysis gives for a scenario.

import { estimatorFor, summarise } from "../engine/kinds.js";
import type { Kind, Outcome } from "../rules/setups.js";
import type { Scenario } from "../scenario/scenario.js";
import { Endings } from "../stats/endings.js";
import { zFor } from "../stats/intervals.js";
import type { Mean, Method, Rate } from "../stats/result.js";
import type { Tally } from "../stats/tally.js";
import type { RuleWatch } from "./idle-rules.js";

/** Exact figures that differ by less than this differ only by rounding. */
export const ROUNDING = 1e-9;
/** How often an analysis may show anything as real, where there is only noise. */
const FALSE_ALARMS = 0.05;

export interface Odds {
  outcomes: Partial<Record<Outcome, Rate>>;
  /** In a check a round is one attempt. Stealth has none. */
  rounds?: Mean;
}

export function oddsOf(kind: Kind, method: Method, tally: Tally): Odds {
  const endings = new Endings(kind, tally, estimatorFor(method, tally));
  return { outcomes: endings.outcomes(), ...(kind !== "stealth" && { rounds: endings.meanRounds() }) };
}

/** Summarising takes time, so it stops once every rule has been seen to fire. */
export function watchTally(watch: RuleWatch, scenario: Scenario, method: Method, tally: Tally): void {
  if (!watch.meet(scenario)) return;
  const timing = { simulateSeconds: 0, workers: 0 };
  watch.noteResult(scenario, summarise(scenario, tally, { method, seed: "", timing }));
}

/** For sorting, so that figures which differ only by rounding tie. */
export function grain(figure: number): number {
  return Math.round(figure / ROUNDING);
}

export function rateOf({ outcomes }: Odds, outcome: Outcome): Rate {
  return outcomes[outcome] as Rate;
}

/** The outcomes that a scenario is judged by. Covers and Risky Successes change who is caught, and never who is clean. */
export function keyOutcomes(kind: Kind): Outcome[] {
  return kind === "stealth" ? ["clean", "caught"] : ["win"];
}

/** How many standard errors keep noise from passing any of this many tests (Bonferroni). */
export function zForTests(tests: number): number {
  return zFor(1 - FALSE_ALARMS / Math.max(tests, 1));
}
