import type { Origin } from "../../analysis/shard.js";
import { shellCommand } from "../../report/shell.js";
import { InputError } from "../../scenario/problems.js";
import { defineCommand } from "../command.js";
import { EXIT } from "../exit.js";
import { REPORT_FLAGS } from "../flags.js";
import { prepareDelivery, VERDICT_FLAGS } from "./check-shared.js";

function tracing({ file, set, rules }: Origin, seed: string): (trial: number) => string {
  const flags = [`--seed=${seed}`, ...set.map((one) => `--set=${one}`), ...(rules ? [`--rules=${rules}`] : [])];
  return (trial) => shellCommand(["potestas", "trace", file, "--trial", trial, ...flags]);
}

export const merge = defineCommand({
  name: "merge",
  operands: "FILE...",
  summary: "Join the shards of a run or a check into exactly what the unsplit command gives",
  flags: { ...VERDICT_FLAGS, ...REPORT_FLAGS },
  examples: [
    ["merge shard-*.json", "Join what --shard I/N --save FILE wrote on each machine"],
    ["merge shards --junit junit.xml --markdown summary.md", "Give the verdict of a sharded check to CI"],
  ],
  async run(cli) {
    const { mergeFiles } = await import("../../analysis/gate/merge.js");
    const merged = mergeFiles(cli.operands);
    if ("check" in merged) return (await prepareDelivery(cli))(merged.check);
    if (cli.flags.junit !== undefined || cli.flags.markdown !== undefined) {
      const message = "--junit and --markdown give a check's verdicts, and these are the shards of a run";
      throw new InputError({ message, remedy: "Leave them out" });
    }
    const [{ policyRange }, { customModulesOf }, { runReport }] = await Promise.all([
      import("../../analysis/policy-range.js"),
      import("../../engine/custom-policies.js"),
      import("../../report/run/report.js"),
    ]);
    const { scenario, result, origin } = merged;
    const { seed } = result;
    // A plug-in's path belongs to the machine that played the shard.
    const traceCommand = origin && customModulesOf(scenario).length === 0 ? tracing(origin, seed) : undefined;
    const range = await policyRange(scenario, { seed, signal: cli.signal });
    await cli.deliver(runReport({ scenario, result, traceCommand, policyRange: range, command: cli.command() }));
    return EXIT.done;
  },
});
