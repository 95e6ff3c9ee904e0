import type { TopLevelSpec } from "vega-lite";
import { fitted } from "./labels.js";
import { type Axis, indices, type Layer, measure, type Series, seriesColors } from "./parts.js";
import { AXIS_FONT_SIZE, CHART_WIDTH, COLORS } from "./theme.js";

const [WIDTH, HEIGHT] = [CHART_WIDTH - 50, 190];
const MOST_DOTTED_POINTS = 30;

export interface Line extends Series {
  /** `low` and `high` draw a band. */
  points: { x: number; y: number; low?: number; high?: number }[];
}

export interface LineChart {
  /** A lone line with an empty label gets no legend. */
  lines: Line[];
  /** With `names`, each point's `x` is an index into them. */
  x: Axis & { names?: string[] };
  y: Axis;
  /** A dashed line across the chart at this `y`, such as a target. */
  reference?: number;
}

/** Lines with interval bands. */
export function lineChart({ lines, x, y, reference }: LineChart): TopLevelSpec {
  // Past the end of the palette colours repeat, so dashes tell the lines apart.
  const isCrowded = lines.length > Object.keys(COLORS).length;
  const { param, color } = seriesColors(lines);
  const values = lines.flatMap(({ points }, series) => points.map((point) => ({ ...point, series })));
  const names = x.names?.map((name, _, all) => fitted(name, Math.max(WIDTH / all.length - 8, 50), AXIS_FONT_SIZE));
  const { scale, axis, ...numbered } = measure("x", x, WIDTH);
  const across = {
    ...numbered,
    scale: names ? { domain: [-0.5, names.length - 0.5], nice: false } : { zero: false, nice: false, ...scale },
    axis: { ...axis, grid: false, ...(names && { values: indices(names), labelExpr: "xLabels[datum.value]" }) },
  };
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
    mark: { type: "line", strokeWidth: 2.25, point: !isCrowded && point },
    encoding: {
      x: across,
      y: up("y"),
      color,
      ...(isCrowded && { strokeDash: { field: "series", type: "nominal", legend: color.legend } }),
    },
  });
  return {
    width: WIDTH,
    height: HEIGHT,
    data: { values },
    params: [param, { name: "xLabels", value: names ?? [] }],
    layer,
    // The bands have no legend, and sharing would leave the lines without one too.
    resolve: { legend: { color: "independent", strokeDash: "independent" } },
  };
}
