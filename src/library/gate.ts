import { diffSuite, type SuiteDiff } from "../analysis/diff/diff.js";
import { DIFF_OPTIONS } from "../analysis/diff/options.js";
import { checkSuite, type SuiteCheck } from "../analysis/gate/check.js";
import { mergeFiles } from "../analysis/gate/merge.js";
import { BASELINE_OPTIONS, CHECK_OPTIONS } from "../analysis/gate/options.js";
import { openSuite, readBaseline } from "../analysis/gate/suite.js";
import { type BaselineUpdate, updateBaseline } from "../analysis/gate/update.js";
import { parseShard } from "../analysis/shard.js";
import { InputError } from "../scenario/problems.js";
import type { Tolerance } from "../scenario/scenario.js";
import type { Result } from "../stats/result.js";
import { callWithWorkforce, type LibraryOptions } from "./call.js";

/** A program may also give both tolerances together, as a scenario does. */
type WithTolerances<Options> = Omit<Options, "tolerance"> & {
  tolerance?: number | string | Partial<Record<keyof Tolerance, number | string>>;
};

export type BaselineOptions = WithTolerances<LibraryOptions<typeof BASELINE_OPTIONS>>;
export type CheckOptions = WithTolerances<LibraryOptions<typeof CHECK_OPTIONS>>;
export type DiffOptions = LibraryOptions<typeof DIFF_OPTIONS>;

type Paths = string | readonly string[];

function withSeparateTolerances(options: CheckOptions): object {
  if (typeof options?.tolerance !== "object") return options;
  const { rate, rounds = options.roundsTolerance, ...others } = { ...options.tolerance };
  if (Object.keys(others).length === 0) return { ...options, tolerance: rate, roundsTolerance: rounds };
  throw new InputError({ message: "`tolerance` has a key that is not known", remedy: "Use `rate` and `rounds`" });
}

/** Records files and folders of scenarios, and answers with what `potestas baseline --json` prints. */
export async function baseline(paths: Paths, options: BaselineOptions): Promise<BaselineUpdate> {
  return callWithWorkforce(BASELINE_OPTIONS, withSeparateTolerances(options), (values, overrides) => {
    const tolerance = { rate: values.tolerance, rounds: values.roundsTolerance };
    return updateBaseline([paths].flat(), values.baseline, overrides, { ...values, tolerance });
  });
}

/** What `potestas check --json` prints. A check that does not pass still resolves: see `passed`. */
export async function check(paths: Paths, options: CheckOptions = {}): Promise<SuiteCheck> {
  return callWithWorkforce(CHECK_OPTIONS, withSeparateTolerances(options), (values, overrides) => {
    const tolerance = { rate: values.tolerance, rounds: values.roundsTolerance };
    const shard = values.shard === undefined ? undefined : parseShard(values.shard);
    const baseline = values.baseline === undefined ? undefined : readBaseline(values.baseline);
    const suite = openSuite([paths].flat(), { ...overrides, baseline });
    return checkSuite(suite, { ...values, tolerance, shard, baseline });
  });
}

/** What `potestas diff --json` prints. */
export async function diff(paths: Paths, options: DiffOptions = {}): Promise<SuiteDiff> {
  return callWithWorkforce(DIFF_OPTIONS, options, (values, overrides) => diffSuite([paths].flat(), overrides, values));
}

/** What `potestas merge --json` prints, from the shard files of one run or one check. */
export function merge(paths: Paths): Result | SuiteCheck {
  const merged = mergeFiles([paths].flat());
  return "check" in merged ? merged.check : merged.result;
}
