// What `tune`, `sweep` and `balance` have in common.
import type { GridOptions } from "../../analysis/grid/odds.js";
import { method, REPORT_FLAGS, SCENARIO_FLAGS, seed, trials, type Values, workers } from "../flags.js";
import type { Invocation } from "../invocation.js";
import { progressMeter } from "../progress.js";

export const GRID_FLAGS = {
  method: method("auto"),
  trials: trials("500 to 100k for each sampled cell, fewer in a larger grid"),
  seed,
  workers,
  ...SCENARIO_FLAGS,
  ...REPORT_FLAGS,
};

export function withGridOptions<Done>(
  cli: Invocation<Values<typeof GRID_FLAGS>>,
  work: (options: GridOptions) => Promise<Done>,
): Promise<Done> {
  const { flags, signal } = cli;
  return cli.withPool((workforce) => work({ ...flags, workforce, signal, onProgress: progressMeter("cells") }));
}
