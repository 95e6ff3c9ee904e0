import { clearlyRises } from "../../../analysis/grid/odds.js";
import { trendOf } from "../../../analysis/grid/trend.js";
import { areNumbers } from "../../../analysis/grid/variation.js";
import { keyOutcomes, ROUNDING, rateOf, zForTests } from "../../../analysis/odds.js";
import {
  labelsOf,
  linesAlong,
  type SweepAxis,
  type SweepCell,
  type SweepResult,
} from "../../../analysis/sweep/sweep.js";
import { OUTCOMES, type Outcome } from "../../../rules/setups.js";
import { type Block, paragraph, type Report, section, type Table, table } from "../../document.js";
import { idleRulesWarning } from "../../idle-rules.js";
import { formatMean, formatRate, plural } from "../../numbers.js";
import { capitalised, listed } from "../../text.js";
import { areExact, howMeasured, oddsCsv, pathName, winCells, winColumns, winText } from "../grid.js";
import { figureName, pointsOf, roughly, roundsName } from "../words.js";
import { sweepCharts } from "./charts.js";

const MOST_ROWS_ON_A_TERMINAL = 25;
const MOST_COLUMNS_ON_A_TERMINAL = 12;
const MOST_ROWS_ON_A_PAGE = 120;

export function sweepReport(result: SweepResult): Report {
  const { name, kind, axes, cells } = result;
  const paths = axes.map(({ path }) => path);
  const isLong = cells.length > MOST_ROWS_ON_A_PAGE;
  return {
    title: `Sweep: ${name}`,
    subtitle: `${capitalised(kind)}, ${plural(cells.length, "cell")}, ${howMeasured(result, cells)}`,
    headline: headlineOf(result) + (kind === "stealth" ? caughtOf(cells) : ""),
    opening: idleRulesWarning(result.idleRules),
    summary: summaryOf(result),
    sections: [
      section(`By ${listed(paths.map(pathName))}`, ...sweepCharts(result)),
      section(
        "Every cell",
        isLong ? paragraph("There are too many for a page: sweep.csv has them all.") : listOf(result, cells),
      ),
    ],
    data: result,
    csv: [
      oddsCsv("sweep", kind, cells, paths, (cell) =>
        cell.values.map((value, axis) => (typeof value === "number" ? value : labelsOf(axes, cell)[axis])),
      ),
    ],
  };
}

function extremes(cells: readonly SweepCell[]): [SweepCell, SweepCell] {
  const ordered = cells.toSorted((a, b) => a.winRate - b.winRate);
  return [ordered[0], ordered.find(({ winRate }) => winRate === ordered[ordered.length - 1].winRate) as SweepCell];
}

function headlineOf({ kind, axes, cells }: SweepResult): string {
  const figure = figureName(keyOutcomes(kind)[0]);
  const paths = listed(axes.map(({ path }) => pathName(path)));
  const [lowest, highest] = extremes(cells);
  const z = zForTests(cells.length);
  if (cells.length === 1)
    return `With ${paths} at ${listed(labelsOf(axes, lowest))}, the ${figure} is ${winText(lowest)}.`;
  if (!clearlyRises(lowest, highest, z)) {
    if (areExact(cells)) return `Varying ${paths} does not move the ${figure} from ${winText(lowest)}.`;
    const span = [...new Set([lowest, highest].map(winText))].join(" to ");
    return `Varying ${paths} moves the ${figure} (${span}) by no more than sampling noise could.`;
  }
  const at = (cell: SweepCell): string => `${winText(cell)} (at ${listed(labelsOf(axes, cell))})`;
  const range = `Depending on ${paths}, the ${figure} runs from ${at(lowest)} to ${at(highest)}.`;
  const [axis, other] = axes;
  if (other) return [range, ...axes.map((one, index) => swayOf(one, linesAlong(index, axes, cells)))].join(" ");
  if (!areNumbers(axis.values)) return range;
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const trend = trendOf([cells], z);
  const course =
    trend === "mixed"
      ? `${range} It does not move one way only.`
      : `As ${paths} goes from ${first.values[0]} to ${last.values[0]}, the ${figure} ${trend} from ${winText(first)} to ${winText(last)}.`;
  return course + crossingOf(cells, z);
}

/** A cover moves this, and leaves the chance of a clean attempt as it was. */
function caughtOf(cells: readonly SweepCell[]): string {
  const rates = cells.map((cell) => rateOf(cell, "caught")).sort((a, b) => a.rate - b.rate);
  const ends = new Set([rates[0], rates[rates.length - 1]].map(formatRate));
  return ` The ${figureName("caught")} is ${[...ends].join(" to ")}.`;
}

/** Where the win rate passes an even chance, told only between cells that are clearly on either side of it. */
function crossingOf(cells: readonly SweepCell[], z: number): string {
  const even = { ...cells[0], outcomes: { win: { rate: 0.5, low: 0.5, high: 0.5 } } };
  const sides = cells.map((cell) => ({
    cell,
    side: Number(clearlyRises(even, cell, z)) - Number(clearlyRises(cell, even, z)),
  }));
  const clear = sides.filter(({ side }) => side !== 0);
  const places = clear
    .slice(1)
    .flatMap(({ cell, side }, index) =>
      side === clear[index].side ? [] : `between ${clear[index].cell.values[0]} and ${cell.values[0]}`,
    );
  return places.length === 0 ? "" : ` It passes an even chance ${listed(places, 3)}.`;
}

function swayOf(axis: SweepAxis, lines: SweepCell[][]): string {
  const [path, { values, trend }] = [pathName(axis.path), axis];
  if (trend === "flat") return `Changing ${path} makes no ${areExact(lines.flat()) ? "" : "clear "}difference.`;
  const most = Math.max(...lines.map(extremes).map(([lowest, highest]) => highest.winRate - lowest.winRate));
  const size = `by up to ${pointsOf(most)} points`;
  if (!areNumbers(values)) return `Changing ${path} moves it ${size}.`;
  return trend === "mixed"
    ? `Raising ${path} moves it both ways, ${size}.`
    : `Raising ${path} ${trend === "rises" ? "lifts" : "lowers"} it ${size}.`;
}

function listOf({ kind, axes }: SweepResult, cells: readonly SweepCell[]): Table {
  const isExact = areExact(cells);
  const others = (OUTCOMES[kind] as readonly Outcome[])
    .slice(1)
    .filter((outcome) => cells.some((cell) => rateOf(cell, outcome).rate > ROUNDING));
  const length = kind === "stealth" ? [] : [capitalised(roundsName(kind))];
  return table(
    [...axes.map(({ path }) => pathName(path)), ...winColumns(kind, isExact), ...others.map(capitalised), ...length],
    cells.map((cell) => [
      ...labelsOf(axes, cell),
      ...winCells(cell, isExact),
      ...others.map((outcome) => formatRate(rateOf(cell, outcome))),
      ...length.map(() => formatMean(cell.rounds)),
    ]),
  );
}

/** At most this many, evenly spread, with both ends among them. */
function thinned<Item>(items: readonly Item[], most: number): Item[] {
  const every = Math.max(Math.ceil((items.length - 1) / (most - 1)), 1);
  return items.filter((_, index) => index % every === 0 || index === items.length - 1);
}

function summaryOf(result: SweepResult): Block[] {
  const { kind, axes, cells } = result;
  const note = (shown: number): Block[] =>
    shown < cells.length
      ? [paragraph(`These are ${shown} of the ${plural(cells.length, "cell")}. The CSV has them all.`, "muted")]
      : [];
  if (axes.length === 1) {
    const shown = thinned(cells, MOST_ROWS_ON_A_TERMINAL);
    return [listOf(result, shown), ...note(shown.length)];
  }
  const lines = thinned(linesAlong(0, axes, cells), MOST_ROWS_ON_A_TERMINAL).map((line) =>
    thinned(line, MOST_COLUMNS_ON_A_TERMINAL),
  );
  const matrix = table(
    ["", ...lines[0].map((cell) => labelsOf(axes, cell)[0])],
    lines.map((line) => [labelsOf(axes, line[0])[1], ...line.map(({ winRate }) => roughly(winRate))]),
    `${capitalised(figureName(keyOutcomes(kind)[0]))}: ${pathName(axes[0].path)} across, ${pathName(axes[1].path)} down`,
  );
  return [matrix, ...note(lines.flat().length)];
}
