// Each bar has its name and figure on a line above it, so that long names fit a phone and nothing can overlap.
import type { TopLevelSpec } from "vega-lite";
import { fitted, textWidth } from "./labels.js";
import { type Axis, indices, type Layer, measure, type Series, seriesColors, titleOf } from "./parts.js";
import { AXIS_FONT_SIZE, CHART_WIDTH, COLORS, FONT_SIZE } from "./theme.js";

const ROW_HEIGHT = 39;
const BAR = { height: 13, yOffset: 7 };

interface Labelled {
  label: string;
  /** The figure as it should read: "80.7%". */
  text?: string;
}

export interface Bar extends Labelled {
  value: number;
  /** Its interval, drawn as a whisker. */
  low?: number;
  high?: number;
  /** Something to compare with, such as the value before a change, drawn as a notch across the bar. */
  marker?: number;
  color?: string;
}

export interface BarChart {
  bars: Bar[];
  axis: Axis;
  /** In place of each bar's own `color`, with a legend: `seriesOf[n]` is the index of the nth bar's series. */
  legend?: { series: Series[]; seriesOf: number[] };
}

function labelData({ label, text = "" }: Labelled, row: number): { row: number; label: string; text: string } {
  const figure = fitted(text, CHART_WIDTH * 0.6, FONT_SIZE);
  return { row, label: fitted(label, CHART_WIDTH - 16 - textWidth(figure, FONT_SIZE) * 1.1, FONT_SIZE), text: figure };
}

function rowsSpec(rows: readonly Labelled[], layers: Layer[]) {
  const data = { values: rows.map(labelData) };
  const text = { type: "text", dy: -9 } as const;
  return {
    width: CHART_WIDTH,
    height: Math.max(rows.length, 1) * ROW_HEIGHT,
    encoding: { y: { field: "row", type: "ordinal", axis: null, scale: { domain: indices(rows), padding: 0 } } },
    layer: [
      { data, mark: { type: "bar", style: "track", ...BAR, x: 0, x2: "width" } },
      ...layers,
      { data, mark: { ...text, align: "left", x: 0 }, encoding: { text: { field: "label" } } },
      {
        data,
        mark: { ...text, align: "right", x: "width", fontWeight: "bold" },
        encoding: { text: { field: "text" } },
      },
    ],
  } satisfies Partial<TopLevelSpec>;
}

function along(field: string, axis: Axis) {
  const channel = measure(field, axis, CHART_WIDTH);
  return { ...channel, axis: { ...channel.axis, grid: false } };
}

/** Horizontal bars from zero, either way, with intervals. */
export function barChart({ bars, axis, legend }: BarChart): TopLevelSpec {
  const values = bars.map(({ value, low, high, marker, color = COLORS.blue }, row) => ({
    row,
    value,
    low,
    high,
    marker,
    ...(legend ? { series: legend.seriesOf[row] } : { color }),
  }));
  const colors = legend && seriesColors(legend.series);
  const isFlat = bars.every(({ value, low, high, marker }) => !(value || low || high || marker));
  const x = (field: string) => along(field, isFlat ? { domain: [0, 1], ...axis } : axis);
  const layers: Layer[] = [
    {
      mark: { type: "bar", ...BAR },
      encoding: { x: { ...x("value"), stack: null }, color: colors?.color ?? { field: "color", scale: null } },
    },
  ];
  const uncertain = values.filter(({ low, high }) => low !== high);
  if (uncertain.length > 0) {
    layers.push({
      data: { values: uncertain },
      mark: { type: "rule", strokeWidth: 2, yOffset: BAR.yOffset },
      encoding: { x: x("low"), x2: { field: "high" } },
    });
  }
  const marked = values.filter(({ marker }) => marker !== undefined);
  if (marked.length > 0) {
    layers.push({
      data: { values: marked },
      mark: { type: "tick", size: BAR.height + 6, thickness: 2, opacity: 1, yOffset: BAR.yOffset },
      encoding: { x: x("marker") },
    });
  }
  return { data: { values }, ...(colors && { params: [colors.param] }), ...rowsSpec(bars, layers) };
}

/** One value for each series. */
export interface Stack extends Labelled {
  values: number[];
}

export interface StackedChart {
  stacks: Stack[];
  series: Series[];
  axis: Axis;
}

function segments(stacks: readonly Stack[]): { row: number; series: number; from: number; to: number }[] {
  return stacks.flatMap(({ values }, row) => {
    let to = 0;
    return values.flatMap((value, series) => {
      const from = to;
      to += value;
      return value > 0 ? [{ row, series, from, to }] : [];
    });
  });
}

/** Horizontal bars, each split among the series. */
export function stackedBars({ stacks, series, axis }: StackedChart): TopLevelSpec {
  const { param, color } = seriesColors(series);
  const bars: Layer = {
    mark: { type: "bar", ...BAR },
    encoding: { x: along("from", axis), x2: { field: "to" }, color },
  };
  return { data: { values: segments(stacks) }, params: [param], ...rowsSpec(stacks, [bars]) };
}

/** Upright stacks along a run of short labels, such as round numbers: a histogram. `title` says what those are. */
export function stackedColumns({ stacks, series, axis, title }: StackedChart & { title: string }): TopLevelSpec {
  const { param, color } = seriesColors(series);
  const [width, height] = [CHART_WIDTH - 50, 190];
  const labels = stacks.map(({ label }) => fitted(label, width / 2, AXIS_FONT_SIZE));
  const widest = Math.max(...labels.map((label) => textWidth(label, AXIS_FONT_SIZE)), 0) + 4;
  const every = Math.ceil((widest * stacks.length) / width);
  // Counted back from the last column, which may be the one that gathers a long tail.
  const labelled = indices(stacks).filter((row) => (stacks.length - 1 - row) % every === 0);
  return {
    width,
    height,
    data: { values: segments(stacks) },
    params: [param, { name: "columnLabels", value: labels }],
    mark: "bar",
    encoding: {
      x: {
        field: "row",
        type: "ordinal",
        scale: { domain: indices(stacks), paddingInner: 0.12, paddingOuter: Math.max((5 - stacks.length) / 2, 0.1) },
        axis: { title: titleOf(title, width), labelExpr: "columnLabels[datum.value]", labelAngle: 0, values: labelled },
      },
      y: measure("from", axis, height),
      y2: { field: "to" },
      color,
    },
  };
}
