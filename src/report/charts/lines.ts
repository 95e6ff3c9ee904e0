import type { TopLevelSpec } from "vega-lite";
import { type Axis, type Layer, measure, type Series, seriesColors } from "./parts.js";
import { CHART_WIDTH } from "./theme.js";

const [WIDTH, HEIGHT] = [CHART_WIDTH - 50, 190];
const MOST_DOTTED_POINTS = 30;

export interface Line extends Series {
  /** `low` and `high` draw a band. */
  points: { x: number; y: number; low?: number; high?: number }[];
}

export interface LineChart {
  /** A lone line with an empty label gets no legend. */
  lines: Line[];
  x: Axis;
  y: Axis;
  /** A dashed line across the chart at this `y`, such as a target. */
  reference?: number;
}

/** Lines with interval bands. */
export function lineChart({ lines, x, y, reference }: LineChart): TopLevelSpec {
  const { param, color } = seriesColors(lines);
  const values = lines.flatMap(({ points }, series) => points.map((point) => ({ ...point, series })));
  const { scale, axis, ...numbered } = measure("x", x, WIDTH);
  const across = { ...numbered, scale: { zero: false, nice: false, ...scale }, axis: { ...axis, grid: false } };
  const up = (field: string) => measure(field, y, HEIGHT);
  const layer: Layer[] = [];
  if (values.some(({ low, high }) => low !== high)) {
    layer.push({
      mark: { type: "area", opacity: 0.2 },
      encoding: { x: across, y: up("low"), y2: { field: "high" }, color: { ...color, legend: null } },
    });
  }
  if (reference !== undefined) {
    layer.push({
      data: { values: [{ reference }] },
      mark: { type: "rule", style: "reference" },
      encoding: { y: up("reference") },
    });
  }
  const point = lines.every(({ points }) => points.length <= MOST_DOTTED_POINTS) && { size: 28 };
  layer.push({
    mark: { type: "line", strokeWidth: 2.25, point },
    encoding: { x: across, y: up("y"), color },
  });
  return {
    width: WIDTH,
    height: HEIGHT,
    data: { values },
    params: [param],
    layer,
    // The bands have no legend, and sharing would leave the lines without one too.
    resolve: { legend: { color: "independent" } },
  };
}
