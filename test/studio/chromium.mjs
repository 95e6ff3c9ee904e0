import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/find-chromium.mjs";

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("There is no Chromium. Run npm run install-chromium, or set POTESTAS_CHROMIUM to its path.");
  return chromium.launch({ executablePath });
}
