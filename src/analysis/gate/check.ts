// Holds a suite to its baseline and its intent, whole or a shard at a time.

import { DEFAULT_SEED } from "../../engine/seed.js";
import { InputError } from "../../scenario/problems.js";
import { withUnreachableRules } from "../idle-rules.js";
import type { Baseline } from "./baseline.js";
import { gather, type ShardFile } from "./gather.js";
import { goneScenario, judgeScenario, type ScenarioCheck, STATUSES, type Status } from "./judge.js";
import { MOST_TRIALS, standardFor, type Tolerances, toleranceOf } from "./plan.js";
import { EMPTY_SUITE, forEachScenario, type GateOptions } from "./record.js";
import { fingerprint, type Seal, type Shard, scenarioFingerprint, seal } from "./seal.js";
import { byFile, type SuiteEntry } from "./suite.js";

const CHECK_FORMAT = 1;

export interface CheckOptions extends GateOptions {
  /** Without one, scenarios are held to their `expect` alone. */
  baseline?: Baseline;
  /** The most that one scenario may play. */
  maxTrials?: number;
  shard?: Shard;
  /** The command that would accept the changes, for reports to show. */
  accept?: string;
}

/** The JSON of `check --json`. */
export interface SuiteCheck {
  format: typeof CHECK_FORMAT;
  passed: boolean;
  counts: Record<Status, number>;
  seed: string;
  /** The suite's. Null with no baseline. */
  tolerance: Tolerances | null;
  accept: string | null;
  scenarios: ScenarioCheck[];
  /** The only part that differs between two checks of the same input and seed. */
  timing: { seconds: number };
  /** Set if these are only one shard's scenarios. */
  shard?: Seal;
}

function suiteCheck(
  scenarios: ScenarioCheck[],
  { seed, tolerance, accept }: Pick<SuiteCheck, "seed" | "tolerance" | "accept">,
  seconds: number,
): SuiteCheck {
  const counted = STATUSES.map((status) => [status, scenarios.filter((one) => one.status === status).length]);
  const counts: SuiteCheck["counts"] = Object.fromEntries(counted);
  const passed = counts.pass === scenarios.length;
  return { format: CHECK_FORMAT, passed, counts, seed, tolerance, accept, scenarios, timing: { seconds } };
}

/** Throws an InputError if there is nothing at all to check. */
export async function checkSuite(suite: readonly SuiteEntry[], options: CheckOptions = {}): Promise<SuiteCheck> {
  const started = performance.now();
  const { baseline, shard, seed = DEFAULT_SEED, method = "auto", maxTrials = MOST_TRIALS, accept = null } = options;
  const recorded = new Map(baseline?.scenarios.map((one) => [one.file, one]));
  const present = new Set(suite.map(({ file }) => file));
  const everything = [...suite, ...[...recorded.values()].filter(({ file }) => !present.has(file))].sort(byFile);
  if (everything.length === 0) throw new InputError(EMPTY_SUITE);

  const tolerance = toleranceOf(baseline?.tolerance, options.tolerance);
  // The standard comes from the whole suite, so a shard reaches the verdicts that the unsplit check would.
  const standard = standardFor(everything.length, maxTrials);
  const terms = { ...options, tolerance, standard, maxTrials, hasBaseline: baseline !== undefined };
  const share = everything.filter((_, place) => !shard || place % shard.count === shard.index - 1);
  const scenarios = await forEachScenario(share, options, async (item, lanes) => {
    if ("rates" in item) return goneScenario(item);
    const judged = await judgeScenario(item, recorded.get(item.file), terms, lanes);
    return { ...judged, ...withUnreachableRules("scenario" in item ? item.scenario : undefined) };
  });
  const heading = { seed, tolerance: baseline ? tolerance : null, accept };
  const check = suiteCheck(scenarios, heading, (performance.now() - started) / 1000);
  if (!shard) return check;

  const playable = suite.filter((entry) => "scenario" in entry);
  const job = {
    "list of scenario files": fingerprint(suite.map(({ file }) => file)),
    ruleset: fingerprint([...new Set(playable.map(({ scenario }) => fingerprint(scenario.rules)))]),
    scenario: fingerprint(playable.map(({ file, scenario }) => [file, scenarioFingerprint(scenario)])),
    baseline: fingerprint(baseline ?? null),
    tolerance: fingerprint(tolerance),
    seed,
    method,
    "--max-trials": maxTrials,
  };
  return seal(check, shard, { command: "check", job });
}

/** Exactly the unsplit check, but for `timing`. Throws an InputError unless these are the whole of one check. */
export function mergeChecks(files: readonly ShardFile[]): SuiteCheck {
  const shards = gather<Required<SuiteCheck>>(files, "check");
  const seconds = shards.reduce((most, { timing }) => Math.max(most, timing?.seconds ?? 0), 0);
  return suiteCheck(shards.flatMap(({ scenarios }) => scenarios).sort(byFile), shards[0], seconds);
}
