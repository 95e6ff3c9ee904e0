// Pieces that the chart builders share. Users' text never becomes a field, a scale's domain or an expression:
// categories are numbered, and their labels travel as plain data.
import type { TopLevelSpec } from "vega-lite";
import { fitted, textWidth } from "./labels.js";
import { AXIS_FONT_SIZE, CHART_WIDTH, COLORS } from "./theme.js";

export type Layer = Extract<TopLevelSpec, { layer: unknown }>["layer"][number];

export interface Axis {
  title?: string;
  /** `percent` and `points` (a signed difference) take rates from 0 to 1. `number` by default. */
  format?: "percent" | "points" | "number" | "integer";
  /** By default, whatever holds the data. */
  domain?: [number, number];
}

export interface Series {
  label: string;
  /** The next of the palette by default. */
  color?: string;
}

const AXIS_FORMATS = {
  percent: { format: "%" },
  points: { labelExpr: "datum.value ? format(datum.value * 100, '+~f') : '0'" },
  number: {},
  integer: { format: ",d", tickMinStep: 1 },
} as const;

/** Vega looks a title up in a plain object, where "constructor" finds the wrong thing. It does not draw the space. */
export function titleOf(title: string | undefined, room: number): string | null {
  return title ? `${fitted(title, room, AXIS_FONT_SIZE)} ` : null;
}

/** A numeric position channel, whose axis is `room` pixels long. */
export function measure(field: string, { title, format = "number", domain }: Axis, room: number) {
  return {
    field,
    type: "quantitative",
    scale: domain ? { domain, nice: false } : {},
    axis: { title: titleOf(title, room), tickCount: 5, ...AXIS_FORMATS[format] },
  } as const;
}

export const indices = (items: readonly unknown[]): number[] => items.map((_, index) => index);

/** The colour channel for a numbered `series` field, and the parameter that its legend reads its labels from. */
export function seriesColors(series: readonly Series[]) {
  const palette = Object.values(COLORS);
  const labels = series.map(({ label }) => fitted(label, CHART_WIDTH - 70, AXIS_FONT_SIZE));
  const widest = Math.max(...labels.map((label) => textWidth(label, AXIS_FONT_SIZE))) + 30;
  const legend = { title: null, labelExpr: "seriesLabels[datum.value]", columns: Math.floor(CHART_WIDTH / widest) };
  return {
    param: { name: "seriesLabels", value: labels },
    color: {
      field: "series",
      type: "nominal",
      scale: { domain: indices(series), range: series.map(({ color }, at) => color ?? palette[at % palette.length]) },
      legend: labels.some(Boolean) ? legend : null,
    },
  } as const;
}
