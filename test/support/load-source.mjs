// Lets Node import src/ itself. Vitest's own loader turns every imported name into a call of a getter, which makes the
// engine several times slower.
import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { transformSync } from "esbuild";

const SOURCE = new URL("../../src/", import.meta.url).href;
const tsconfigRaw = readFileSync(new URL("../../tsconfig.json", import.meta.url), "utf8");

registerHooks({
  resolve(name, context, next) {
    const isOurs = name.startsWith(".") && context.parentURL?.startsWith(SOURCE);
    return next(isOurs ? name.replace(/\.(c?)js$/, ".$1ts") : name, context);
  },
  load(url, context, next) {
    if (!url.startsWith(SOURCE)) return next(url, context);
    const options = { loader: "ts", tsconfigRaw, sourcefile: url, sourcemap: "inline" };
    const { code } = transformSync(readFileSync(new URL(url), "utf8"), options);
    return { format: url.endsWith(".cts") ? "commonjs" : "module", source: code, shortCircuit: true };
  },
});
process.setSourceMapsEnabled(true);
