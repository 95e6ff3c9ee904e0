// `npm run install-chromium`. The studio's tests drive a real browser. If there is none, this gets Debian's for root,
// and Playwright's otherwise.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./find-chromium.mjs";

if (!findChromium()) {
  const command =
    process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")
      ? "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium"
      : "npx playwright-core install --no-shell chromium";
  console.log(`Installing Chromium for the tests: ${command}`);
  execSync(command, { stdio: "inherit" });
}
