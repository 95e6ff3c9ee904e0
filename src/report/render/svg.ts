import type { TopLevelSpec } from "vega-lite";
import { type Theme, themed } from "../charts/theme.js";
import { chartsOf, type Report } from "../document.js";

/** Starts importing Vega. Call it once the workers are busy. */
export function preloadCharts(): void {
  // A failure is reported by whoever draws.
  import("./vega.js").catch(() => {});
}

export async function renderSvg(spec: TopLevelSpec, theme?: Theme): Promise<string> {
  const { draw } = await import("./vega.js");
  return draw(themed(spec, theme));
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
