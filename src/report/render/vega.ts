import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { textWidth } from "../charts/labels.js";

/** Vega exports this for those who draw without a canvas, but leaves it out of its types. */
interface TextMetrics {
  textMetrics: { width(item: { fontSize?: number; limit?: number }, text: unknown): number };
}

// Vega's own guess, 0.8 em a letter, leaves wide margins beside Latin text and clips Chinese.
// The build bundles a private copy of Vega into this file, so the change reaches nobody else's charts.
(vega as unknown as TextMetrics).textMetrics.width = ({ fontSize = 11, limit }, text) =>
  Math.min(textWidth(String(text ?? ""), fontSize), limit || Number.POSITIVE_INFINITY);

export async function draw(spec: TopLevelSpec): Promise<string> {
  const view = new vega.View(vega.parse(compile(spec).spec), { renderer: "none" });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}
