import type { Values } from "../../options/option.js";
import type { Kind } from "../../rules/setups.js";
import { InputError, quote } from "../../scenario/problems.js";
import { nameKey, splitSign } from "../../scenario/readers.js";
import type { Scenario } from "../../scenario/scenario.js";
import { refuseUnread, type ScenarioSource } from "../../scenario/source.js";
import { type GridHeading, headingOf, type Measured } from "../grid/odds.js";
import { holdToCellLimit, Surveyor, trialsPerCell } from "../grid/survey.js";
import { type Trend, trendOf } from "../grid/trend.js";
import { landmarks, type Value, type Variation } from "../grid/variation.js";
import { zForTests } from "../odds.js";
import type { AnalysisOptions } from "../options.js";
import { valueAsPlayed } from "../policy-labels.js";
import { variationFor, varied } from "../varied.js";
import type { SWEEP_OPTIONS } from "./options.js";

export type SweepOptions = AnalysisOptions & Values<typeof SWEEP_OPTIONS>;

export interface SweepCell extends Measured {
  /** One for each axis. */
  values: Value[];
}

export interface SweepAxis extends Variation {
  /** Of the win rate along this axis, wherever the other stands. */
  trend: Trend;
  /** Each value as it was played: "greedy (Odo keeps medic)". */
  labels: string[];
}

export interface SweepResult extends GridHeading<"sweep"> {
  kind: Kind;
  axes: SweepAxis[];
  /** By the first axis, then the second. */
  cells: SweepCell[];
}

/** Plays a scenario of any kind at every value of one or two paths. */
export async function sweep(source: ScenarioSource, options: SweepOptions): Promise<SweepResult> {
  const variations = variationsIn(source, options);
  const settings = crossing(variations.map(({ values }) => values));
  const sourceAt = (values: Value[]): ScenarioSource =>
    varied(
      source,
      values.map((value, axis) => `${variations[axis].path}=${value}`),
      "--vary",
    );
  const scenarioAt = (values: Value[]): Scenario => sourceAt(values).scenario;
  // Every value is tried once before anything is played, so that a bad one is refused at once.
  const labels = variations.map(({ path, values }, axis) =>
    values.map((value) => valueAsPlayed(scenarioAt(settings[0].with(axis, value)), path, String(value))),
  );
  refuseUnread(crossing(variations.map(({ values }) => landmarks(values))).map(sourceAt));

  const surveyor = new Surveyor(options);
  const odds = await finishedCells(surveyor, settings, scenarioAt, variations[1]?.values.length ?? 1);
  const cells = odds.map((cell, index) => ({ values: settings[index], ...cell }));
  const isPartial = cells.length < settings.length;
  const played = variations.map((axis, index) =>
    index === 0
      ? { ...axis, values: axis.values.slice(0, (axis.values.length * cells.length) / settings.length) }
      : axis,
  );
  const z = zForTests(cells.length);
  const axes = played.map((axis, index) => ({
    ...axis,
    labels: labels[index].slice(0, axis.values.length),
    trend: trendOf(linesAlong(index, played, cells), z),
  }));
  const { name, kind } = source.scenario;
  return { ...headingOf("sweep", name, cells, surveyor), ...(isPartial && { partial: true }), kind, axes, cells };
}

/** All of them or, where a stopped sweep is to be kept, the first rows that were finished. */
async function finishedCells(
  surveyor: Surveyor,
  settings: Value[][],
  scenarioAt: (values: Value[]) => Scenario,
  rowLength: number,
): Promise<Measured[]> {
  const { options } = surveyor;
  const finished = new Map<Value[], Measured>();
  try {
    return await surveyor.survey(
      settings,
      scenarioAt,
      trialsPerCell(settings.length, options),
      undefined,
      (setting, odds) => finished.set(setting, odds),
    );
  } catch (error) {
    const firstMissing = settings.findIndex((setting) => !finished.has(setting));
    const kept = Math.floor((firstMissing < 0 ? settings.length : firstMissing) / rowLength) * rowLength;
    if (!options.keepsPartial || !options.signal?.aborted || kept === 0) throw error;
    return settings.slice(0, kept).map((setting) => finished.get(setting) as Measured);
  }
}

function crossing([first, second]: Value[][]): Value[][] {
  return first.flatMap((value) => second?.map((other) => [value, other]) ?? [[value]]);
}

/** What a cell's value on each axis is called. */
export function labelsOf(axes: readonly SweepAxis[], { values }: SweepCell): string[] {
  return axes.map((axis, index) => axis.labels[axis.values.indexOf(values[index])]);
}

/** The cells along one axis: a line for each value of the other. */
export function linesAlong(axis: number, axes: readonly Variation[], cells: readonly SweepCell[]): SweepCell[][] {
  const width = axes[1]?.values.length ?? 1;
  const lines = Array.from({ length: cells.length / axes[axis].values.length }, (): SweepCell[] => []);
  for (const [index, cell] of cells.entries()) lines[axis === 0 ? index % width : Math.floor(index / width)].push(cell);
  return lines;
}

function variationsIn(source: ScenarioSource, options: SweepOptions): Variation[] {
  const { vary } = options;
  if (vary.length < 1 || vary.length > 2) {
    const remedy = "Give --vary one or two, such as successes=5..12";
    throw new InputError({ message: `A sweep varies one or two paths, not ${vary.length}`, remedy });
  }
  const variations = vary.map((one) => (typeof one === "object" ? one : variationFor(source, String(one), "--vary")));
  const [first, second] = variations;
  const empty = variations.find(({ values }) => values.length === 0);
  if (empty) throw new InputError({ message: `${quote(empty.path)} has no values`, remedy: "Give it at least one" });
  if (second && nameKey(splitSign(first.path).path) === nameKey(splitSign(second.path).path)) {
    throw new InputError({ message: `${quote(first.path)} is varied twice`, remedy: "Put all its values in one list" });
  }
  holdToCellLimit(first.values.length * (second?.values.length ?? 1), "Use fewer values, or a longer step");
  return variations;
}
