import { COMPARE_OPTIONS } from "../analysis/compare/options.js";
import { PAIRED_OPTIONS } from "../options/shared.js";
import { defineQuestion } from "./question.js";

export const compare = defineQuestion({
  name: "compare",
  operands: "FILE...",
  summary: "Set scenarios, rulesets or policies side by side on the same luck",
  options: { ...COMPARE_OPTIONS, ...PAIRED_OPTIONS },
  examples: [
    ["compare scenarios/crypt.yaml --with scenarios/rules/house.yaml", "See what house rules do to a fight"],
    ["compare scenarios/crypt.yaml --vs successes=11 --vs successes=11,failures=7", "Try other counts"],
    ["compare scenarios/crypt.yaml --policy greedy,tactical", "From careless to sharp play"],
    ["compare scenarios/crypt.yaml --cross", "Every built-in policy against every other"],
    ["compare scenarios/crypt.yaml scenarios/ambush.yaml", "Two scenarios"],
  ],
  progressUnit: "trials",
  whenStopped: "can show what is finished",
  async answer(subject, options) {
    const analysis = await import("../analysis/compare/compare.js");
    return analysis.compare(subject.scenarios({ isVaried: true }), options);
  },
  report: async (result) => (await import("../report/analysis/compare/report.js")).compareReport(result),
});
