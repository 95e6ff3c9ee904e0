import { LOAD_OPTIONS } from "../../library/options.js";
import { TRACE_OPTIONS } from "../../options/shared.js";
import { defineCommand } from "../command.js";
import { json } from "../flags.js";
import { printJson } from "../invocation.js";
import { print } from "../streams.js";

export const trace = defineCommand({
  name: "trace",
  operands: "FILE",
  summary: "Narrate one trial of a run, die by die",
  flags: { ...TRACE_OPTIONS, ...LOAD_OPTIONS, json },
  examples: [
    ["trace scenarios/crypt.yaml --trial 0", "Read the first fight of a run"],
    [
      "trace scenarios/crypt.yaml --outcome loss",
      "Read the first that is lost. Add --after and its number for the next",
    ],
    [
      "trace scenarios/crypt.yaml --trial 41 --seed monday --set successes=7",
      "Give the same seed and changes as the run",
    ],
  ],
  async run(cli) {
    const { scenario } = await cli.load();
    const { withPool } = await import("../../engine/threads/pool.js");
    const { findTrial } = await import("../../analysis/find-trial.js");
    const { flags, signal } = cli;
    const replay = await withPool({ workers: 1, signal }, async (workforce) =>
      workforce.trace(scenario, await findTrial(scenario, { ...flags, workforce, signal }), flags.seed),
    );
    if (cli.flags.json) return printJson(replay);
    const [{ narrate }, { renderNarration, terminalStyle }] = await Promise.all([
      import("../../report/narrate.js"),
      import("../../report/render/terminal.js"),
    ]);
    const next = flags.outcome ? `\nFor the next with this outcome, give --after ${replay.trial}.\n` : "";
    await print(renderNarration(narrate(replay, scenario), terminalStyle(process.stdout)) + next);
  },
});
