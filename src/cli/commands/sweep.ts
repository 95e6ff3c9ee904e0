import { defineCommand } from "../command.js";
import { repeatable } from "../flags.js";
import { GRID_FLAGS, withOptions } from "./analysis-shared.js";

export const sweep = defineCommand({
  name: "sweep",
  operands: "FILE",
  summary: "Vary one or two values, and chart the result",
  flags: {
    vary: { ...repeatable("", String), help: "Once or twice: path=1..10, path=0..1:0.25 or path=a,b,c (required)" },
    ...GRID_FLAGS,
  },
  examples: [
    ["sweep scenarios/crypt.yaml --vary opponents.Guard.count=1..8", "See what each guard adds"],
    ["sweep scenarios/crypt.yaml --vary successes=6..14 --vary policy.party=greedy,tactical", "Cross two values"],
  ],
  async run(cli) {
    const source = await cli.load();
    const analysis = await import("../../analysis/sweep/sweep.js");
    const result = await withOptions(cli, "cells", (options) => analysis.sweep(source, options));
    const { sweepReport } = await import("../../report/analysis/sweep/report.js");
    // A sweep of other paths is another report, and must not replace this one.
    await cli.deliver(sweepReport(result), cli.operands, JSON.stringify(result.axes.map(({ path }) => path)));
  },
});
