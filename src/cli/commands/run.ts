import { LOAD_OPTIONS, workers } from "../../library/options.js";
import { optional } from "../../options/option.js";
import { anyText } from "../../options/readers.js";
import { RUN_OPTIONS } from "../../options/shared.js";
import { STARTER_FILE } from "../../scenario/starters.js";
import { defineCommand } from "../command.js";
import { REPORT_FLAGS } from "../flags.js";
import { saveShard } from "../shard-file.js";

export const RUN_FLAGS = {
  ...RUN_OPTIONS,
  workers,
  shard: optional(anyText, { label: "Shard", help: "Play only part I of N, for merge to join: 2/4" }),
  save: saveShard,
  ...LOAD_OPTIONS,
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
