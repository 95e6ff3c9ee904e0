// Charts, reports and narration can each take long enough to make a slider stutter, so they are made here.
import { policyRange } from "../../../analysis/policy-range.js";
import { trace } from "../../../engine/trace.js";
import { type NarrationLine, narrate } from "../../../report/narrate.js";
import { renderHtml } from "../../../report/render/html.js";
import { renderSvg } from "../../../report/render/svg.js";
import { type Run, runReport } from "../../../report/run/report.js";
import type { Scenario } from "../../../scenario/scenario.js";
import type { Reply } from "./crew.js";

const ERRANDS = {
  draw: renderSvg,
  page: renderHtml,

  async runPage(run: Run): Promise<string> {
    const range = await policyRange(run.scenario, { seed: run.result.seed });
    return renderHtml(runReport({ ...run, policyRange: range }));
  },

  async story(scenario: Scenario, trial: number, seed: string): Promise<NarrationLine[]> {
    return narrate(await trace(scenario, trial, seed), scenario);
  },
};

export type Errands = typeof ERRANDS;
export type Request = { name: keyof Errands; inputs: unknown[] };

addEventListener("message", async ({ data: { name, inputs } }: MessageEvent<Request>) => {
  try {
    postMessage({ done: await Reflect.apply(ERRANDS[name], undefined, inputs) } satisfies Reply<unknown>);
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies Reply<unknown>);
  }
});
