import type { TopLevelSpec } from "vega-lite";
import { textWidth } from "../charts/labels.js";
import { type Theme, themed } from "../charts/theme.js";
import { chartsOf, type Report } from "../document.js";

type Libraries = [typeof import("vega"), typeof import("vega-lite")];

/** Vega exports this for those who draw without a canvas, but leaves it out of its types. */
interface TextMetrics {
  textMetrics: { width(item: { fontSize?: number; limit?: number }, text: unknown): number };
}

let loading: Promise<Libraries> | undefined;

async function load(): Promise<Libraries> {
  const libraries = await Promise.all([import("vega"), import("vega-lite")]);
  // Vega's own guess, 0.8 em a letter, leaves wide margins beside Latin text and clips Chinese.
  (libraries[0] as unknown as TextMetrics).textMetrics.width = ({ fontSize = 11, limit }, text) =>
    Math.min(textWidth(String(text ?? ""), fontSize), limit || Number.POSITIVE_INFINITY);
  return libraries;
}

function chartLibraries(): Promise<Libraries> {
  loading ??= load();
  return loading;
}

/** Starts importing Vega, which takes longer than drawing with it. Call it once the workers are busy. */
export function preloadCharts(): void {
  // A failure is reported by whoever draws.
  chartLibraries().catch(() => {});
}

export async function renderSvg(spec: TopLevelSpec, theme?: Theme): Promise<string> {
  const [vega, vegaLite] = await chartLibraries();
  const view = new vega.View(vega.parse(vegaLite.compile(themed(spec, theme)).spec), { renderer: "none" });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}

/** Each chart's SVG, by its id. A report with no chart never loads Vega. */
export async function drawCharts(report: Report): Promise<Map<string, string>> {
  const drawn = new Map<string, string>();
  for (const { id, spec } of chartsOf(report)) {
    if (drawn.has(id)) throw new Error(`Two charts have the id ${id}.`);
    drawn.set(id, await renderSvg(spec));
  }
  return drawn;
}
