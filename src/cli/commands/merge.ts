import { InputError } from "../../scenario/problems.js";
import { defineCommand } from "../command.js";
import { EXIT } from "../exit.js";
import { REPORT_FLAGS } from "../flags.js";
import { deliverCheck, VERDICT_FLAGS } from "./check-shared.js";

export const merge = defineCommand({
  name: "merge",
  operands: "FILE...",
  summary: "Join the shards of a run or a check into exactly what the unsplit command gives",
  flags: { ...VERDICT_FLAGS, ...REPORT_FLAGS },
  examples: [
    ["merge shard-*.json", "Join what --shard I/N --json printed on each machine"],
    ["merge shards --junit junit.xml --markdown summary.md", "Give the verdict of a sharded check to CI"],
  ],
  async run(cli) {
    const { mergeFiles } = await import("../../analysis/gate/merge.js");
    const merged = mergeFiles(cli.operands);
    if ("check" in merged) return deliverCheck(cli, merged.check);
    if (cli.flags.junit !== undefined || cli.flags.markdown !== undefined) {
      const message = "--junit and --markdown give a check's verdicts, and these are the shards of a run";
      throw new InputError({ message, remedy: "Leave them out" });
    }
    const { runReport } = await import("../../report/run/report.js");
    await cli.deliver(runReport({ ...merged, command: cli.command() }));
    return EXIT.done;
  },
});
