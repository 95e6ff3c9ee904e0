// What `tune`, `sweep` and `balance` (grids) and `compare`, `weights` and `readings` (paired) have in common.
import type { AnalysisOptions } from "../../analysis/options.js";
import { method, precision, REPORT_FLAGS, SCENARIO_FLAGS, seed, trials, type Values, workers } from "../flags.js";
import type { Invocation } from "../invocation.js";
import { progressMeter } from "../progress.js";

const COMMON_FLAGS = { seed, workers, ...SCENARIO_FLAGS, ...REPORT_FLAGS };

export const GRID_FLAGS = {
  method: method("auto"),
  trials: trials("500 to 100k for each sampled cell, fewer in a larger grid"),
  ...COMMON_FLAGS,
};

export const PAIRED_FLAGS = {
  method: method("auto"),
  trials: trials("10k to 1M for each variant, fewer where there is more to play"),
  precision: { ...precision, help: "Play until every difference's 95% interval is this tight either way: 0.1%" },
  ...COMMON_FLAGS,
};

/** Gives an analysis the command's flags as its options, with threads and a meter that counts in `unit`. */
export function withOptions<Flags extends Values<typeof GRID_FLAGS>, Done>(
  cli: Invocation<Flags>,
  unit: "cells" | "trials",
  work: (options: Flags & AnalysisOptions) => Promise<Done>,
): Promise<Done> {
  const { flags, signal } = cli;
  return cli.withPool((workforce) => work({ ...flags, workforce, signal, onProgress: progressMeter(unit) }));
}
