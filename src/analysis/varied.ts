import { InputError } from "../scenario/problems.js";
import type { ScenarioSource, Settings } from "../scenario/source.js";

/** Settings as they would be typed: "successes=7". */
export function settingTexts(settings: Settings): string[] {
  const written = ([path, value]: [string, unknown]): string =>
    `${path}=${typeof value === "object" ? JSON.stringify(value) : value}`;
  return Array.isArray(settings) ? settings : Object.entries(settings).map(written);
}

/**
 * The source with these settings too. The loader blames `--set` for a fault in any of them, so it is laid at the door
 * of the flag that the user typed. `implied` is what that flag spared them from typing: "rules.extends=".
 */
export function varied(source: ScenarioSource, settings: Settings, flag: string, implied = ""): ScenarioSource {
  try {
    return source.with(settings);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const paths = settingTexts(settings).map((text) => text.split("=")[0]);
    const blamed = (message: string): string =>
      paths.some((path) => message.startsWith(`--set ${path}`))
        ? message.replace(`--set ${implied}`, `${flag} `)
        : message;
    throw new InputError(error.problems.map((problem) => ({ ...problem, message: blamed(problem.message) })));
  }
}
