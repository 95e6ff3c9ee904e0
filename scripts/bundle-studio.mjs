// Bundles the studio's page and its workers, to be served and exported from dist/.
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { parse } from "yaml";
import { licencesIn } from "./licences.mjs";

const PAGE = "src/studio/page";
const SITE = "dist/studio/site";

const cookbook = globSync("scenarios/rules/*.yaml")
  .sort()
  .map((file) => parse(readFileSync(file, "utf8")))
  .filter(({ house }) => house);

const { metafile } = await build({
  entryPoints: {
    index: `${PAGE}/index.html`,
    icon: `${PAGE}/icon.svg`,
    studio: `${PAGE}/main.tsx`,
    styles: `${PAGE}/styles/studio.css`,
    "engine-worker": `${PAGE}/work/engine-worker.ts`,
    "question-worker": `${PAGE}/work/question-worker.ts`,
    "report-worker": `${PAGE}/work/report-worker.ts`,
  },
  outdir: SITE,
  loader: { ".html": "copy", ".svg": "copy" },
  define: { COOKBOOK_RULESETS: JSON.stringify(cookbook) },
  bundle: true,
  minify: true,
  format: "esm",
  // Inside one function, as in bundle-engine.mjs, the engine runs faster.
  banner: { js: "await (async () => {" },
  footer: { js: "})();" },
  target: "es2023",
  tsconfig: `${PAGE}/tsconfig.json`,
  metafile: true,
  logLevel: "warning",
});
writeFileSync(`${SITE}/LICENSES.txt`, licencesIn(metafile));
