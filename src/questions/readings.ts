import { PAIRED_OPTIONS } from "../options/shared.js";
import { defineQuestion } from "./question.js";

export const readings = defineQuestion({
  name: "readings",
  operands: "FILE",
  summary: "Rank the assumed readings of the rules by how far each moves the result",
  options: PAIRED_OPTIONS,
  examples: [
    ["readings scenarios/crypt.yaml", "See which doubts about the rules matter in this fight"],
    ["readings scenarios/crypt.yaml --rules scenarios/rules/house.yaml", "The same, starting from house rules"],
  ],
  progressUnit: "trials",
  whenStopped: "can show what is finished",
  async answer(subject, options) {
    const analysis = await import("../analysis/readings/readings.js");
    return analysis.readings(subject.scenarios()[0], options);
  },
  report: async (result) => (await import("../report/analysis/readings/report.js")).readingsReport(result),
});
