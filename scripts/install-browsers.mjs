// `npm run install-browsers`. The studio's tests drive real browsers. For root, this gets those of Debian's that are
// missing. Anyone else gets Playwright's Chromium, and has to install Firefox themselves.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium, findFirefox } from "./find-browsers.mjs";

function install(command) {
  console.log(`Installing for the tests: ${command}`);
  execSync(command, { stdio: "inherit" });
}

const missing = [!findChromium() && "chromium", !findFirefox() && "firefox-esr"].filter(Boolean);
if (missing.length > 0 && process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
  install(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${missing.join(" ")}`);
}
if (!findChromium()) install("npx playwright-core install --no-shell chromium");
if (!findFirefox()) console.warn("There is no Firefox. Install it, or set POTESTAS_FIREFOX to its path.");
