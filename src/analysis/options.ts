import type { SimulateOptions } from "../engine/simulate.js";

/** What every analysis takes. Aborting the signal rejects the analysis with the signal's reason. */
export interface AnalysisOptions extends Pick<SimulateOptions, "seed" | "workforce" | "signal"> {
  /** `auto` by default. */
  method?: SimulateOptions["method"];
  /** Of each cell or variant that is sampled. By default, fewer where there is more to play. */
  trials?: number;
  /** In a grid's cells, or in trials over all variants. The total can grow, as an analysis looks closer. */
  onProgress?(progress: { done: number; total: number }): void;
}
