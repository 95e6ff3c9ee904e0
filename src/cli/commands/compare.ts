import { parsePath, wholeNumber } from "../../library/options.js";
import { LIMITS } from "../../scenario/limits.js";
import { defineCommand } from "../command.js";
import { optional, repeatable, toggle } from "../flags.js";
import { PAIRED_FLAGS, withOptions } from "./analysis-shared.js";

/** A comma or semicolon parts two settings only between one `=` and the next, so lists and maps keep their commas. */
const BETWEEN_SETTINGS = /(?<==.*)[,;]\s*(?=[^=,;]+=)/s;

const listIn = (text: string): string[] => text.split(",").map((item) => item.trim());

export const compare = defineCommand({
  name: "compare",
  operands: "FILE...",
  summary: "Set scenarios, rulesets or policies side by side on the same luck",
  flags: {
    with: repeatable("A variant under this ruleset file", parsePath),
    vs: repeatable("A variant with these values: successes=7,failures=6", (text) => text.split(BETWEEN_SETTINGS)),
    policy: repeatable("A variant for each policy that the whole party might follow: greedy,tactical", listIn),
    cross: toggle("Every built-in policy against every other"),
    reference: optional("The row to measure the others from (default: 1)", wholeNumber(1, LIMITS.entries)),
    ...PAIRED_FLAGS,
  },
  examples: [
    ["compare scenarios/crypt.yaml --with scenarios/rules/house.yaml", "See what house rules do to a fight"],
    ["compare scenarios/crypt.yaml --vs successes=11 --vs successes=11,failures=7", "Try other counts"],
    ["compare scenarios/crypt.yaml --policy greedy,tactical", "From careless to sharp play"],
    ["compare scenarios/crypt.yaml --cross", "Every built-in policy against every other"],
    ["compare scenarios/crypt.yaml scenarios/ambush.yaml", "Two scenarios"],
  ],
  async run(cli) {
    const sources = await cli.loadAll();
    const analysis = await import("../../analysis/compare/compare.js");
    const result = await withOptions(cli, "trials", (options) =>
      analysis.compare(sources, { ...options, policies: options.policy.flat() }),
    );
    const { compareReport } = await import("../../report/analysis/compare/report.js");
    await cli.deliver(compareReport(result));
  },
});
