// Records a suite into its baseline file, and says what that changed.

import type { Method } from "../../stats/result.js";
import { type MayHaveIdleRules, withUnreachableRules } from "../idle-rules.js";
import { type Tolerances, toleranceOf } from "./plan.js";
import { type GateOptions, recordSuite } from "./record.js";
import { fingerprint } from "./seal.js";
import { openSuite, readBaselineIfAny, type SuiteOptions, writeBaseline } from "./suite.js";

/** The JSON of `baseline --json`. Scenarios are named by their files. */
export interface BaselineUpdate {
  format: 1;
  baseline: string;
  tolerance: Tolerances;
  scenarios: ({ file: string; name: string; method: Method; trials: number } & MayHaveIdleRules)[];
  added: string[];
  changed: string[];
  removed: string[];
}

/** Keeps the tolerances that the file has, unless others are given. Writes nothing if it throws. */
export async function updateBaseline(
  paths: readonly string[],
  file: string,
  loading: SuiteOptions,
  options: GateOptions,
): Promise<BaselineUpdate> {
  const old = readBaselineIfAny(file);
  const tolerance = toleranceOf(old?.tolerance, options.tolerance);
  const suite = openSuite(paths, loading);
  const baseline = await recordSuite(suite, { ...options, tolerance });
  await writeBaseline(file, baseline);

  const loaded = new Map(suite.flatMap((entry) => ("scenario" in entry ? [[entry.file, entry.scenario]] : [])));
  const [before, after] = [old, baseline].map(
    (one) => new Map(one?.scenarios.map((entry) => [entry.file, fingerprint(entry)])),
  );
  return {
    format: 1,
    baseline: file,
    tolerance,
    scenarios: baseline.scenarios.map(({ file, name, method, trials }) => ({
      file,
      name,
      method,
      trials,
      ...withUnreachableRules(loaded.get(file)),
    })),
    added: [...after.keys()].filter((name) => !before.has(name)),
    changed: [...after.keys()].filter((name) => before.has(name) && before.get(name) !== after.get(name)),
    removed: [...before.keys()].filter((name) => !after.has(name)),
  };
}
