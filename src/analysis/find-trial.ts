import { Sampler, type SamplerOptions } from "../engine/sampler.js";
import { DEFAULT_TRIALS } from "../engine/simulate.js";
import { OUTCOMES, type Outcome } from "../rules/setups.js";
import { formatCount } from "../scenario/counting.js";
import { InputError, quote, suggest } from "../scenario/problems.js";
import { readWord } from "../scenario/readers.js";
import type { Scenario } from "../scenario/scenario.js";
import { ENDINGS, entriesFor } from "../stats/endings.js";

const FIRST_LOOK = 16;
const GROWTH = 4;

export interface TrialChoice extends Pick<SamplerOptions, "seed" | "workforce" | "signal"> {
  trial?: number;
  outcome?: string;
  /** The search for `outcome` starts at the trial after this one. */
  after?: number;
}

/** The number of the trial that was asked for, by that number or by its outcome. A search is as long as a usual run. */
export async function findTrial(scenario: Scenario, choice: TrialChoice): Promise<number> {
  const { trial, outcome, after = -1, seed, workforce, signal } = choice;
  if (trial !== undefined) return trial;
  if (outcome === undefined) {
    throw new InputError({ message: "--trial or --outcome is required", remedy: "Give --trial a number, such as 0" });
  }
  const outcomes: readonly Outcome[] = OUTCOMES[scenario.kind];
  const wanted = readWord(outcome, outcomes);
  if (!wanted) {
    const message = `${quote(outcome)} is not an outcome of ${quote(scenario.name)}`;
    throw new InputError({ message, remedy: suggest(outcome, outcomes) });
  }
  const sampler = new Sampler([scenario], { seed, workforce, signal, from: after + 1 });
  for (let reach = FIRST_LOOK; sampler.trials < DEFAULT_TRIALS; reach *= GROWTH) {
    await sampler.extendTo(Math.min(reach, DEFAULT_TRIALS));
    signal?.throwIfAborted();
    const firsts = entriesFor(outcomes.indexOf(wanted), sampler.tallies[0].firsts[ENDINGS]);
    const found = firsts.filter((first) => typeof first === "number");
    if (found.length > 0) return Math.min(...found);
  }
  throw new InputError({
    message: `None of trials ${formatCount(after + 1)} to ${formatCount(after + DEFAULT_TRIALS)} has the outcome ${quote(wanted)}`,
    remedy: "It is very rare, or cannot happen",
  });
}
