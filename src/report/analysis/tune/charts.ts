import { winOf } from "../../../analysis/grid/odds.js";
import type { SolveResult } from "../../../analysis/tune/solve.js";
import { distance, type TuneCell, type TuneResult } from "../../../analysis/tune/tune.js";
import { type Needed, OUTCOMES } from "../../../rules/setups.js";
import { lineChart } from "../../charts/lines.js";
import type { Chart } from "../../document.js";
import { capitalised } from "../../text.js";
import { areExact, type Matrix, rateHeatmap, ratePoint, roundsHeatmap, roundsPoint } from "../grid.js";
import { numberAxis } from "../sweep/charts.js";
import { figureName, roundsName } from "../words.js";
import { bestOf } from "./shortlist.js";

/** The most counts along a side of a grid whose figures and axes can all be seen at once. */
const READABLE = 20;
const CLOSE_UP = { id: "win-rate-close-up", size: 11 };

/** The counts in the first column and row of one of these charts. */
export function cornerOf(result: TuneResult, { id }: Pick<Chart, "id">): Needed {
  const { size } = CLOSE_UP;
  const start = (count: number): number =>
    id === CLOSE_UP.id ? Math.max(1, Math.min(count - (size - 1) / 2, result.max - size + 1)) : 1;
  const { successes, failures } = bestOf(result);
  return { successes: start(successes), failures: start(failures) };
}

/** The whole grid's win rates and rounds. A large grid has a close-up of the best counts first. */
export function tuneCharts(result: TuneResult): Chart[] {
  const { kind, max, grid, formula, current, recommendations } = result;
  const marked = formula ?? current;
  const outlineOf = (cell: TuneCell): "solid" | "dashed" | undefined => {
    if (distance(cell, marked) === 0) return "dashed";
    return cell.meetsTarget ? "solid" : undefined;
  };
  const matrixOf = (id: string, size: number): Matrix => {
    const { successes, failures } = cornerOf(result, { id });
    const labelsFrom = (first: number): string[] => Array.from({ length: size }, (_, index) => String(first + index));
    return {
      columns: { title: "Successes needed", labels: labelsFrom(successes) },
      rows: { title: "Failures that beat the party", labels: labelsFrom(failures) },
      cells: grid
        .map((odds) => ({
          column: odds.successes - successes,
          row: odds.failures - failures,
          outline: outlineOf(odds),
          odds,
        }))
        .filter(({ column, row }) => Math.min(column, row) >= 0 && Math.max(column, row) < size),
    };
  };
  const matrix = matrixOf("win-rate", max);
  const description = [
    recommendations.length > 0 ? "Boxed cells meet the target." : "No cell meets the target.",
    grid.includes(marked) && `The dashed one is ${formula ? "what the rules give" : "the file's own"}.`,
  ]
    .filter(Boolean)
    .join(" ");
  const closeUp = {
    id: CLOSE_UP.id,
    title: "Win rate, around the best counts",
    description: "Part of the grid below.",
  };
  return [
    ...(max > READABLE ? [rateHeatmap(closeUp, matrixOf(CLOSE_UP.id, CLOSE_UP.size))] : []),
    rateHeatmap({ id: "win-rate", title: "Win rate", description }, matrix),
    roundsHeatmap({ id: "rounds", title: `Mean ${roundsName(kind)}`, description }, matrix, kind),
  ];
}

export function solveCharts({ kind, path, grid, target }: SolveResult): Chart[] {
  const x = numberAxis({ path, values: grid.map(({ value }) => value) });
  const bands = areExact(grid) ? "" : " The band is a 95% interval.";
  const wins: Chart = {
    type: "chart",
    id: "win-rate",
    title: capitalised(figureName(OUTCOMES[kind][0])),
    description: `The dashed line is the aim.${bands}`,
    spec: lineChart({
      lines: [{ label: "", points: grid.map((cell) => ratePoint(cell.value, winOf(cell))) }],
      x,
      y: { format: "percent", domain: [0, 1] },
      reference: target.winRate.aim,
    }),
  };
  if (kind === "stealth") return [wins];
  const spec = lineChart({
    lines: [{ label: "", points: grid.map((cell) => roundsPoint(cell.value, cell)) }],
    x,
    y: {},
  });
  return [
    wins,
    { type: "chart", id: "rounds", title: `Mean ${roundsName(kind)}`, description: `How long it lasts.${bands}`, spec },
  ];
}
