import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The browser that POTESTAS_CHROMIUM names, or else one on PATH, or else the one that Playwright has installed. */
export function findChromium() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  return process.env.POTESTAS_CHROMIUM ?? [...onPath, chromium.executablePath()].find(existsSync);
}
