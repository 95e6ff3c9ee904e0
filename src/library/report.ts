import { policyRange } from "../analysis/policy-range.js";
import type { SamplerOptions } from "../engine/sampler.js";
import type { Report } from "../report/document.js";
import { type Run, runReport } from "../report/run/report.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Result } from "../stats/result.js";

/** With the range from careless to sharp play, where that is cheap and nobody is waiting to stop. */
export async function reportOfRun(
  scenario: Scenario,
  result: Result,
  {
    signal,
    workforce,
    ...commands
  }: Pick<Run, "command" | "traceCommand" | "exploitCommand"> & Pick<SamplerOptions, "signal" | "workforce">,
): Promise<Report> {
  const range = signal?.aborted ? undefined : await policyRange(scenario, { seed: result.seed, signal, workforce });
  return runReport({ scenario, result, policyRange: range, ...commands });
}
