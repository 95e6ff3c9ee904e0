import { type Explanation, explain as explainScenario } from "../analysis/explain.js";
import { type Progress, simulate } from "../engine/simulate.js";
import { withPool } from "../engine/threads/pool.js";
import type { Trace } from "../rules/events.js";
import type { ScenarioSource } from "../scenario/source.js";
import type { Result } from "../stats/result.js";
import { analyse, checked, type EngineOptions } from "./analyse.js";
import { LOAD_KEYS, type LoadOptions, load, type ScenarioInput } from "./load.js";
import { DEFAULT_OUT, parsePath, parseTrialNumber, readAll, refuseUnknown } from "./options.js";

export interface RunOptions extends LoadOptions, EngineOptions {
  onProgress?(progress: Progress): void;
}

export interface ReportOptions extends RunOptions {
  /** The folder that holds all reports. `reports` by default. */
  out?: string;
}

export interface TraceOptions extends LoadOptions, Pick<EngineOptions, "seed" | "signal"> {
  /** From 0. */
  trial: number;
}

const RUN_KEYS = ["trials", "precision"];

/** The checked scenario, with every default filled in. Throws an InputError that holds every problem found. */
export function checkedLoad(input: ScenarioInput, options: LoadOptions = {}): ScenarioSource {
  refuseUnknown(options, LOAD_KEYS);
  return load(input, options);
}

/** What `potestas run --json` prints. If the signal aborts while sampling, the result is `partial`. */
export function run(input: ScenarioInput, options: RunOptions = {}): Promise<Result> {
  return analyse(input, options, RUN_KEYS, ({ scenario }, ready) => simulate(scenario, ready));
}

/** Runs a scenario and writes its report. `page` is the HTML file's path. If the signal aborts, it throws. */
export async function report(
  input: ScenarioInput,
  options: ReportOptions = {},
): Promise<{ result: Result; page: string }> {
  const { out } = readAll({ out: () => parsePath(options.out ?? DEFAULT_OUT) });
  const [{ reportOfRun }, { writeReport }] = await Promise.all([import("./report.js"), import("../report/write.js")]);
  return analyse(input, options, [...RUN_KEYS, "out"], async (source, ready) => {
    const result = await simulate(source.scenario, ready);
    const document = await reportOfRun(source.scenario, result, { signal: options.signal });
    options.signal?.throwIfAborted();
    const key = typeof input === "string" || input instanceof URL ? undefined : JSON.stringify(source.scenario);
    return { result, page: await writeReport(document, { out, sources: key ? [] : [source.path], key }) };
  });
}

/** What `potestas explain --json` prints. */
export function explain(input: ScenarioInput, options: LoadOptions = {}): Explanation {
  return explainScenario(checkedLoad(input, options).scenario);
}

/** What `potestas trace --json` prints: the very trial that a run with the same options counts. */
export async function trace(input: ScenarioInput, options: TraceOptions): Promise<Trace> {
  refuseUnknown(options, [...LOAD_KEYS, "trial", "seed", "signal"]);
  const { trial } = readAll({ trial: () => parseTrialNumber(String(options.trial)) });
  const { seed, signal } = checked(options);
  const { scenario } = load(input, options);
  return withPool({ workers: 1, signal }, (pool) => pool.trace(scenario, trial, seed));
}
