import { LOAD_OPTIONS, out } from "../../library/options.js";
import { defineCommand } from "../command.js";
import { json } from "../flags.js";

export const explain = defineCommand({
  name: "explain",
  operands: "FILE",
  summary: "Show a scenario's derived counts, odds, policies and rules in force",
  flags: {
    ...LOAD_OPTIONS,
    out: { ...out, help: "Also write it as a page in this folder", byDefault: undefined },
    json,
  },
  examples: [
    ["explain scenarios/crypt.yaml", "See where the 9 successes come from, and who can hurt whom"],
    ['explain scenarios/crypt.yaml --set "opponents.Lord Anton.tier=epic"', "The same with a greater vampire"],
  ],
  async run(cli) {
    const [{ scenario, sheets }, analysis, { explainReport }] = await Promise.all([
      cli.load(),
      import("../../analysis/explain.js"),
      import("../../report/explain.js"),
    ]);
    const report = explainReport(scenario, analysis.explain(scenario, sheets));
    await (cli.flags.out === undefined ? cli.show(report) : cli.deliver(report));
  },
});
