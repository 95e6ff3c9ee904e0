import { checkSuite, type SuiteCheck } from "../analysis/gate/check.js";
import { mergeFiles } from "../analysis/gate/merge.js";
import type { GateOptions } from "../analysis/gate/record.js";
import { openSuite, readBaseline } from "../analysis/gate/suite.js";
import { type BaselineUpdate, updateBaseline } from "../analysis/gate/update.js";
import { parseShard } from "../analysis/shard.js";
import { parseTrials } from "../scenario/readers.js";
import type { Tolerance } from "../scenario/scenario.js";
import type { Result } from "../stats/result.js";
import { type LibraryOptions, SHARED_KEYS, withWorkforce } from "./analyse.js";
import { overridesOf } from "./load.js";
import { ifGiven, parsePath, parseTolerance, readAll, refuseUnknown } from "./options.js";

export interface BaselineOptions extends LibraryOptions<GateOptions> {
  /** The baseline file's path. */
  baseline: string;
}

export interface CheckOptions extends Partial<BaselineOptions> {
  /** The most that one scenario may play. */
  maxTrials?: number;
  /** "2/4". Save the answer as JSON for `merge`. */
  shard?: string;
}

type Paths = string | readonly string[];

const SUITE_KEYS = [...SHARED_KEYS, "baseline", "tolerance"];

function checkedTolerance(tolerance: Tolerance = {}): Tolerance {
  const given = typeof tolerance === "object" ? tolerance : { rate: tolerance };
  refuseUnknown(given, ["rate", "rounds"]);
  return readAll(
    { rate: ifGiven(given.rate, parseTolerance), rounds: ifGiven(given.rounds, parseTolerance) },
    "tolerance.",
  );
}

/** Records files and folders of scenarios, and answers with what `potestas baseline --json` prints. */
export async function baseline(paths: Paths, options: BaselineOptions): Promise<BaselineUpdate> {
  refuseUnknown(options, SUITE_KEYS);
  const { baseline: file } = readAll({ baseline: () => parsePath(options.baseline ?? "") });
  const tolerance = checkedTolerance(options.tolerance);
  return withWorkforce(options, (ready) =>
    updateBaseline([paths].flat(), file, overridesOf(options), { ...ready, tolerance }),
  );
}

/** What `potestas check --json` prints. A check that does not pass still resolves: see `passed`. */
export async function check(paths: Paths, options: CheckOptions = {}): Promise<SuiteCheck> {
  refuseUnknown(options, [...SUITE_KEYS, "maxTrials", "shard"]);
  const terms = {
    ...readAll({ maxTrials: ifGiven(options.maxTrials, parseTrials), shard: ifGiven(options.shard, parseShard) }),
    baseline: ifGiven(options.baseline, readBaseline)(),
    tolerance: checkedTolerance(options.tolerance),
  };
  const suite = openSuite([paths].flat(), { ...overridesOf(options), baseline: terms.baseline });
  return withWorkforce(options, (ready) => checkSuite(suite, { ...ready, ...terms }));
}

/** What `potestas merge --json` prints, from the shard files of one run or one check. */
export function merge(paths: Paths): Result | SuiteCheck {
  const merged = mergeFiles([paths].flat());
  return "check" in merged ? merged.check : merged.result;
}
