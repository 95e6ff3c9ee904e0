import { winOf } from "../../../analysis/grid/odds.js";
import type { SolveResult } from "../../../analysis/tune/solve.js";
import { distance, type TuneCell, type TuneResult } from "../../../analysis/tune/tune.js";
import { OUTCOMES } from "../../../rules/setups.js";
import { lineChart } from "../../charts/lines.js";
import type { Chart } from "../../document.js";
import { capitalised } from "../../text.js";
import { areExact, type Matrix, rateHeatmap, ratePoint, roundsHeatmap, roundsPoint } from "../grid.js";
import { numberAxis } from "../sweep/charts.js";
import { figureName, roundsName } from "../words.js";

/** The whole grid's win rates, and its rounds. Column n is n + 1 successes, and row n is n + 1 failures. */
export function tuneCharts({
  kind,
  max,
  grid,
  formula,
  current,
  recommendations,
}: TuneResult): [wins: Chart, rounds: Chart] {
  const labels = Array.from({ length: max }, (_, index) => String(index + 1));
  const marked = formula ?? current;
  const outlineOf = (cell: TuneCell): "solid" | "dashed" | undefined => {
    if (distance(cell, marked) === 0) return "dashed";
    return cell.meetsTarget ? "solid" : undefined;
  };
  const matrix: Matrix = {
    columns: { title: "Successes needed", labels },
    rows: { title: "Failures that beat the party", labels },
    cells: grid.map((odds) => ({ column: odds.successes - 1, row: odds.failures - 1, outline: outlineOf(odds), odds })),
  };
  const description = [
    recommendations.length > 0 ? "Boxed cells meet the target." : "No cell meets the target.",
    grid.includes(marked) && `The dashed one is ${formula ? "what the rules give" : "the file's own"}.`,
  ]
    .filter(Boolean)
    .join(" ");
  return [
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
