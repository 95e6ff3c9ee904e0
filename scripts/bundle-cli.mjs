// Bundles the command line: finding and reading hundreds of small modules would be most of a start-up. Whatever the
// source imports late goes in a file of its own, which only a command that needs it has to read.
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { build } from "esbuild";
import { licencesIn } from "./licences.mjs";

const FOLDER = "dist/bundle";

/** Where tsc put this module, from the bundle's folder. */
const compiled = (source) => `../${relative("src", source).replaceAll(sep, "/").replace(/\.ts$/, ".js")}`;

const ownModules = {
  name: "own-modules",
  setup(bundler) {
    // These two are bundles already.
    bundler.onResolve({ filter: /\/(vega|carry-out)\.js$/ }, ({ path, resolveDir }) => ({
      path: compiled(resolve(resolveDir, path)),
      external: true,
    }));
    // A module that looks for files next to itself must look from where tsc put it.
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const url = `new URL(${JSON.stringify(compiled(path))}, import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", url), loader: "ts" };
    });
  },
};

const { metafile } = await build({
  entryPoints: ["src/program/program.ts"],
  outdir: FOLDER,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node26",
  minify: true,
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
  // They look for their own files, or require Node's modules.
  external: ["piscina", "write-file-atomic"],
  alias: {
    // The same code as ES modules, of which the unused can be left out.
    yaml: "./node_modules/yaml/browser/index.js",
    // Our version. The one that yargs asks for spends as long on one regular expression as Node takes to start.
    "string-width": "string-width",
  },
  plugins: [ownModules],
});
writeFileSync(`${FOLDER}/LICENSES.txt`, licencesIn(metafile));
chmodSync("dist/cli/main.js", 0o755);
