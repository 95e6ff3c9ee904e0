import { PAIRED_OPTIONS } from "../options/shared.js";
import { defineQuestion } from "./question.js";

export const weights = defineQuestion({
  name: "weights",
  operands: "FILE",
  summary: "Rank what +1 in each member's each skill does to the result",
  options: PAIRED_OPTIONS,
  examples: [
    ["weights scenarios/crypt.yaml", "See which scores matter most"],
    [
      "weights scenarios/crypt.yaml --set policy.party=tactical --precision 0.1%",
      "The same for a sharp table, to a tenth of a point",
    ],
  ],
  progressUnit: "trials",
  whenStopped: "can show what is finished",
  async answer(subject, options) {
    const analysis = await import("../analysis/weights/weights.js");
    return analysis.weights(subject.scenarios()[0], options);
  },
  report: async (result) => (await import("../report/analysis/weights/report.js")).weightsReport(result),
});
