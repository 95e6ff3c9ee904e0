import { InputError } from "../scenario/problems.js";
import type { ScenarioSource, Settings } from "../scenario/source.js";
import { areNumbers, parseVariation, type Variation } from "./grid/variation.js";

/** Settings as they would be typed: "successes=7". */
export function settingTexts(settings: Settings): string[] {
  const written = ([path, value]: [string, unknown]): string =>
    `${path}=${typeof value === "object" ? JSON.stringify(value) : value}`;
  return Array.isArray(settings) ? settings : Object.entries(settings).map(written);
}

/**
 * The source with these settings too, under the name of the flag that the user typed. `implied` is a path that the
 * flag spared them from typing, such as "rules.extends=". Messages leave it out, and it need not be read.
 */
export function varied(source: ScenarioSource, settings: Settings, flag: string, implied?: string): ScenarioSource {
  if (implied === undefined) return source.with(settings, flag);
  try {
    return source.with(settings);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const blamed = (message: string): string => message.replace(`--set ${implied}`, `${flag} `);
    throw new InputError(error.problems.map((problem) => ({ ...problem, message: blamed(problem.message) })));
  }
}

/** As `parseVariation`, whose numbers forget a plus sign. The loader hears of one first, since it may be ambiguous. */
export function variationFor(source: ScenarioSource, text: string, flag: string): Variation {
  const variation = parseVariation(text);
  const signed = /(?:^|,|\.\.|…|\bto)\s*(\+\d+(?:\.\d+)?%?)/.exec(text.slice(text.indexOf("=") + 1));
  if (signed && areNumbers(variation.values)) source.with([`${variation.path}=${signed[1]}`], flag);
  return variation;
}
