import { ignoresCounts } from "../../engine/challenge/grid.js";
import { simulate } from "../../engine/simulate.js";
import type { Values } from "../../options/option.js";
import { type Needed, neededIn } from "../../rules/setups.js";
import { rulesInForce } from "../../rules/sources.js";
import { LIMITS } from "../../scenario/limits.js";
import { InputError } from "../../scenario/problems.js";
import type { ChallengeScenario, CheckScenario, Scenario } from "../../scenario/scenario.js";
import { measureEveryPair } from "../grid/counts.js";
import { type GridHeading, headingOf, type Measured } from "../grid/odds.js";
import { holdToCellLimit, MOST_CELLS, type Surveyor } from "../grid/survey.js";
import type { AnalysisOptions } from "../options.js";
import { PlanSurveyor, surveyorFor } from "./best-play.js";
import type { TUNE_OPTIONS } from "./options.js";
import { judged, lookCloselyAt, type Shortlist, scout, shortlist } from "./search.js";
import { targetOf, type Verdict } from "./target.js";

const LARGEST_MAX = Math.sqrt(MOST_CELLS);
const ONE_PASS_TRIALS = 100_000;
/** Nearly every rule fires within this many trials. */
const RULE_GLANCE = 100;

export type TuneOptions = AnalysisOptions & Omit<Values<typeof TUNE_OPTIONS>, "solve">;

export interface TuneCell extends Needed, Measured, Verdict {}

export interface TuneResult extends GridHeading<"tune">, Shortlist<TuneCell> {
  kind: "challenge" | "check";
  max: number;
  /** Set where the party plays the best plan. */
  policy?: "best";
  /** Whether one pass gave the whole grid, which it can where no policy reads the counts. */
  onePass: boolean;
  /** False where the ruleset derives counts by a table or a formula of its own. */
  countsByRulebook: boolean;
  /** What the rules in force give. A check has none, and nor have rules that derive a count of 0. */
  formula: TuneCell | null;
  /** The counts that the scenario is played with now, which are the formula's unless it states its own. */
  current: TuneCell;
  /** By successes, then failures. */
  grid: TuneCell[];
}

/** Finds the success and failure counts that meet a target. */
export async function tune(scenario: Scenario, options: TuneOptions = {}): Promise<TuneResult> {
  if (scenario.kind !== "challenge" && scenario.kind !== "check") {
    throw new InputError({
      message: `Only a challenge or a check has successes and failures to tune, and this is ${scenario.kind === "stealth" ? "stealth" : "an adventure"}`,
      remedy: "Tune one of its numbers with --solve",
    });
  }
  const target = targetOf(scenario, options);
  const [current, formula] = [neededIn(scenario), formulaFor(scenario)];
  const max = options.max ?? defaultMax([current, formula ?? current]);
  if (!Number.isInteger(max) || max < 1) {
    throw new InputError({ message: `A grid cannot run from 1 to ${max}`, remedy: "Give --max a whole number from 1" });
  }
  holdToCellLimit(max * max, `Use a --max of ${LARGEST_MAX} or less`);

  const surveyor = surveyorFor(scenario, options);
  const scenarioOf = ({ successes, failures }: Needed): Scenario => ({ ...scenario, successes, failures });
  const change = (counts: Needed): number => distance(counts, current);
  const isReference = (counts: Needed): boolean => change(counts) === 0 || distance(counts, formula ?? current) === 0;
  const together =
    scenario.kind === "challenge" ? await inOnePass({ ...scenario, successes: max, failures: max }, surveyor) : null;
  const cells = together ?? (await scout(everyPair(max), { target, surveyor, scenarioOf, change, isReference }));
  const grid = cells.map((cell) => judged(cell, target));
  const cellAt = async (counts: Needed): Promise<TuneCell> =>
    grid.find((cell) => distance(cell, counts) === 0) ??
    judged({ ...counts, ...(await lookCloselyAt(scenarioOf(counts), surveyor)) }, target);

  const currentCell = await cellAt(current);
  const formulaCell = formula && (change(formula) === 0 ? currentCell : await cellAt(formula));
  return {
    ...headingOf("tune", scenario.name, [...grid, currentCell, formulaCell ?? currentCell], surveyor),
    ...(options.signal?.aborted && { partial: true }),
    kind: scenario.kind,
    max,
    ...(options.policy && { policy: options.policy }),
    onePass: together !== null,
    countsByRulebook: !rulesInForce(scenario.rules).some(({ path, changed }) => changed && path.startsWith("counts.")),
    formula: formulaCell,
    current: currentCell,
    ...shortlist(grid, target, change),
    grid,
  };
}

export function distance(a: Needed, b: Needed): number {
  return Math.abs(a.successes - b.successes) + Math.abs(a.failures - b.failures);
}

function formulaFor(scenario: ChallengeScenario | CheckScenario): Needed | null {
  if (scenario.kind === "check") return null;
  const counts = neededIn({ ...scenario, successes: null, failures: null });
  return Object.values(counts).every((count) => count >= 1 && count <= LIMITS.count) ? counts : null;
}

function defaultMax(known: Needed[]): number {
  const largest = Math.max(...known.flatMap(({ successes, failures }) => [successes, failures]));
  return Math.min(Math.max(Math.ceil((largest * 1.5) / 5) * 5, 10), LARGEST_MAX);
}

function everyPair(max: number): Needed[] {
  return Array.from({ length: max * max }, (_, n) => ({ successes: Math.floor(n / max) + 1, failures: (n % max) + 1 }));
}

/** Null where one pass cannot give the grid. */
async function inOnePass(top: ChallengeScenario, surveyor: Surveyor): Promise<(Needed & Measured)[] | null> {
  if (surveyor instanceof PlanSurveyor) return surveyor.inOnePass(top);
  if (!ignoresCounts(top)) return null;
  const { options, rules } = surveyor;
  const { method = "auto", trials = ONE_PASS_TRIALS, seed, workforce, signal, onProgress, keepsPartial } = options;
  const { successes, failures } = neededIn(top);
  const total = successes * failures;
  const cells = await measureEveryPair(top, {
    method,
    trials,
    seed,
    workforce,
    signal,
    keepsPartial,
    onProgress: ({ done }) => onProgress?.({ done: Math.floor((done / trials) * total), total }),
  });
  if (signal?.aborted) return cells;
  // A grid's tally does not count rules. The fight with the largest counts passes through every smaller one.
  for (const look of [
    { method: "sample", trials: Math.min(RULE_GLANCE, trials) },
    { method: cells[0].method, trials },
  ] as const) {
    if (rules.meet(top))
      rules.noteResult(top, await simulate(top, { ...look, inDetail: false, seed, workforce, signal }));
  }
  signal?.throwIfAborted();
  onProgress?.({ done: total, total });
  return cells;
}
