import { defineCommand } from "../command.js";
import { method, optional, precision, REPORT_FLAGS, SCENARIO_FLAGS, seed, trials, workers } from "../flags.js";
import { STARTER_FILE } from "../starters.js";

export const RUN_FLAGS = {
  trials: trials("1M; with --precision, a cap"),
  precision,
  seed,
  method: method("sample"),
  workers,
  shard: optional("Play only part I of N, for merge to join: 2/4", String),
  ...SCENARIO_FLAGS,
  ...REPORT_FLAGS,
};

export const run = defineCommand({
  name: "run",
  operands: "[FILE...]",
  summary: `Play scenarios many times, and report the odds (${STARTER_FILE} by default)`,
  flags: RUN_FLAGS,
  examples: [
    ["run scenarios/crypt.yaml", "Play a million fights, and write a report"],
    ["run scenarios/crypt.yaml --set successes=7 --set policy.party=tactical", "Try a change without editing the file"],
    ["run scenarios/crypt.yaml --precision 0.05% --json", "Get a tighter figure, as JSON"],
    ["run scenarios/bridge.yaml scenarios/river.yaml --method exact", "Solve two scenarios, and compare them"],
  ],
  run: async (cli) => (await import("../run-files.js")).runFiles(cli),
});
