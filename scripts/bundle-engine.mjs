// Replaces tsc's dist/engine/carry-out.js with itself and all that it imports, inside one function. There V8 knows that
// no helper can be reassigned, which makes trials faster, and a thread has one file to load instead of sixty.
import { build } from "esbuild";

await build({
  entryPoints: ["src/engine/carry-out.ts"],
  outfile: "dist/engine/carry-out.js",
  bundle: true,
  format: "iife",
  globalName: "engine",
  footer: { js: "export const { carryOut } = engine;" },
  target: "node20",
  logLevel: "warning",
});
