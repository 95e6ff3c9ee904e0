import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { findChromium } from "./scripts/find-chromium.mjs";

/** The tests that open the studio's page, if there is no browser to open it in. */
function testsThatCannotRun(): string[] {
  if (findChromium()) return [];
  console.warn("There is no Chromium, so the studio's browser tests are left out. To get it: npm run install-chromium");
  return readdirSync("test/studio")
    .map((name) => `test/studio/${name}`)
    .filter((path) => path.endsWith(".test.ts") && /\/(page\.js|chromium\.mjs)"/.test(readFileSync(path, "utf8")));
}

export default defineConfig({
  // Vite passes over .cts files unless it is told of them.
  oxc: { include: /\.(c?ts|tsx)$/ },
  test: {
    include: ["test/**/*.test.ts"],
    exclude: testsThatCannotRun(),
    maxWorkers: "100%",
    // Generous, for busy CI machines: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
