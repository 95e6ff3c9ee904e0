import type { TopLevelSpec } from "vega-lite";
import { fitted, textWidth } from "./labels.js";
import { type Axis, indices, type Layer, titleOf } from "./parts.js";
import { AXIS_FONT_SIZE, CHART_WIDTH } from "./theme.js";

const CELL_FONT_SIZE = 11;
const LABEL_ROOM = 150;
const MOST_WIDTH = 800;
// No end is so dark that the one ink, for figures and outlines, fails to stand out on it.
const INK = "#111";
const DIVERGING = ["#e8863c", "#f7f7f7", "#5b9fe3"];
const SEQUENTIAL = ["#f7f7f7", "#b391d6"];

/** In the order of drawing. The dashes lie on white, or a neighbour's solid outline would fill their gaps. */
const OUTLINES = [
  { outline: "solid", stroke: INK, strokeWidth: 1.5 },
  { outline: "dashed", stroke: "#fff", strokeWidth: 5 },
  { outline: "dashed", stroke: INK, strokeWidth: 3, strokeDash: [5, 3] },
];

export interface HeatmapCell {
  /** Indices into `columns` and `rows`. Each mark's datum has them, for whoever listens for a click. */
  column: number;
  row: number;
  value: number;
  /** Keep it short: "81%". A grid too fine for its figures is drawn without them. */
  text: string;
  /** Drawn round the cell, to pick it out. */
  outline?: "solid" | "dashed";
}

export interface Heatmap {
  columns: { title: string; labels: string[] };
  /** From the top down. */
  rows: { title: string; labels: string[] };
  cells: HeatmapCell[];
  /** A `percent` runs from orange through white at 50% to blue, and others white to violet. */
  legend: Axis;
}

function colorScale(cells: readonly HeatmapCell[], { format, domain }: Axis): { domain: number[]; range: string[] } {
  const least = cells.reduce((low, { value }) => Math.min(low, value), cells[0]?.value ?? 0);
  const most = cells.reduce((high, { value }) => Math.max(high, value), least);
  const usual = format === "percent" ? [0, 1] : [least, most];
  const [from, to] = domain ?? usual;
  const range = format === "percent" ? DIVERGING : SEQUENTIAL;
  return { domain: range.map((_, stop) => from + ((to - from || 1) * stop) / (range.length - 1)), range };
}

/** A grid of coloured cells, each with its figure. It grows wider than other charts if the figures need it. */
export function heatmap({ columns, rows, cells, legend }: Heatmap): TopLevelSpec {
  const widest = (labels: string[], size: number): number =>
    labels.reduce((most, label) => Math.max(most, textWidth(label, size)), 0);
  const [columnLabels, rowLabels] = [columns, rows].map(({ labels }) =>
    labels.map((label) => fitted(label, LABEL_ROOM, AXIS_FONT_SIZE)),
  );
  const texts = cells.map(({ text }) => fitted(text, LABEL_ROOM, CELL_FONT_SIZE));
  const figureWidth = widest(texts, CELL_FONT_SIZE) + 7;
  const hasFigures = figureWidth * columnLabels.length <= MOST_WIDTH;
  const usualWidth = CHART_WIDTH - 30 - widest(rowLabels, AXIS_FONT_SIZE);
  const width = Math.round(hasFigures ? Math.max(figureWidth * columnLabels.length, usualWidth) : MOST_WIDTH);
  const height = Math.min(rowLabels.length * 27, MOST_WIDTH);
  const showsFigures = hasFigures && height / rowLabels.length > CELL_FONT_SIZE + 1;

  const scale = colorScale(cells, legend);
  const values = cells.map((cell, at) => ({ ...cell, text: texts[at] }));

  const side = (field: string, labels: string[], title: string, room: number, labelAngle: number) =>
    ({
      field,
      type: "ordinal",
      scale: { domain: indices(labels), paddingInner: 0.04 },
      axis: {
        title: titleOf(title, Math.max(room, LABEL_ROOM)),
        labelExpr: `${field}Labels[datum.value]`,
        labelAngle,
        labelOverlap: labelAngle === 0 || room / labels.length < AXIS_FONT_SIZE,
        domain: false,
        ticks: false,
      },
    }) as const;
  const isTight = widest(columnLabels, AXIS_FONT_SIZE) + 6 > Math.max(width / columnLabels.length, 26);
  const key = {
    title: titleOf(legend.title, width),
    gradientLength: 180,
    gradientThickness: 9,
    ...(legend.format === "percent" && { format: ".0%" }),
  };
  const layer: Layer[] = [
    {
      // White lines between large cells in either theme, so that a dark outline stands out.
      mark: { type: "rect", stroke: "#fff", strokeWidth: showsFigures ? 1 : 0 },
      encoding: {
        color: {
          field: "value",
          type: "quantitative",
          scale: { ...scale, clamp: true, interpolate: "rgb" },
          legend: key,
        },
      },
    },
  ];
  if (showsFigures) {
    layer.push({
      mark: { type: "text", fontSize: CELL_FONT_SIZE, fill: INK },
      encoding: { text: { field: "text" } },
    });
  }
  for (const { outline, ...stroke } of OUTLINES) {
    const outlined = values.filter((cell) => cell.outline === outline);
    if (outlined.length > 0)
      layer.push({ data: { values: outlined }, mark: { type: "rect", filled: false, ...stroke } });
  }
  return {
    width,
    height,
    data: { values },
    params: [
      { name: "columnLabels", value: columnLabels },
      { name: "rowLabels", value: rowLabels },
    ],
    encoding: {
      x: side("column", columnLabels, columns.title, width, isTight ? -90 : 0),
      y: side("row", rowLabels, rows.title, height, 0),
    },
    layer,
  };
}
