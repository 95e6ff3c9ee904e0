import { existsSync } from "node:fs";
import { idleRulesIn } from "../analysis/idle-rules.js";
import { DEFAULT_TRIALS, type SimulateOptions, simulate } from "../engine/simulate.js";
import type { Pool } from "../engine/threads/pool.js";
import type { Values } from "../options/option.js";
import type { Report } from "../report/document.js";
import { idleRulesText } from "../report/idle-rules.js";
import { formatCount } from "../report/numbers.js";
import { shellCommand } from "../report/shell.js";
import { InputError } from "../scenario/problems.js";
import type { Scenario } from "../scenario/scenario.js";
import type { ScenarioSource } from "../scenario/source.js";
import { STARTER_FILE } from "../scenario/starters.js";
import type { Result } from "../stats/result.js";
import { type Invocation, printJson } from "./invocation.js";
import { progressMeter } from "./progress.js";
import type { RUN_FLAGS } from "./run-flags.js";
import { shardFileAt } from "./shard-file.js";
import { print } from "./streams.js";

type Cli = Invocation<Values<typeof RUN_FLAGS>>;
type Play = (scenario: Scenario, options: SimulateOptions) => Promise<Result>;

interface Run {
  file: string;
  result: Result;
  /** Absent where only the JSON is wanted. */
  report?: Report;
}

/** Every summary is printed before any file is written, so a full disk costs no answer. */
export async function runFiles(cli: Cli): Promise<void> {
  const files = filesOf(cli);
  const play = await playOf(cli, files);
  const shardFile = await shardFileAt(cli.flags.save);

  const runs: Run[] = [];
  // Custom code never runs on this thread.
  const canJoinIn = cli.flags.plugins === undefined;
  await cli.withPool(
    async (pool) => {
      const { method, precision, trials = DEFAULT_TRIALS } = cli.flags;
      // The threads start up while the files are read.
      if (method !== "exact" && method !== "auto" && precision === undefined) await pool.expect(trials);
      const sources = await cli.loadAll(files);
      for (const source of sources) {
        const run = await runOne(cli, source, pool, play);
        runs.push(run);
        if (run.report && !cli.flags.json) {
          if (runs.length > 1) await print("\n");
          await cli.show(run.report);
        }
        for (const warning of warningsOf(source.scenario, run.result, cli.flags))
          cli.warn(`${source.path}: ${warning}`);
        if (cli.signal.aborted) return;
      }
    },
    { canJoinIn },
  );

  let comparison: Report | undefined;
  if (files.length > 1) {
    const { comparisonReport } = await import("../report/run/comparison.js");
    comparison = comparisonReport({ runs, command: cli.command() });
    if (!cli.flags.json) await print("\n");
    await cli.show(comparison);
  } else if (cli.flags.json) await printJson(runs[0].result);

  if (shardFile && !cli.signal.aborted) await cli.saveJson(shardFile, runs[0].result);
  for (const { file, report } of runs) if (report) await cli.save(report, [file], cli.flags.shard);
  if (comparison) await cli.save(comparison, files);
}

function filesOf({ operands }: Cli): string[] {
  if (operands.length > 0) return operands;
  if (existsSync(STARTER_FILE)) return [STARTER_FILE];
  const message = `No file is named, and there is no ${STARTER_FILE} here`;
  throw new InputError({ message, remedy: "Use potestas run FILE, or write a starter with potestas init" });
}

async function playOf({ flags }: Cli, files: readonly string[]): Promise<Play> {
  if (flags.shard === undefined) return simulate;
  const { parseShard, runShard } = await import("../analysis/shard.js");
  const shard = parseShard(flags.shard);
  if (files.length > 1) throw new InputError({ message: "--shard splits one file's run", remedy: "Name one file" });
  if (!flags.json && flags.save === undefined) {
    throw new InputError({ message: "A shard has to be saved for `merge`", remedy: "Add --save FILE, or --json" });
  }
  return (scenario, options) =>
    runShard(scenario, shard, options, { file: files[0], set: (flags.set ?? []) as string[], rules: flags.rules });
}

async function runOne(cli: Cli, source: ScenarioSource, pool: Pool, play: Play): Promise<Run> {
  const { flags, signal } = cli;
  const { path: file, scenario } = source;
  const [library, charts] = await Promise.all([
    cli.writesFiles || !flags.json ? import("../library/report.js") : undefined,
    cli.writesFiles ? import("../report/render/svg.js") : undefined,
  ]);
  const meter = progressMeter("trials");
  const { seed, trials, precision, method } = flags;
  const result = await play(scenario, {
    seed,
    trials,
    precision,
    method,
    signal,
    workforce: pool,
    onProgress(progress) {
      meter(progress);
      if (pool.isThreaded) charts?.preloadCharts();
    },
  }).catch((error) => {
    throw error instanceof InputError ? new InputError(error.problems.map((one) => ({ file, ...one }))) : error;
  });

  const whole = { precision: undefined, trials: result.trials };
  const sameTrials = cli.flagWords({ precision: undefined, trials: undefined, method: undefined, shard: undefined });
  const report = await library?.reportOfRun(scenario, result, {
    command: cli.command(result.partial ? whole : {}, [file]),
    traceCommand: (trial) => shellCommand(["potestas", "trace", file, "--trial", trial, ...sameTrials]),
    exploitCommand: shellCommand(["potestas", "exploit", file, ...sameTrials]),
    signal,
    // It is too little work to start threads for.
    workforce: pool.isThreaded ? pool : undefined,
  });
  return { file, result, report };
}

function warningsOf(scenario: Scenario, result: Result, { precision = 1, json }: Cli["flags"]): string[] {
  if (result.partial) return [];
  // A summary says so itself.
  const idle = json && idleRulesText(idleRulesIn(scenario, result));
  const [{ rate, low, high }] = Object.values(result.outcomes);
  const isLoose = Math.max(rate - low, high - rate) > precision;
  return [
    ...(idle ? [idle] : []),
    ...(isLoose ? [`--trials stopped the run at ${formatCount(result.trials)}, short of --precision.`] : []),
  ];
}
