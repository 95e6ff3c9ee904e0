import { defineCommand } from "../command.js";
import { PAIRED_FLAGS, withOptions } from "./analysis-shared.js";

export const readings = defineCommand({
  name: "readings",
  operands: "FILE",
  summary: "Rank the assumed readings of the rules by how far each moves the result",
  flags: PAIRED_FLAGS,
  examples: [
    ["readings scenarios/crypt.yaml", "See which doubts about the rules matter in this fight"],
    ["readings scenarios/crypt.yaml --rules scenarios/rules/house.yaml", "The same, starting from house rules"],
  ],
  async run(cli) {
    const source = await cli.load();
    const analysis = await import("../../analysis/readings/readings.js");
    const result = await withOptions(cli, "trials", (options) => analysis.readings(source, options));
    const { readingsReport } = await import("../../report/analysis/readings/report.js");
    await cli.deliver(readingsReport(result));
  },
});
