import { randomInt } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { findChromium } from "./scripts/find-chromium.mjs";

const ROOT = RegExp.escape(import.meta.dirname.replaceAll("\\", "/"));
const LOADED_BY_NODE = new RegExp(`${ROOT}/(src/(?!studio/page/)|test/support/load-source)`);

/** The tests that open the studio's page, if there is no browser to open it in. */
function testsThatCannotRun(): string[] {
  if (findChromium()) return [];
  console.warn("There is no Chromium, so the studio's browser tests are left out. To get it: npm run install-chromium");
  return readdirSync("test/studio")
    .map((name) => `test/studio/${name}`)
    .filter((path) => path.endsWith(".test.ts") && /\/(page\.js|chromium\.mjs)"/.test(readFileSync(path, "utf8")));
}

/** PROPERTY_SEED makes the property tests run longer, from that number or from a new one if it is "fresh". */
function chooseSeed(): void {
  const { env } = process;
  if (!env.PROPERTY_SEED) return;
  if (env.PROPERTY_SEED === "fresh") env.PROPERTY_SEED = String(randomInt(2 ** 31));
  if (!/^\d+$/.test(env.PROPERTY_SEED)) throw new Error('PROPERTY_SEED must be a whole number, or "fresh"');
  process.once("exit", () => console.error(`To repeat this run, set PROPERTY_SEED=${env.PROPERTY_SEED}`));
}

chooseSeed();

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: testsThatCannotRun(),
    maxWorkers: "100%",
    // Each worker loads and warms the source once, so a test must put back whatever it changes.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    setupFiles: ["test/support/load-source.mjs"],
    server: { deps: { external: [LOADED_BY_NODE] } },
    // Generous, for busy CI machines: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
