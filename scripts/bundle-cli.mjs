// Replaces tsc's dist/cli/main.js with a bundle: finding and reading hundreds of small modules is most of a start-up.
// The engine is left out, since bundle-engine.mjs has already made it one file.
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { build } from "esbuild";
import { licencesIn } from "./licences.mjs";

const MAIN = "dist/cli/main.js";
/** As deep in dist/ as MAIN is, so that one relative path serves both. */
const CHUNKS = "dist/bundle";
const ENGINE = resolve("src/engine/carry-out.ts");
/** Only those that are slow to load. Another package may look for its own files, and break in a bundle. */
const BUNDLED = [
  "csv-stringify",
  "fastest-levenshtein",
  "jsep",
  "simple-statistics",
  "string-width",
  "vega",
  "vega-lite",
  "wrap-ansi",
  "yaml",
  "yargs",
  "zod",
];
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const common = { bundle: true, platform: "node", format: "esm", target: "node20", metafile: true, logLevel: "warning" };
const compiled = (source) => `../${relative("src", source).replaceAll(sep, "/").replace(/\.ts$/, ".js")}`;

const besideCompiled = {
  name: "beside-compiled",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const source = resolve(resolveDir, path).replace(/\.js$/, ".ts");
      return source === ENGINE ? { path: compiled(source), external: true } : undefined;
    });
    // A module that looks for files next to itself must look from where tsc put it.
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const url = `new URL(${JSON.stringify(compiled(path))}, import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", url), loader: "ts" };
    });
  },
};

rmSync(CHUNKS, { recursive: true, force: true });
const { metafile } = await build({
  ...common,
  entryPoints: { "cli/main": "src/cli/main.ts" },
  outdir: "dist",
  chunkNames: "bundle/[name]-[hash]",
  splitting: true,
  minify: true,
  // Vega tries for a canvas, and does without.
  external: [...Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)), "canvas"],
  // The same code as ES modules, of which the unused can be left out.
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
  define: { "Intl.Segmenter": "LateSegmenter" },
  inject: ["scripts/late-segmenter.mjs"],
  banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
  plugins: [besideCompiled],
});
chmodSync(MAIN, 0o755);

writeFileSync(`${CHUNKS}/LICENSES.txt`, licencesIn(metafile));
