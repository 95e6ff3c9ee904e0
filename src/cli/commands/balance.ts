import { defineCommand } from "../command.js";
import { optional } from "../flags.js";
import { GRID_FLAGS, withOptions } from "./analysis-shared.js";

export const balance = defineCommand({
  name: "balance",
  operands: "[FILE]",
  summary: "Check the system of importance and tier, with template members or a file's party",
  flags: {
    skill: optional("Templates' score in every skill, by tier: 10, 8,10,12 or epic=15 (default: 8,10,12)", String),
    heads: optional("The opponents' head counts: 1..6 or 1,2,4,8 (default: 1..4, or 1..8 with a file)", String),
    "party-heads": optional("The template parties' head counts (default: 1,2,4)", String),
    policy: optional("A built-in policy for everyone (default: coordinated, or the file's)", String),
    ...GRID_FLAGS,
  },
  examples: [
    ["balance", "Check the rules as written"],
    ["balance --skill 10 --set rules.counts.rankBy=count", "Try a change, with the same skill at every tier"],
    ["balance scenarios/crypt.yaml", "See what this party can face"],
  ],
  async run(cli) {
    const { templateRuleset } = await import("../../analysis/balance/plan.js");
    const { diskFiles } = await import("../../scenario/disk.js");
    const cast =
      cli.operands.length > 0
        ? { scenario: (await cli.load()).scenario }
        : { ruleset: templateRuleset(cli.overrides, diskFiles) };
    const analysis = await import("../../analysis/balance/balance.js");
    const result = await withOptions(cli, "cells", (options) =>
      analysis.balance({ ...options, ...cast, partyHeads: options["party-heads"] }),
    );
    const { balanceReport } = await import("../../report/analysis/balance/report.js");
    await cli.deliver(balanceReport(result));
  },
});
