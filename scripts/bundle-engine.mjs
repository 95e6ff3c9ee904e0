// Bundles the engine inside one function. There V8 knows that no helper can be reassigned, which makes trials faster,
// and a thread has one file to load instead of sixty.
import { build } from "esbuild";

// In place of tsc's.
await build({
  entryPoints: ["src/engine/carry-out.ts"],
  outfile: "dist/engine/carry-out.js",
  bundle: true,
  target: "node26",
  logLevel: "warning",
  format: "iife",
  globalName: "engine",
  footer: { js: "export const { carryOut } = engine;" },
});
