import { wholeNumber } from "../../library/options.js";
import { InputError } from "../../scenario/problems.js";
import { defineCommand } from "../command.js";
import { optional } from "../flags.js";
import { GRID_FLAGS, withOptions } from "./analysis-shared.js";

export const tune = defineCommand({
  name: "tune",
  operands: "FILE",
  summary: "Find the success and failure counts, or any one number, that meet a target",
  flags: {
    "win-rate": optional("The target: 0.7, 70% or 60..75% (default: the file's `expect`)", String),
    tolerance: optional("How far from a single --win-rate still meets it (default: 5%)", String),
    rounds: optional("The mean rounds wanted: 4..6, ..6 or 5 (default: any)", String),
    max: optional("Try counts from 1 to this, at most 100 (default: half again the scenario's)", wholeNumber(1, 100)),
    solve: optional("Tune this numeric --set path instead of the counts: PATH, or PATH=5..20", String),
    ...GRID_FLAGS,
  },
  examples: [
    ["tune scenarios/crypt.yaml --win-rate 0.7 --rounds 4..6", "Find counts for a 70% fight of 4 to 6 rounds"],
    ["tune scenarios/crypt.yaml --win-rate 80% --solve 'opponents.Lord Anton.skills.melee'", "Find the boss's Melee"],
    ["tune scenarios/crypt.yaml --win-rate 60..75% --solve opponents.Gaberk.count=1..8", "Find how many axemen"],
  ],
  async run(cli) {
    const { "win-rate": winRate, max, solve } = cli.flags;
    if (solve !== undefined && max !== undefined) {
      throw new InputError({
        message: "--max sizes the grid of counts, which --solve does not use",
        remedy: "Give a range, as in --solve PATH=5..20",
      });
    }
    const source = await cli.load();
    const { solveReport, tuneReport } = await import("../../report/analysis/tune/report.js");
    if (solve === undefined) {
      const analysis = await import("../../analysis/tune/tune.js");
      const result = await withOptions(cli, "cells", (options) =>
        analysis.tune(source.scenario, { ...options, winRate }),
      );
      return cli.deliver(tuneReport(result));
    }
    const { solveFor } = await import("../../analysis/tune/solve.js");
    const result = await withOptions(cli, "cells", (options) => solveFor(source, { ...options, winRate, solve }));
    return cli.deliver(solveReport(result), cli.operands, result.path);
  },
});
