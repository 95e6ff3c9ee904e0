import { TABLE_OPTIONS } from "../analysis/table/options.js";
import { GRID_OPTIONS, trials } from "../options/shared.js";
import { defineQuestion } from "./question.js";

export const table = defineQuestion({
  name: "table",
  operands: "[PATH...]",
  summary: "Fit tables of success and failure counts to a target, and to your own fights",
  options: { ...TABLE_OPTIONS, ...GRID_OPTIONS, trials: trials("4k for each sampled cast of templates") },
  examples: [
    ["table --save counts.yaml", "Fit even matches to 75% in 3 to 5 rounds, and save the tables as a ruleset"],
    ["table --win-rate 60% --rounds 4..6 --heads 3..5", "Aim for harder and longer fights"],
    ["table scenarios", "Also meet each challenge's `expect`"],
  ],
  progressUnit: "casts",
  whenStopped: "rejects",
  async answer(subject, options) {
    const [analysis, { rulesToFitUnder }] = await Promise.all([
      import("../analysis/table/table.js"),
      import("../analysis/table/ruleset.js"),
    ]);
    const scenarios = subject.scenarios().map(({ scenario }) => scenario);
    return analysis.table({
      ...options,
      scenarios,
      ruleset: rulesToFitUnder(scenarios, subject.overrides, subject.files),
    });
  },
  report: async (result) => (await import("../report/analysis/table/report.js")).tableReport(result),
  outputs: {
    save: {
      label: "count table",
      help: "Write the tables to this file, as a ruleset for --rules",
      syntax: "yaml",
      text: async (result) => (await import("../report/analysis/table/printed.js")).rulesetText(result),
    },
  },
});
