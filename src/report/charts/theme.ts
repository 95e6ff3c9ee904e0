import type { Config, TopLevelSpec } from "vega-lite";
import type { SideName } from "../../rules/member.js";
import type { Outcome } from "../../rules/setups.js";

export type Theme = "light" | "dark";

/** Okabe and Ito's colours, which stay apart under each kind of colour blindness, and a grey. */
export const COLORS = {
  blue: "#0072b2",
  vermilion: "#d55e00",
  green: "#009e73",
  pink: "#cc79a7",
  sky: "#56b4e9",
  amber: "#e69f00",
  grey: "#8c929b",
} as const;

export const OUTCOME_COLORS: Record<Outcome, string> = {
  win: COLORS.blue,
  loss: COLORS.vermilion,
  draw: COLORS.amber,
  timeout: COLORS.grey,
  clean: COLORS.blue,
  covered: COLORS.sky,
  risky: COLORS.amber,
  caught: COLORS.vermilion,
};

export const SIDE_COLORS: Record<SideName, string> = { party: COLORS.blue, opponents: COLORS.vermilion };

/** Fits a phone at its natural size, and a desktop page two abreast. */
export const CHART_WIDTH = 370;
export const FONT_SIZE = 13;
export const AXIS_FONT_SIZE = 12;

const INKS = {
  light: { paper: "#ffffff", ink: "#1d2330", muted: "#566070", line: "#c3c8d0", faint: "#eceef2" },
  dark: { paper: "transparent", ink: "#e9ecf1", muted: "#a9b1be", line: "#596170", faint: "#2f3541" },
} as const;

function configFor(theme: Theme): Config {
  const { paper, ink, muted, line, faint } = INKS[theme];
  const guide = { labelFontSize: AXIS_FONT_SIZE, titleFontSize: AXIS_FONT_SIZE, titleColor: muted, labelLimit: 0 };
  return {
    // Vega's spoken descriptions are built as expressions from titles. The page describes each chart instead.
    aria: false,
    background: paper,
    font: "Helvetica, Arial, 'Liberation Sans', sans-serif",
    padding: 4,
    view: { stroke: null },
    axis: {
      ...guide,
      labelColor: muted,
      titleFontWeight: "normal",
      titlePadding: 8,
      labelPadding: 4,
      labelSeparation: 6,
      gridColor: faint,
      domainColor: line,
      tickColor: line,
    },
    legend: {
      ...guide,
      labelColor: ink,
      titleFontWeight: "normal",
      orient: "top",
      offset: 10,
      columnPadding: 14,
    },
    title: { color: ink, anchor: "start", fontSize: 15, offset: 10 },
    text: { color: ink, fontSize: FONT_SIZE },
    rule: { color: ink },
    tick: { color: ink },
    style: { track: { color: faint }, reference: { color: muted, strokeDash: [4, 3] } },
  };
}

/** A complete spec, ready to draw or to save. */
export function themed(spec: TopLevelSpec, theme: Theme = "light"): TopLevelSpec {
  return { $schema: "https://vega.github.io/schema/vega-lite/v6.json", ...spec, config: configFor(theme) };
}
