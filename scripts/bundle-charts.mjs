// Gives the charts a copy of Vega of their own. They change how it measures text, which must not reach a program that
// imports this library and draws with Vega too. One file also loads several times sooner than Vega's many.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licencesIn } from "./licences.mjs";

// In place of tsc's.
const { metafile } = await build({
  entryPoints: ["src/report/render/vega.ts"],
  outfile: "dist/report/render/vega.js",
  bundle: true,
  format: "esm",
  // Vega's build for Node looks for a native canvas, which SVG does not need.
  platform: "browser",
  target: "node26",
  minify: true,
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
});
writeFileSync("dist/report/render/LICENSES.txt", licencesIn(metafile));
