import { TUNE_OPTIONS } from "../analysis/tune/options.js";
import { GRID_OPTIONS, unusedIfExact } from "../options/shared.js";
import { defineQuestion } from "./question.js";

const unusedIfPlanned = ({ policy }: Record<string, unknown>): string | false =>
  policy !== undefined && "the best plan is always solved exactly";

export const tune = defineQuestion({
  name: "tune",
  operands: "FILE",
  summary: "Find the success and failure counts, or any one number, that meet a target",
  options: {
    ...TUNE_OPTIONS,
    ...GRID_OPTIONS,
    method: {
      ...GRID_OPTIONS.method,
      whyUnused: (values: Record<string, unknown>) => values.method === "sample" && unusedIfPlanned(values),
    },
    trials: {
      ...GRID_OPTIONS.trials,
      whyUnused: (values: Record<string, unknown>) => unusedIfExact?.(values) || unusedIfPlanned(values),
    },
  },
  examples: [
    ["tune scenarios/crypt.yaml --win-rate 0.7 --rounds 4..6", "Find counts for a 70% fight of 4 to 6 rounds"],
    ["tune scenarios/crypt.yaml --win-rate 0.7 --policy best", "Find counts that hold against the best play"],
    ["tune scenarios/crypt.yaml --win-rate 80% --solve 'opponents.Lord Anton.skills.melee'", "Find the boss's Melee"],
    ["tune scenarios/crypt.yaml --win-rate 60..75% --solve opponents.Gaberk.count=1..8", "Find how many axemen"],
  ],
  progressUnit: "cells",
  whenStopped: "can show what is finished",
  async answer(subject, { solve, ...options }) {
    const [source] = subject.scenarios({ isVaried: solve !== undefined });
    if (solve === undefined) return (await import("../analysis/tune/tune.js")).tune(source.scenario, options);
    return (await import("../analysis/tune/solve.js")).solveFor(source, { ...options, solve });
  },
  async report(result) {
    const { solveReport, tuneReport } = await import("../report/analysis/tune/report.js");
    return result.analysis === "tune" ? tuneReport(result) : solveReport(result);
  },
  reportKey: (result) => (result.analysis === "solve" ? result.path : undefined),
});
