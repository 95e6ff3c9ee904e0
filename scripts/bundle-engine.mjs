// Bundles the engine inside one function. There V8 knows that no helper can be reassigned, which makes trials faster,
// and a thread has one file to load instead of sixty.
import { build } from "esbuild";

const common = { bundle: true, target: "node26", logLevel: "warning" };

// In place of tsc's.
await build({
  ...common,
  entryPoints: ["src/engine/carry-out.ts"],
  outfile: "dist/engine/carry-out.js",
  format: "iife",
  globalName: "engine",
  footer: { js: "export const { carryOut } = engine;" },
});

// CommonJS, because piscina loads it with require(), and Node 20 aborts the whole process if a thread is stopped in the
// middle of requiring an ES module.
await build({
  ...common,
  entryPoints: ["src/engine/threads/worker.ts"],
  outfile: "dist/engine/threads/worker.cjs",
  format: "cjs",
  platform: "node",
  mainFields: ["module", "main"],
});
