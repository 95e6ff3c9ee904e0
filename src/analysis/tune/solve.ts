// Every value in the range is played, since nothing says that the win rate moves one way.

import type { Kind } from "../../rules/setups.js";
import { InputError, quote } from "../../scenario/problems.js";
import { splitSign } from "../../scenario/readers.js";
import type { Scenario } from "../../scenario/scenario.js";
import { type Attempt, presentValue } from "../../scenario/settings/present.js";
import { refuseUnread, type ScenarioSource } from "../../scenario/source.js";
import { type GridHeading, headingOf, type Measured } from "../grid/odds.js";
import { type Trend, trendOf } from "../grid/trend.js";
import { areNumbers, landmarks, stepsFrom, type Value } from "../grid/variation.js";
import { zForTests } from "../odds.js";
import type { AnalysisOptions } from "../options.js";
import { variationFor, varied } from "../varied.js";
import { surveyorFor } from "./best-play.js";
import { judged, lookCloselyAt, type Shortlist, scout, shortlist } from "./search.js";
import { type TargetOptions, targetOf, type Verdict } from "./target.js";

/** A default range goes this many steps either way from the present value. */
const REACH = 15;

export interface SolveOptions extends AnalysisOptions, TargetOptions {
  /** A numeric `--set` path, with its range if wanted: `"opponents.Gaberk.skills.endure=5..20"`. */
  solve: string;
  policy?: "best";
}

export interface SolveCell extends Measured, Verdict {
  value: number;
}

export interface SolveResult extends GridHeading<"solve">, Shortlist<SolveCell> {
  kind: Kind;
  path: string;
  /** Set where the party plays the best plan. */
  policy?: "best";
  /** Of the win rate, as the value rises. */
  trend: Trend;
  /** The scenario as it stands. Its `value` is null where it has no such number. */
  current: Measured & Verdict & { value: number | null };
  /** By rising value. */
  grid: SolveCell[];
}

/** Finds the values of one numeric path that meet a target, in a scenario of any kind. */
export async function solveFor(source: ScenarioSource, options: SolveOptions): Promise<SolveResult> {
  const { scenario } = source;
  const target = targetOf(scenario, options);
  // "failures+=" asks how much to add, and gives no range.
  const typed = options.solve.trim().replace(/(?<=[-+])=$/, "");
  const given = typed.includes("=") ? variationFor(source, typed, "--solve") : null;
  const path = given?.path ?? typed;
  const sourceAt = (value: Value): ScenarioSource => varied(source, [`${path}=${value}`], "--solve");
  const scenarioAt = (value: number): Scenario => sourceAt(value).scenario;
  const tried = (value: number): Scenario | null => {
    try {
      return scenarioAt(value);
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  };
  const present = splitSign(path).sign === 0 ? presentValue(scenario, tried) : 0;
  const values = given?.values ?? defaultValues(present, tried);
  if (!areNumbers(values)) {
    const remedy = "Use a range such as 5..20, or compare named values with `potestas sweep`";
    throw new InputError({ message: `The values of ${quote(path)} are not all numbers`, remedy });
  }
  // The loader says what is wrong with the path, or with a value, before anything is played.
  for (const value of values.length > 0 ? values : [1]) scenarioAt(value);
  refuseUnread(landmarks(values).map(sourceAt));

  const surveyor = surveyorFor(scenario, options);
  const change = ({ value }: { value: number }): number => (present === null ? 1 : Math.abs(value - present));
  const settings = values.map((value) => ({ value }));
  const cells = await scout(settings, {
    target,
    surveyor,
    scenarioOf: ({ value }) => scenarioAt(value),
    change,
    isReference: ({ value }) => value === present,
  });
  const grid = cells.map((cell) => judged(cell, target));
  const current =
    grid.find(({ value }) => value === present) ??
    judged({ value: present, ...(await lookCloselyAt(scenario, surveyor)) }, target);
  return {
    ...headingOf("solve", scenario.name, [...grid, current], surveyor),
    kind: scenario.kind,
    path,
    ...(options.policy && { policy: options.policy }),
    trend: trendOf([grid], zForTests(grid.length)),
    current,
    ...shortlist(grid, target, change),
    grid,
  };
}

function defaultValues(present: number | null, tried: Attempt): number[] {
  const takesFractions = !!(tried(0.5) ?? tried(1.5));
  if (takesFractions && !tried(2)) return stepsFrom(0, 1, 0.05).filter(tried);
  const step = takesFractions ? 0.5 : 1;
  const middle = present === null ? REACH * step : Math.round(present / step) * step;
  return stepsFrom(middle - REACH * step, middle + REACH * step, step).filter(tried);
}
