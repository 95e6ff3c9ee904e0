import { SWEEP_OPTIONS } from "../analysis/sweep/options.js";
import { GRID_OPTIONS } from "../options/shared.js";
import { defineQuestion } from "./question.js";

export const sweep = defineQuestion({
  name: "sweep",
  operands: "FILE",
  summary: "Vary one or two values, and chart the result",
  options: { ...SWEEP_OPTIONS, ...GRID_OPTIONS },
  examples: [
    ["sweep scenarios/crypt.yaml --vary opponents.Guard.count=1..8", "See what each guard adds"],
    ["sweep scenarios/crypt.yaml --vary successes=6..14 --vary policy.party=greedy,tactical", "Cross two values"],
  ],
  progressUnit: "cells",
  whenStopped: "can show what is finished",
  async answer(subject, options) {
    const analysis = await import("../analysis/sweep/sweep.js");
    return analysis.sweep(subject.scenarios({ isVaried: true })[0], options);
  },
  report: async (result) => (await import("../report/analysis/sweep/report.js")).sweepReport(result),
  reportKey: ({ axes }) => JSON.stringify(axes.map(({ path }) => path)),
});
