// Has a workforce find the party's best plan. Both throw Unsolvable where that is out of reach.
import type { ChallengeScenario } from "../scenario/scenario.js";
import type { BestPlan, PlannedCell } from "./challenge/best-plan/best-plan.js";
import { haveDone, type Workforce } from "./task.js";
import { thisThread } from "./this-thread.js";

/** A few seconds' work. */
export const PLANNING_STEPS = 400_000_000;

interface PlanOptions {
  workforce?: Workforce;
  steps?: number;
}

export async function findBestPlan(scenario: ChallengeScenario, options: PlanOptions = {}): Promise<BestPlan> {
  const { workforce = thisThread, steps = PLANNING_STEPS } = options;
  const { plans } = await haveDone(workforce, {
    type: "plan",
    wanted: "plans",
    scenarios: [scenario],
    grid: false,
    steps,
  });
  return (plans as BestPlan[])[0];
}

/** For the scenario's own counts, which come last. With `grid`, for every smaller pair too, if one pass can give them. */
export async function findPlannedCells(
  scenario: ChallengeScenario,
  { workforce = thisThread, steps = PLANNING_STEPS, grid = false }: PlanOptions & { grid?: boolean } = {},
): Promise<PlannedCell[]> {
  const { cells } = await haveDone(workforce, { type: "plan", wanted: "cells", scenarios: [scenario], grid, steps });
  return cells as PlannedCell[];
}
