import { gridCells } from "../../engine/challenge/grid.js";
import { estimatorFor } from "../../engine/kinds.js";
import { measure, type SimulateOptions } from "../../engine/simulate.js";
import type { Needed } from "../../rules/setups.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { type Measured, measured } from "./odds.js";

/**
 * A challenge at every pair of counts up to its own, from one pass: by successes, then failures. The figures are true
 * only where nothing in play reads the counts. Throws if the signal aborts, unless it can keep the trials so far.
 */
export async function measureEveryPair(
  top: ChallengeScenario,
  options: SimulateOptions & { keepsPartial?: boolean },
): Promise<(Needed & Measured)[]> {
  const { tally, method } = await measure(top, { ...options, grid: true });
  if (!options.keepsPartial || tally.trials === 0) options.signal?.throwIfAborted();
  return gridCells(top, tally, estimatorFor(method, tally)).map(({ successes, failures, outcomes, rounds }) => ({
    successes,
    failures,
    ...measured(method, tally.trials, outcomes, rounds),
  }));
}
