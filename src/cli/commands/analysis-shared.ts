// What `compare`, `weights` and `readings` have in common.
import type { PairedOptions } from "../../analysis/paired/paired.js";
import { method, precision, REPORT_FLAGS, SCENARIO_FLAGS, seed, trials, type Values, workers } from "../flags.js";
import type { Invocation } from "../invocation.js";
import { progressMeter } from "../progress.js";

export const PAIRED_FLAGS = {
  method: method("auto"),
  trials: trials("20k to 1M each, fewer where there is more to play"),
  precision: { ...precision, help: "Play until every difference's 95% interval is this tight either way: 0.1%" },
  seed,
  workers,
  ...SCENARIO_FLAGS,
  ...REPORT_FLAGS,
};

export function withPairedOptions<Done>(
  cli: Invocation<Values<typeof PAIRED_FLAGS>>,
  work: (options: PairedOptions) => Promise<Done>,
): Promise<Done> {
  const { flags, signal } = cli;
  return cli.withPool((workforce) => work({ ...flags, workforce, signal, onProgress: progressMeter("trials") }));
}
