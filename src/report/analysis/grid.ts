// What the reports of `sweep`, `tune` and `balance` share: measured cells as words, heatmaps and CSV.

import { type GridHeading, type Measured, winOf } from "../../analysis/grid/odds.js";
import { type Odds, rateOf } from "../../analysis/odds.js";
import { type Kind, OUTCOMES, type Outcome } from "../../rules/setups.js";
import { splitSign } from "../../scenario/readers.js";
import type { Rate } from "../../stats/result.js";
import { type Heatmap, type HeatmapCell, heatmap } from "../charts/heatmap.js";
import type { Line } from "../charts/lines.js";
import type { Chart, DataTable } from "../document.js";
import { formatCount, formatRate, formatRateRange } from "../numbers.js";
import { capitalised } from "../text.js";
import { pointsOf, roundsName, spanOf } from "./words.js";

/** A path as it is said aloud: "Gaberk's endure", "every opponent's skills", "the amount added to failures". */
export function pathName(typed: string): string {
  const { path, sign } = splitSign(typed);
  const name = path.replace(/^(party|opponents)\.([^.\d][^.]*)\.(?:skills\.)?([^.]+)$/, (_, side, who, what) => {
    const everyone = side === "party" ? "every party member" : "every opponent";
    return `${who === "*" ? everyone : who}'s ${what === "*" ? "skills" : what}`;
  });
  return sign === 0 ? name : `the amount ${sign > 0 ? "added to" : "taken from"} ${name}`;
}

export const winText = (odds: Measured): string => formatRate(winOf(odds));

/** "solved exactly", or how many trials were played. */
export function howMeasured({ seed }: GridHeading<string>, cells: readonly Measured[], unit = "cell"): string {
  const trials = cells.filter(({ method }) => method === "sample").map((cell) => cell.trials);
  if (trials.length === 0) return "solved exactly";
  const span = spanOf(trials, formatCount);
  if (trials.length === cells.length) return `${span} trials a ${unit}, seed ${seed}`;
  const exact = formatCount(cells.length - trials.length);
  return `${exact} solved exactly and ${formatCount(trials.length)} sampled with ${span} trials each, seed ${seed}`;
}

export const areExact = (cells: readonly Measured[]): boolean => cells.every(({ method }) => method === "exact");

/** The win rate of a table's row, and its interval if any row of the table has one. */
export function winCells(odds: Measured, isExact: boolean): string[] {
  return isExact ? [winText(odds)] : [winText(odds), formatRateRange(winOf(odds))];
}

export function winColumns(kind: Kind, isExact: boolean): string[] {
  return [capitalised(OUTCOMES[kind][0]), ...(isExact ? [] : ["95% interval"])];
}

export function ratePoint(x: number, { rate, low, high }: Rate): Line["points"][number] {
  return { x, y: rate, low, high };
}

export function roundsPoint(x: number, { rounds: { mean, low, high } }: Measured): Line["points"][number] {
  return { x, y: mean, low, high };
}

export interface Matrix extends Pick<Heatmap, "columns" | "rows"> {
  cells: (Pick<HeatmapCell, "column" | "row" | "outline"> & { odds: Odds })[];
}

type ChartWords = Pick<Chart, "id" | "title" | "description">;

export function rateHeatmap(words: ChartWords, { cells, ...axes }: Matrix, outcome: Outcome = "win"): Chart {
  // Blue means good for the party, so being caught takes the plain scale.
  const isBad = outcome === "caught";
  // Two characters a cell keep a grid of fifteen within a phone's width.
  const drawn = cells.map(({ odds, ...place }) => {
    const { rate } = rateOf(odds, outcome);
    return {
      ...place,
      value: isBad ? rate * 100 : rate,
      text: pointsOf(Math.min(Math.max(rate, Number.MIN_VALUE), 0.99)),
    };
  });
  const title = `${capitalised(outcome)}, %${drawn.some(({ text }) => text === "99") ? " (99 includes 100)" : ""}`;
  const legend: Heatmap["legend"] = isBad ? { title, domain: [0, 100] } : { title, format: "percent" };
  const widest = cells.reduce(
    (most, { odds }) => Math.max(most, rateOf(odds, outcome).high - rateOf(odds, outcome).low),
    0,
  );
  const doubt =
    widest > 0
      ? ` Sampled figures are within ${(Math.ceil(widest * 500) / 10).toFixed(1)} points, 19 times in 20.`
      : "";
  return {
    type: "chart",
    ...words,
    description: words.description + doubt,
    spec: heatmap({ ...axes, cells: drawn, legend }),
  };
}

export function roundsHeatmap(words: ChartWords, { cells, ...axes }: Matrix, kind: Kind = "challenge"): Chart {
  const drawn = cells.map(({ odds, ...place }) => {
    const value = odds.rounds?.mean ?? 0;
    return { ...place, value, text: value.toFixed(value < 9.95 ? 1 : 0) };
  });
  return {
    type: "chart",
    ...words,
    spec: heatmap({ ...axes, cells: drawn, legend: { title: `Mean ${roundsName(kind)}` } }),
  };
}

type Row = DataTable["rows"][number];

/** A row for each cell: the columns that name it, and then its figures. */
export function oddsCsv<Cell extends Measured>(
  id: string,
  kind: Kind,
  cells: readonly Cell[],
  columns: string[],
  namesOf: (cell: Cell) => Row,
): DataTable {
  const outcomes: readonly Outcome[] = OUTCOMES[kind];
  const withEnds = (name: string): string[] => [name, `${name}Low`, `${name}High`];
  const hasRounds = kind !== "stealth";
  return {
    id,
    columns: [
      ...columns,
      ...outcomes.flatMap(withEnds),
      ...(hasRounds ? withEnds("meanRounds") : []),
      "method",
      "trials",
    ],
    rows: cells.map((cell) => [
      ...namesOf(cell),
      ...outcomes.map((outcome) => rateOf(cell, outcome)).flatMap(({ rate, low, high }) => [rate, low, high]),
      ...(hasRounds ? [cell.rounds.mean, cell.rounds.low, cell.rounds.high] : []),
      cell.method,
      cell.trials,
    ]),
  };
}
