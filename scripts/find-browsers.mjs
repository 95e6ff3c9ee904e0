import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = (...names) =>
  names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));

/** The browser that POTESTAS_CHROMIUM names, or else one on PATH, or else the one that Playwright has installed. */
export function findChromium() {
  const places = [...onPath("chromium", "chromium-browser", "google-chrome"), chromium.executablePath()];
  return process.env.POTESTAS_CHROMIUM ?? places.find(existsSync);
}

export function findFirefox() {
  return process.env.POTESTAS_FIREFOX ?? onPath("firefox-esr", "firefox").find(existsSync);
}
