import { defineCommand } from "../command.js";
import { PAIRED_FLAGS, withOptions } from "./analysis-shared.js";

export const weights = defineCommand({
  name: "weights",
  operands: "FILE",
  summary: "Rank what +1 in each member's each skill does to the result",
  flags: PAIRED_FLAGS,
  examples: [
    ["weights scenarios/crypt.yaml", "See which scores matter most"],
    [
      "weights scenarios/crypt.yaml --set policy.party=tactical --precision 0.1%",
      "The same for a sharp table, to a tenth of a point",
    ],
  ],
  async run(cli) {
    const source = await cli.load();
    const analysis = await import("../../analysis/weights/weights.js");
    const result = await withOptions(cli, "trials", (options) => analysis.weights(source, options));
    const { weightsReport } = await import("../../report/analysis/weights/report.js");
    await cli.deliver(weightsReport(result));
  },
});
