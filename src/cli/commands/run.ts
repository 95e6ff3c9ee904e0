import { STARTER_FILE } from "../../scenario/starters.js";
import { defineCommand } from "../command.js";
import { RUN_FLAGS } from "../run-flags.js";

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
