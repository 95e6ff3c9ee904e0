// The work that is handed to a thread. Tasks and their answers are plain data, and this file runs anywhere.
import { InputError, type Problem } from "../scenario/problems.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Tally } from "../stats/tally.js";
import type { BestPlan, PlannedCell } from "./challenge/best-plan/best-plan.js";
import { Unsolvable } from "./exact/budget.js";
import type { Detail } from "./game.js";
import type { Key } from "./trial-dice.js";

interface Work {
  /** Sampled ones are played on the same luck. */
  scenarios: Scenario[];
  /** Tally every pair of counts up to the challenges' own, instead of the usual figures. */
  grid: boolean;
}

/** The trials from `from` up to, but not including, `to`. */
export interface SampleTask extends Work {
  type: "sample";
  /** Tasks of one job differ only in their trials. */
  job: number;
  key: Key;
  from: number;
  to: number;
  /** The size of the run that this block is part of, which tells a workforce whether threads are worth starting. */
  of: number;
  /** The share of that run that comes before this block. */
  progress: number;
}

export interface SolveTask extends Work {
  type: "solve";
  steps: number;
  /** `none` by default. */
  detail?: Detail;
}

/** The best plan for each challenge's party. */
export interface PlanTask extends Work {
  type: "plan";
  steps: number;
  wanted: "plans" | "cells";
}

export type Task = SampleTask | SolveTask | PlanTask;

export interface Done {
  /** One for each scenario. */
  tallies: Tally[];
  /** Spent on the trials themselves, without preparing for them or waiting. */
  ms: number;
  /** The solver's, for a task that solves. */
  steps?: number;
  /** In place of tallies, as a task of planning wanted. */
  plans?: BestPlan[];
  cells?: PlannedCell[];
}

/** Errors travel as text, because threads lose their class. */
export type Answer =
  Done | { unsolvable: string; steps?: number } | { refused: readonly Problem[] } | { error: string };

/** Whatever carries out tasks: this thread, a pool of threads, or a browser's workers. */
export interface Workforce {
  /** How many tasks it can work on at once. */
  readonly size: number;
  /** How many blocks of one run must be under way to keep it busy, where that is more. */
  readonly lanes?: number;
  run(task: Task): Promise<Answer>;
}

export async function haveDone(workforce: Workforce, task: Task): Promise<Done> {
  const answer = await workforce.run(task);
  if ("tallies" in answer) return answer;
  if ("refused" in answer) throw new InputError([...answer.refused]);
  throw "unsolvable" in answer ? new Unsolvable(answer.unsolvable, answer.steps) : new Error(answer.error);
}
