// A run split by trial over several machines, and joined again.
import { summarise } from "../engine/kinds.js";
import { DEFAULT_TRIALS, measure, type SimulateOptions } from "../engine/simulate.js";
import { formatCount } from "../scenario/counting.js";
import { InputError, refuse } from "../scenario/problems.js";
import type { Scenario } from "../scenario/scenario.js";
import { sum } from "../stats/endings.js";
import type { Result } from "../stats/result.js";
import { mergeTallies, type Tally } from "../stats/tally.js";
import { gather, type ShardFile } from "./gate/gather.js";
import { fingerprint, type Seal, type Shard, scenarioFingerprint, seal } from "./gate/seal.js";

const MOST_SHARDS = 100_000;

/** The result of the shard's own trials, and what a merge needs. */
export type RunShard = Result & {
  shard: Seal & {
    /** The trials from `from` up to, but not including, `to`. */
    from: number;
    to: number;
    scenario: Scenario;
    tally: Tally;
    origin?: Origin;
  };
};

/** How the scenario was named on the command line, so that a merged report can say how to replay a trial. */
export interface Origin {
  file: string;
  set: string[];
  rules?: string;
}

export interface MergedRun {
  scenario: Scenario;
  result: Result;
  origin?: Origin;
}

/** "2/4". Throws an InputError for anything else. */
export function parseShard(text: string): Shard {
  const [, index, count] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  return refuse(
    text,
    "a shard",
    `Use --shard I/N, such as 2/4, with I from 1 to N and N at most ${formatCount(MOST_SHARDS)}`,
  );
}

/** If the signal aborts, the shard is partial, and a merge refuses it. */
export async function runShard(
  scenario: Scenario,
  shard: Shard,
  options: SimulateOptions = {},
  origin?: Origin,
): Promise<RunShard> {
  const { precision, method = "sample", trials = DEFAULT_TRIALS } = options;
  if (precision !== undefined) {
    const message = "--shard cannot go with --precision: no shard could know when the whole run should stop";
    throw new InputError({ message, remedy: "Use --trials" });
  }
  if (method !== "sample") {
    const message = `--shard cannot go with --method ${method}: an exact solution has no trials to share out`;
    throw new InputError({ message, remedy: "Leave out one of the two" });
  }
  const boundary = (index: number): number => Number((BigInt(trials) * BigInt(index)) / BigInt(shard.count));
  const [from, to] = [boundary(shard.index - 1), boundary(shard.index)];
  const { tally, ...how } = await measure(scenario, { ...options, from, trials: to - from });
  const job = {
    ruleset: fingerprint(scenario.rules),
    scenario: scenarioFingerprint(scenario),
    seed: how.seed,
    "number of trials": trials,
  };
  return seal(summarise(scenario, tally, how), shard, { command: "run", job, from, to, scenario, tally, origin });
}

/** Exactly the unsplit run's result, but for `timing`. Throws an InputError unless these are the whole of one run. */
export function mergeRuns(files: readonly ShardFile[]): MergedRun {
  const shards = gather<RunShard>(files, "run");
  const partial = (files as ShardFile<RunShard>[]).filter(({ document }) => document.partial);
  if (partial.length > 0) {
    const fault = { message: "This shard is partial: its run was interrupted", remedy: "Run that shard again" };
    throw new InputError(partial.map(({ file }) => ({ file, ...fault })));
  }
  const [{ seed, shard }] = shards;
  const tally = shards.map((each) => each.shard.tally).reduce(mergeTallies);
  const timing = {
    simulateSeconds: shards.reduce((most, each) => Math.max(most, each.timing?.simulateSeconds ?? 0), 0),
    workers: sum(shards.map((each) => each.timing?.workers ?? 0)),
  };
  const { scenario, origin } = shard;
  return { scenario, origin, result: summarise(scenario, tally, { method: "sample", seed, timing }) };
}
