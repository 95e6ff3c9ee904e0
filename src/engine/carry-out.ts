// Does a task. It takes and gives only plain data, so the build can wrap it and all that it imports in one function,
// where V8 inlines calls between files without checking them first.
import { InputError } from "../scenario/problems.js";
import type { ChallengeScenario } from "../scenario/scenario.js";
import { ENDINGS, endingIndex, OUTCOME_SLOTS } from "../stats/endings.js";
import { drain, emptyTally, Histogram } from "../stats/tally.js";
import { solveBestPlan, solvePlannedCells } from "./challenge/best-plan/best-plan.js";
import { GridGame, solveGrid } from "./challenge/grid.js";
import { loadCustomPolicies } from "./custom-policies.js";
import { Budget, Unsolvable } from "./exact/budget.js";
import type { Game } from "./game.js";
import { kindOf } from "./kinds.js";
import type { Answer, Done, PlanTask, SampleTask, SolveTask, Task } from "./task.js";
import { TrialDice } from "./trial-dice.js";

export async function carryOut(task: Task): Promise<Answer> {
  try {
    if (task.type === "sample") return playBlock(await gamesFor(task), task);
    return task.type === "solve" ? solve(task) : plan(task);
  } catch (error) {
    if (task.type === "sample") prepared.delete(task.job);
    if (error instanceof Unsolvable) return { unsolvable: error.reason, steps: error.steps };
    return error instanceof InputError ? { refused: error.problems } : { error: (error as Error).message };
  }
}

function solve({ scenarios, grid, steps, detail = "none" }: SolveTask): Done {
  let spent = 0;
  const tallies = scenarios.map((scenario) => {
    const budget = new Budget(steps);
    const { counts } = grid
      ? solveGrid(scenario as ChallengeScenario, budget)
      : kindOf(scenario).solve(scenario, budget, detail);
    spent += budget.spent;
    return { ...emptyTally(), counts };
  });
  return { tallies, ms: 0, steps: spent };
}

function plan({ scenarios, grid, steps, wanted }: PlanTask): Done {
  const budget = new Budget(steps);
  const challenges = scenarios as ChallengeScenario[];
  const found =
    wanted === "plans"
      ? { plans: challenges.map((challenge) => solveBestPlan(challenge, budget)) }
      : { cells: challenges.flatMap((challenge) => solvePlannedCells(challenge, budget, grid)) };
  return { tallies: [], ms: 0, steps: budget.spent, ...found };
}

interface Games {
  dice: TrialDice;
  games: Game[];
}

/** A job's games keep what they have learned from one of its blocks to the next. */
const prepared = new Map<number, Games>();
const JOBS_KEPT = 4;

async function gamesFor({ job, scenarios, key, grid }: SampleTask): Promise<Games> {
  let ready = prepared.get(job);
  if (!ready) {
    const surroundings = { dice: new TrialDice(key), custom: await loadCustomPolicies(scenarios) };
    const games = scenarios.map((scenario) =>
      grid
        ? new GridGame(scenario as ChallengeScenario, surroundings)
        : kindOf(scenario).prepare(scenario, surroundings),
    );
    ready = { dice: surroundings.dice, games };
  }
  prepared.delete(job);
  prepared.set(job, ready);
  for (const oldest of [...prepared.keys()].slice(0, -JOBS_KEPT)) prepared.delete(oldest);
  return ready;
}

/** Trials are played in batches, so that each game's tables stay in the cache while its endings are paired. */
const BATCH = 1024;

/**
 * Each scenario after the first is also tallied against the first, trial by trial. `pairs` counts the trials by
 * (first's outcome x 4 + its own), and `roundGaps` holds the sum of (its rounds - first's rounds) and of their squares.
 */
function playBlock({ dice, games }: Games, { from, to }: SampleTask): Done {
  const [reference, other] = [new Int32Array(BATCH), new Int32Array(BATCH)];
  const books = games.map(() => ({
    endings: new Histogram(),
    pairs: new Float64Array(OUTCOME_SLOTS * OUTCOME_SLOTS),
    roundGaps: new Float64Array(2),
  }));
  const began = performance.now();
  for (let start = from; start < to; start += BATCH) {
    const count = Math.min(BATCH, to - start);
    games.forEach((game, index) => {
      const log = index === 0 ? reference : other;
      playBatch(game, dice, start, count, books[index].endings, games.length > 1 ? log : null);
      if (index > 0) pair(reference, other, count, books[index]);
    });
  }
  const ms = performance.now() - began;
  const tallies = books.map(({ endings, pairs, roundGaps }, index) => {
    const tally = { ...emptyTally(), trials: to - from };
    endings.drainInto(tally, ENDINGS);
    games[index].drainInto(tally);
    if (index > 0) Object.assign(tally.counts, { pairs: drain(pairs), roundGaps: drain(roundGaps) });
    return tally;
  });
  return { tallies, ms };
}

function playBatch(
  game: Game,
  dice: TrialDice,
  start: number,
  count: number,
  endings: Histogram,
  log: Int32Array | null,
): void {
  for (let i = 0; i < count; i++) {
    const trial = start + i;
    dice.beginTrial(trial);
    const ending = endingIndex(game.play(trial), game.rounds);
    endings.add(ending, trial, 1);
    if (log !== null) log[i] = ending;
  }
}

function pair(
  reference: Int32Array,
  other: Int32Array,
  count: number,
  { pairs, roundGaps }: { pairs: Float64Array; roundGaps: Float64Array },
): void {
  for (let i = 0; i < count; i++) {
    const gap = Math.floor(other[i] / OUTCOME_SLOTS) - Math.floor(reference[i] / OUTCOME_SLOTS);
    pairs[(reference[i] % OUTCOME_SLOTS) * OUTCOME_SLOTS + (other[i] % OUTCOME_SLOTS)]++;
    roundGaps[0] += gap;
    roundGaps[1] += gap * gap;
  }
}
