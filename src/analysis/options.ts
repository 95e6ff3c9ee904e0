import type { Workforce } from "../engine/task.js";
import type { Values } from "../options/option.js";
import type { GRID_OPTIONS } from "../options/shared.js";

/** How an analysis is run, whoever asks for it. None of this changes its result, unless the signal aborts. */
export interface Running {
  workforce?: Workforce;
  signal?: AbortSignal;
  /** If the signal aborts, resolve to whatever is finished, marked `partial`, where that makes a sound answer. */
  keepsPartial?: boolean;
  /** In the question's own unit. The total can grow, as an analysis looks closer. */
  onProgress?(progress: { done: number; total: number }): void;
}

/** What every analysis takes. `trials` is for each cell or variant that is sampled. */
export type AnalysisOptions = Values<typeof GRID_OPTIONS> & Running;
