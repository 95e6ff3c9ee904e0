import { randomInt } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { findChromium, findFirefox } from "./scripts/find-browsers.mjs";

const ROOT = RegExp.escape(import.meta.dirname.replaceAll("\\", "/"));
const LOADED_BY_NODE = new RegExp(`${ROOT}/(src/(?!studio/page/)|test/support/load-source)`);

/** The tests that open the studio's page in a browser which is not installed. */
function testsThatCannotRun(): string[] {
  const browsers = [
    { name: "Chromium", path: findChromium(), sign: /\/(page\.js|chromium\.mjs)"/ },
    { name: "Firefox", path: findFirefox(), sign: /findFirefox/ },
  ];
  const tests = globSync("test/studio/*.test.ts").map((path) => path.replaceAll("\\", "/"));
  return browsers.flatMap(({ name, path, sign }) => {
    if (path) return [];
    console.warn(`There is no ${name}, so the studio's tests in it are left out. To get it: npm run install-browsers`);
    return tests.filter((test) => sign.test(readFileSync(test, "utf8")));
  });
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
