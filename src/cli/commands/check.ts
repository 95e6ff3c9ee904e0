import { CHECK_OPTIONS } from "../../analysis/gate/options.js";
import { LOAD_OPTIONS, workers } from "../../library/options.js";
import { shellCommand } from "../../report/shell.js";
import { defineCommand } from "../command.js";
import { REPORT_FLAGS } from "../flags.js";
import { saveShard, shardFileAt } from "../shard-file.js";
import { prepareDelivery, VERDICT_FLAGS } from "./check-shared.js";

export const check = defineCommand({
  name: "check",
  operands: "PATH...",
  summary: "Hold a suite to its baseline and its design intent, and exit 1 if the balance has shifted",
  flags: { ...CHECK_OPTIONS, save: saveShard, workers, ...LOAD_OPTIONS, ...VERDICT_FLAGS, ...REPORT_FLAGS },
  examples: [
    ["check scenarios --baseline baseline.json", "Fail if any result has moved, and say what changed"],
    ["check crypt.yaml", "Hold a scenario to its `expect`"],
    ["check scenarios --baseline baseline.json --junit junit.xml --markdown summary.md", "Write for CI as well"],
    ["check scenarios --baseline baseline.json --shard 2/4 --save shard-2.json", "Do a quarter of the work"],
  ],
  async run(cli) {
    const [{ checkSuite }, { openSuite, readBaseline }, { parseShard }, { DEFAULT_SEED }] = await Promise.all([
      import("../../analysis/gate/check.js"),
      import("../../analysis/gate/suite.js"),
      import("../../analysis/shard.js"),
      import("../../engine/seed.js"),
    ]);
    const { flags, operands, overrides } = cli;
    const tolerance = { rate: flags.tolerance, rounds: flags.roundsTolerance };
    const shard = flags.shard === undefined ? undefined : parseShard(flags.shard);
    const baseline = flags.baseline === undefined ? undefined : readBaseline(flags.baseline);
    const deliver = await prepareDelivery(cli, await shardFileAt(flags.save));
    const suite = openSuite(operands, { ...overrides, baseline });
    // With the baseline's own seed, accepting leaves unchanged scenarios' lines as they are.
    const recording = cli.flagWords({
      seed: baseline?.seed === DEFAULT_SEED ? undefined : baseline?.seed,
      maxTrials: undefined,
    });
    const options = {
      ...{ baseline, tolerance, shard, seed: flags.seed, method: flags.method, maxTrials: flags.maxTrials },
      accept: baseline && shellCommand(["potestas", "baseline", ...operands, ...recording]),
    };
    return deliver(await cli.working("scenarios", (running) => checkSuite(suite, { ...options, ...running })));
  },
});
