// What a ruleset does to each of several scenarios.
import { DEFAULT_SEED } from "../../engine/seed.js";
import { forEachInParallel } from "../../engine/simulate.js";
import { InputError } from "../../scenario/problems.js";
import { refuseUnread, type ScenarioSource } from "../../scenario/source.js";
import { RESULT_FORMAT } from "../../stats/result.js";
import { holdToMostVariants } from "../paired/paired.js";
import { type CompareOptions, type CompareResult, measureEntries, rulesetEntries } from "./compare.js";

/** Enough for a change of half a point to show. */
const SUITE_TRIALS = 100_000;

/** The JSON of `compare PATH... --with RULESET`. */
export interface SuiteComparison {
  format: typeof RESULT_FORMAT;
  analysis: "compare-rules";
  rulesets: string[];
  seed: string;
  /** In the order given. Each has one variant for each ruleset. */
  scenarios: (CompareResult & { file: string })[];
  /** Set if it was stopped early. `scenarios` then has those that were finished. */
  partial?: true;
}

export async function compareRules(
  sources: readonly ScenarioSource[],
  { with: rulesets = [], vs = [], policies = [], cross, reference = 1, ...options }: CompareOptions,
): Promise<SuiteComparison> {
  if (vs.length + policies.length > 0 || cross || reference !== 1) {
    throw new InputError({
      message: "--vs, --policy, --cross and --reference cannot be joined with --with for several scenarios",
      remedy: "Name one scenario, or leave them out",
    });
  }
  if (rulesets.length === 0) throw new InputError({ message: "There are no rules to try", remedy: "Add --with" });
  const among = sources.length * rulesets.length;
  holdToMostVariants(among, "Compare fewer at a time");
  const lists = sources.map((source) => rulesetEntries(source, rulesets));
  refuseUnread(lists.flat().flatMap(({ source }) => source ?? []));

  const { seed = DEFAULT_SEED, precision, trials = precision === undefined ? SUITE_TRIALS : undefined } = options;
  const finished: SuiteComparison["scenarios"] = [];
  const each = { ...options, trials, among, keepsPartial: false, onProgress: undefined };
  const weight = (trials ?? SUITE_TRIALS) * (rulesets.length + 1);
  let done = 0;
  await forEachInParallel(lists, options, async ([asWritten, ...variants], _, place) => {
    const file = sources[place].path;
    const result = await measureEntries(asWritten, variants, each).catch((error) => {
      throw error instanceof InputError ? new InputError(error.problems.map((one) => ({ file, ...one }))) : error;
    });
    finished[place] = { file, ...result };
    options.onProgress?.({ done: ++done * weight, total: lists.length * weight });
  }).catch((error) => {
    if (!(options.signal?.aborted && options.keepsPartial && done > 0)) throw error;
  });
  return {
    format: RESULT_FORMAT,
    analysis: "compare-rules",
    rulesets: [...rulesets],
    seed,
    scenarios: finished.filter(Boolean),
    ...(done < lists.length && { partial: true }),
  };
}
