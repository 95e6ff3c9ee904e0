import { BASELINE_OPTIONS } from "../../analysis/gate/options.js";
import { LOAD_OPTIONS, workers } from "../../library/options.js";
import { defineCommand } from "../command.js";
import { json } from "../flags.js";

export const baseline = defineCommand({
  name: "baseline",
  operands: "PATH...",
  summary: "Record a suite's results for `check` to hold it to, or accept changes to them",
  flags: { ...BASELINE_OPTIONS, workers, ...LOAD_OPTIONS, json },
  examples: [
    ["baseline scenarios --baseline baseline.json", "Record every scenario in a folder"],
    ["baseline scenarios --baseline baseline.json --tolerance 2%", "Let rates move by two points from now on"],
  ],
  async run(cli) {
    const [{ updateBaseline }, { baselineBlocks }] = await Promise.all([
      import("../../analysis/gate/update.js"),
      import("../../report/gate/baseline.js"),
    ]);
    const { flags, operands, overrides } = cli;
    const { seed, method } = flags;
    const tolerance = { rate: flags.tolerance, rounds: flags.roundsTolerance };
    const update = await cli.working("scenarios", (running) =>
      updateBaseline(operands, flags.baseline, overrides, { seed, method, tolerance, ...running }),
    );
    await cli.showBlocks(baselineBlocks(update), update);
  },
});
