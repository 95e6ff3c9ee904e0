import { type Explanation, explain as explainScenario } from "../analysis/explain.js";
import { type Progress, simulate } from "../engine/simulate.js";
import { withPool } from "../engine/threads/pool.js";
import type { Trace } from "../rules/events.js";
import { InputError, quote, suggest } from "../scenario/problems.js";
import type { Result } from "../stats/result.js";
import { analyse, checked, type EngineOptions, type LoadOptions, load, type ScenarioInput } from "./analyse.js";
import { DEFAULT_OUT, parsePath, parseTrialNumber, readAll } from "./options.js";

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

export const LOAD_KEYS = ["set", "rules", "plugins"];
const RUN_KEYS = [...LOAD_KEYS, "trials", "precision", "seed", "method", "workers", "signal", "onProgress"];

/** A misspelt option would otherwise give a plausible figure for the wrong question. */
export function refuseUnknown(options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).filter((key) => !known.includes(key));
  if (unknown.length === 0) return;
  throw new InputError(
    unknown.map((key) => ({ message: `Unknown option ${quote(key)}`, remedy: suggest(key, known) })),
  );
}

/** What `potestas run --json` prints. If the signal aborts while sampling, the result is `partial`. */
export async function run(input: ScenarioInput, options: RunOptions = {}): Promise<Result> {
  refuseUnknown(options, RUN_KEYS);
  return analyse(input, options, ({ scenario }, ready) => simulate(scenario, ready));
}

/** Runs a scenario and writes its report. `page` is the HTML file's path. If the signal aborts, it throws. */
export async function report(
  input: ScenarioInput,
  options: ReportOptions = {},
): Promise<{ result: Result; page: string }> {
  refuseUnknown(options, [...RUN_KEYS, "out"]);
  const { out } = readAll({ out: () => parsePath(options.out ?? DEFAULT_OUT) });
  const [{ reportOfRun }, { writeReport }] = await Promise.all([import("./report.js"), import("../report/write.js")]);
  return analyse(input, options, async (source, ready) => {
    const result = await simulate(source.scenario, ready);
    const document = await reportOfRun(source, result, { signal: options.signal });
    options.signal?.throwIfAborted();
    const key = typeof input === "string" ? undefined : JSON.stringify(source.scenario);
    return { result, page: await writeReport(document, { out, sources: key ? [] : [source.path], key }) };
  });
}

/** What `potestas explain --json` prints. */
export function explain(input: ScenarioInput, options: LoadOptions = {}): Explanation {
  refuseUnknown(options, LOAD_KEYS);
  return explainScenario(load(input, options).scenario);
}

/** What `potestas trace --json` prints: the very trial that a run with the same options counts. */
export async function trace(input: ScenarioInput, options: TraceOptions): Promise<Trace> {
  refuseUnknown(options, [...LOAD_KEYS, "trial", "seed", "signal"]);
  const { trial } = readAll({ trial: () => parseTrialNumber(String(options.trial)) });
  const { seed, signal } = checked(options);
  const { scenario } = load(input, options);
  return withPool(1, (pool) => pool.trace(scenario, trial, seed), signal);
}
