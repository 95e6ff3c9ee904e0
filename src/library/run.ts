import { type Explanation, explain as explainScenario } from "../analysis/explain.js";
import { findTrial } from "../analysis/find-trial.js";
import { type Progress, simulate } from "../engine/simulate.js";
import { withPool } from "../engine/threads/pool.js";
import type { Values } from "../options/option.js";
import { RUN_OPTIONS, TRACE_OPTIONS } from "../options/shared.js";
import type { Trace } from "../rules/events.js";
import { refuseUnread, type ScenarioSource } from "../scenario/source.js";
import type { Result } from "../stats/result.js";
import { call, callWithWorkforce, type LibraryOptions, signal } from "./call.js";
import { load, loadAll, pathOf, type ScenarioInput } from "./load.js";
import { DEFAULT_OUT, LOAD_OPTIONS, type LoadOptions, out, overridesOf } from "./options.js";

const REPORT_OPTIONS = { ...RUN_OPTIONS, out };
const TRACE_CALL = { ...TRACE_OPTIONS, ...LOAD_OPTIONS, signal };

export type RunOptions = LibraryOptions<typeof RUN_OPTIONS, Progress>;
export type ReportOptions = LibraryOptions<typeof REPORT_OPTIONS, Progress>;
export type TraceOptions = Values<typeof TRACE_CALL>;

/** The checked scenario, with every default filled in. Throws an InputError that holds every problem found. */
export function checkedLoad(input: ScenarioInput, options: LoadOptions = {}): ScenarioSource {
  return call(LOAD_OPTIONS, options, (values) => {
    const source = load(input, overridesOf(values));
    refuseUnread([source]);
    return source;
  });
}

/** What `potestas run --json` prints. If the signal aborts while sampling, the result is `partial`. */
export function run(input: ScenarioInput, options: RunOptions = {}): Promise<Result> {
  return callWithWorkforce(RUN_OPTIONS, options, (values, overrides) =>
    simulate(loadAll([input], overrides)[0].scenario, values),
  );
}

/** Runs a scenario and writes its report. `page` is the HTML file's path. If the signal aborts, it throws. */
export function report(input: ScenarioInput, options: ReportOptions = {}): Promise<{ result: Result; page: string }> {
  return callWithWorkforce(REPORT_OPTIONS, options, async ({ out = DEFAULT_OUT, ...values }, overrides) => {
    const [{ reportOfRun }, { writeReport }] = await Promise.all([import("./report.js"), import("../report/write.js")]);
    const [source] = loadAll([input], overrides);
    const result = await simulate(source.scenario, values);
    const document = await reportOfRun(source.scenario, result, { signal: values.signal });
    values.signal?.throwIfAborted();
    const key = pathOf(input) === undefined ? JSON.stringify(source.scenario) : undefined;
    return { result, page: await writeReport(document, { out, sources: key ? [] : [source.path], key }) };
  });
}

/** What `potestas explain --json` prints. */
export function explain(input: ScenarioInput, options: LoadOptions = {}): Explanation {
  return call(LOAD_OPTIONS, options, (values) => explainScenario(loadAll([input], overridesOf(values))[0].scenario));
}

/** What `potestas trace --json` prints: the very trial that a run with the same options counts. */
export async function trace(input: ScenarioInput, options: TraceOptions): Promise<Trace> {
  return call(TRACE_CALL, options, (values) => {
    const [{ scenario }] = loadAll([input], overridesOf(values));
    return withPool({ workers: 1, signal: values.signal }, async (workforce) =>
      workforce.trace(scenario, await findTrial(scenario, { ...values, workforce }), values.seed),
    );
  });
}
