// Bundles the command line for src/cli/bundles.ts to load: finding and reading hundreds of small modules would be most
// of a start-up. Charts are a bundle of their own, which only a command that draws has to read.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve, sep } from "node:path";
import { build } from "esbuild";
import { licencesIn } from "./licences.mjs";

const MAIN = "dist/cli/main.js";
const FOLDER = "dist/bundle";
const BUNDLES = { program: "src/program/program.ts", charts: "src/report/render/vega.ts" };

const common = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };
const compiled = (source) => `../${relative("src", source).replaceAll(sep, "/").replace(/\.ts$/, ".js")}`;

const ownModules = {
  name: "own-modules",
  setup(bundler) {
    bundler.onResolve({ filter: /\/vega\.js$/ }, () => ({ path: "bundle:charts", external: true }));
    // As bundle-engine.mjs has wrapped it.
    bundler.onResolve({ filter: /\/carry-out\.js$/ }, () => ({ path: resolve("dist/engine/carry-out.js") }));
    // A module that looks for files next to itself must look from where tsc put it.
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const url = `new URL(${JSON.stringify(compiled(path))}, import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", url), loader: "ts" };
    });
  },
};

const { metafile } = await build({
  ...common,
  entryPoints: BUNDLES,
  outdir: FOLDER,
  format: "cjs",
  banner: { js: '(function (module, require, bundleUrl) { "use strict";' },
  footer: { js: "})" },
  // A script with saved bytecode cannot import(), so that becomes a late require(). Plug-ins load only in worker.cjs.
  supported: { "dynamic-import": false },
  minify: true,
  legalComments: "none",
  metafile: true,
  // They look for their own files.
  external: ["piscina", "write-file-atomic"],
  alias: {
    // The same code as ES modules, of which the unused can be left out.
    yaml: "./node_modules/yaml/browser/index.js",
    // Our version. The one that yargs asks for spends as long on one regular expression as Node takes to start.
    "string-width": "string-width",
    // The one for Node awaits a native canvas, which SVG does not need.
    "vega-canvas": "./node_modules/vega-canvas/build/vega-canvas.browser.js",
  },
  define: { "import.meta.url": "bundleUrl", "Intl.Segmenter": "LateSegmenter" },
  inject: ["scripts/late-segmenter.mjs"],
  plugins: [ownModules],
});
writeFileSync(`${FOLDER}/LICENSES.txt`, licencesIn(metafile));

// In place of tsc's.
await build({ ...common, entryPoints: ["src/cli/main.ts"], outfile: MAIN, format: "esm" });
chmodSync(MAIN, 0o755);

// In a process of its own, to keep what the commands print and write out of sight.
const scratch = mkdtempSync(join(tmpdir(), "potestas-build-"));
try {
  execFileSync(process.execPath, [resolve("scripts/save-bytecode.mjs")], { cwd: scratch, stdio: "pipe" });
} finally {
  rmSync(scratch, { recursive: true });
}
