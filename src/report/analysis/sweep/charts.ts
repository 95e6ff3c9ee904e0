import { areNumbers, type Variation } from "../../../analysis/grid/variation.js";
import { keyOutcomes, rateOf } from "../../../analysis/odds.js";
import { labelsOf, linesAlong, type SweepCell, type SweepResult } from "../../../analysis/sweep/sweep.js";
import { OUTCOMES, type Outcome } from "../../../rules/setups.js";
import { barChart } from "../../charts/bars.js";
import { type Line, type LineChart, lineChart } from "../../charts/lines.js";
import { OUTCOME_COLORS } from "../../charts/theme.js";
import type { Chart } from "../../document.js";
import { formatMean, formatRate } from "../../numbers.js";
import { capitalised } from "../../text.js";
import { areExact, type Matrix, pathName, rateHeatmap, ratePoint, roundsHeatmap, roundsPoint } from "../grid.js";
import { figureName, roundsName } from "../words.js";

const MOST_LINES = 6;
const PERCENT: LineChart["y"] = { format: "percent", domain: [0, 1] };

export function numberAxis({ path, values }: Variation): LineChart["x"] {
  return { title: pathName(path), format: values.every(Number.isInteger) ? "integer" : "number" };
}

export function sweepCharts(result: SweepResult): Chart[] {
  const [first, second] = result.axes;
  if (second) return [...heatmaps(result), ...linesOfTwo(result)];
  return areNumbers(first.values) && first.values.length > 1 ? linesOfOne(result) : bars(result);
}

const bands = (cells: readonly SweepCell[]): string => (areExact(cells) ? "" : " Bands are 95% intervals.");

function linesOfOne({ kind, axes: [axis], cells }: SweepResult): Chart[] {
  const outcomes: readonly Outcome[] = OUTCOMES[kind];
  const lines = outcomes
    .filter((outcome, place) => place === 0 || cells.some((cell) => rateOf(cell, outcome).rate >= 0.001))
    .map((outcome) => ({
      label: capitalised(outcome),
      color: OUTCOME_COLORS[outcome],
      points: cells.map((cell) => ratePoint(Number(cell.values[0]), rateOf(cell, outcome))),
    }));
  const x = numberAxis(axis);
  const description = `How often it ends each way.${bands(cells)}`;
  const rates: Chart = {
    type: "chart",
    id: "outcomes",
    title: "Outcomes",
    description,
    spec: lineChart({ lines, x, y: PERCENT }),
  };
  if (kind === "stealth") return [rates];
  const points = cells.map((cell) => roundsPoint(Number(cell.values[0]), cell));
  const spec = lineChart({ lines: [{ label: "", points }], x, y: { title: `Mean ${roundsName(kind)}` } });
  return [
    rates,
    {
      type: "chart",
      id: "rounds",
      title: `Mean ${roundsName(kind)}`,
      description: `How long it lasts on average.${bands(cells)}`,
      spec,
    },
  ];
}

/** Named values have no order for a line to follow. */
function bars({ kind, axes: [axis], cells }: SweepResult): Chart[] {
  const description = `By ${pathName(axis.path)}.${areExact(cells) ? "" : " Each black line is a 95% interval."}`;
  const rates = keyOutcomes(kind).map((outcome): Chart => {
    const drawn = cells.map((cell, index) => {
      const rate = rateOf(cell, outcome);
      return {
        ...rate,
        label: axis.labels[index],
        value: rate.rate,
        text: formatRate(rate),
        color: OUTCOME_COLORS[outcome],
      };
    });
    return {
      type: "chart",
      id: outcome,
      title: capitalised(figureName(outcome)),
      description,
      spec: barChart({ bars: drawn, axis: PERCENT }),
    };
  });
  if (kind === "stealth") return rates;
  const drawn = cells.map(({ rounds }, index) => ({
    ...rounds,
    label: axis.labels[index],
    value: rounds.mean,
    text: formatMean(rounds),
  }));
  const title = `Mean ${roundsName(kind)}`;
  return [...rates, { type: "chart", id: "rounds", title, description, spec: barChart({ bars: drawn, axis: {} }) }];
}

function heatmaps({ kind, axes, cells }: SweepResult): Chart[] {
  const [columns, rows] = axes.map(({ path, labels }) => ({ title: pathName(path), labels }));
  const height = rows.labels.length;
  const matrix: Matrix = {
    columns,
    rows,
    cells: cells.map((odds, n) => ({ column: Math.floor(n / height), row: n % height, odds })),
  };
  const rates = keyOutcomes(kind).map((outcome) =>
    rateHeatmap(
      { id: outcome, title: capitalised(figureName(outcome)), description: "At each pair of values." },
      matrix,
      outcome,
    ),
  );
  const words = { id: "rounds", title: `Mean ${roundsName(kind)}`, description: "How long it lasts on average." };
  return kind === "stealth" ? rates : [...rates, roundsHeatmap(words, matrix, kind)];
}

/** Where one axis is a run of numbers and the other is short, a line for each of the other's values. */
function linesOfTwo({ kind, axes, cells }: SweepResult): Chart[] {
  const along = axes.findIndex(
    ({ values }, index) => areNumbers(values) && values.length > 1 && axes[1 - index].values.length <= MOST_LINES,
  );
  if (along < 0) return [];
  const [outcome] = keyOutcomes(kind);
  const lines = linesAlong(along, axes, cells).map(
    (line): Line => ({
      label: labelsOf(axes, line[0])[1 - along],
      points: line.map((cell) => ratePoint(Number(cell.values[along]), rateOf(cell, outcome))),
    }),
  );
  return [
    {
      type: "chart",
      id: "lines",
      title: `${capitalised(figureName(outcome))}, as lines`,
      description: `A line for each value of ${pathName(axes[1 - along].path)}.${bands(cells)}`,
      spec: lineChart({ lines, x: numberAxis(axes[along]), y: PERCENT }),
    },
  ];
}
