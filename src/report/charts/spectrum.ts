// Named points along one line. Each label has a row to itself and runs towards the middle, so none can cross another.
import type { TopLevelSpec } from "vega-lite";
import { fitted, textWidth } from "./labels.js";
import { type Axis, type Layer, measure } from "./parts.js";
import { AXIS_FONT_SIZE, CHART_WIDTH } from "./theme.js";

const ROW_HEIGHT = 19;
const LABEL_GAP = 5;

export interface Point {
  label: string;
  /** The figure as it should read: "80.7%". */
  text: string;
  value: number;
  color: string;
}

/** Points in the lower half of the axis are labelled above the line, and the others below it. */
export function spectrum(points: readonly Point[], axis: Axis & { domain: [number, number] }): TopLevelSpec {
  const [least, most] = axis.domain;
  const ordered = points.toSorted((a, b) => a.value - b.value);
  const above = ordered.filter(({ value }) => value <= (least + most) / 2).length;
  const line = (above + 0.7) * ROW_HEIGHT;
  const values = ordered.map(({ label, text, value, color }, row) => ({
    value,
    color,
    line,
    isAbove: row < above,
    y: (row < above ? row + 0.5 : row + 1.9) * ROW_HEIGHT,
    label: `${fitted(label, CHART_WIDTH / 2 - LABEL_GAP - textWidth(text, AXIS_FONT_SIZE), AXIS_FONT_SIZE)} ${text}`,
  }));
  const along = measure("value", axis, CHART_WIDTH);
  const x = { ...along, axis: { ...along.axis, grid: false } };
  const y = (field: string) => ({ field, type: "quantitative", scale: null, axis: null }) as const;
  const color = { field: "color", scale: null };
  const labels = (isAbove: boolean): Layer => ({
    data: { values: values.filter((one) => one.isAbove === isAbove) },
    mark: {
      type: "text",
      fontSize: AXIS_FONT_SIZE,
      align: isAbove ? "left" : "right",
      dx: isAbove ? LABEL_GAP : -LABEL_GAP,
    },
    encoding: { x, y: y("y"), text: { field: "label" } },
  });
  return {
    width: CHART_WIDTH,
    height: (points.length + 1.8) * ROW_HEIGHT,
    data: { values },
    layer: [
      {
        data: { values: [{}] },
        mark: { type: "rule", style: "track", strokeWidth: 6, x: 0, x2: "width" },
        encoding: { y: { value: line } },
      },
      { mark: { type: "rule", strokeWidth: 1.5 }, encoding: { x, y: y("y"), y2: { field: "line" }, color } },
      { mark: { type: "circle", size: 130, opacity: 1 }, encoding: { x, y: y("line"), color } },
      labels(true),
      labels(false),
    ],
  };
}
