import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/find-browsers.mjs";

/** This list replaces Playwright's own, so it repeats those that keep the browser off the network. */
const FEATURES_OFF = [
  [
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
    "AimEnabled",
  ],
  // Pages that nobody sees, which would take nearly half of the time.
  ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
].flat();

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("There is no Chromium. Run npm run install-browsers, or set POTESTAS_CHROMIUM to its path.");
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-software-rasterizer", `--disable-features=${FEATURES_OFF}`],
  });
}
