import type { CompareResult } from "../analysis/compare/compare.js";
import { COMPARE_OPTIONS } from "../analysis/compare/options.js";
import type { SuiteComparison } from "../analysis/compare/suite.js";
import { PAIRED_OPTIONS } from "../options/shared.js";
import { defineQuestion } from "./question.js";

const OPTIONS = { ...COMPARE_OPTIONS, ...PAIRED_OPTIONS };

export const compare = defineQuestion<typeof OPTIONS, CompareResult | SuiteComparison>({
  name: "compare",
  operands: "PATH...",
  summary: "Set scenarios, rulesets or policies side by side on the same luck",
  options: OPTIONS,
  examples: [
    ["compare scenarios/crypt.yaml --with scenarios/rules/house.yaml", "See what house rules do to a fight"],
    ["compare scenarios --with scenarios/rules/house.yaml", "See what they do to every scenario in a folder"],
    ["compare scenarios/crypt.yaml --vs successes=11 --vs successes=11,failures=7", "Try other counts"],
    ["compare scenarios/crypt.yaml --policy greedy,tactical", "From careless to sharp play"],
    ["compare scenarios/crypt.yaml --cross", "Every built-in policy against every other"],
    ["compare scenarios/crypt.yaml scenarios/ambush.yaml", "Two scenarios"],
  ],
  progressUnit: "trials",
  whenStopped: "can show what is finished",
  async answer(subject, options) {
    const sources = subject.scenarios({ isVaried: true });
    if (options.with?.length && (sources.length > 1 || subject.hasFolder))
      return (await import("../analysis/compare/suite.js")).compareRules(sources, options);
    return (await import("../analysis/compare/compare.js")).compare(sources, options);
  },
  async report(result) {
    if (result.analysis === "compare-rules")
      return (await import("../report/analysis/compare/suite.js")).suiteReport(result);
    return (await import("../report/analysis/compare/report.js")).compareReport(result);
  },
});
