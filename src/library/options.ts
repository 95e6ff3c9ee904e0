// Options are read here once, whether they come as flags or from a program. Each reader throws an InputError.
import { statSync } from "node:fs";
import { parse } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { formatCount } from "../scenario/counting.js";
import { LIMITS } from "../scenario/limits.js";
import { InputError, type Problem, quote, refuse, suggest } from "../scenario/problems.js";
import { nameKey, readChance, readWhole, readWord } from "../scenario/readers.js";

export const DEFAULT_OUT = "reports";
const MOST_WORKERS = 256;
/** Any tighter could need more trials than a run may have. */
const FINEST_PRECISION = 1e-6;
/** A rate is never further than this from one half. */
const VACUOUS_PRECISION = 0.5;

/** Reads every option before it throws, so that all the problems are shown together, each under its option's name. */
export function readAll<Values>(readers: { [Name in keyof Values]: () => Values[Name] }, prefix = ""): Values {
  const problems: Problem[] = [];
  const values = Object.entries<() => unknown>(readers).map(([name, read]) => {
    try {
      return [name, read()];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems.map((one) => ({ ...one, message: `${prefix}${name}: ${one.message}` })));
      return [name];
    }
  });
  if (problems.length > 0) throw new InputError(problems);
  return Object.fromEntries(values);
}

/** A reader, for `readAll`, of an option that a program may leave out. */
export function ifGiven<Value>(value: unknown, read: (text: string) => Value): () => Value | undefined {
  return () => (value === undefined ? undefined : read(String(value)));
}

/** A misspelt option would otherwise give a plausible figure for the wrong question. */
export function refuseUnknown(options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).filter((key) => !known.includes(key));
  if (unknown.length === 0) return;
  throw new InputError(
    unknown.map((key) => ({ message: `Unknown option ${quote(key)}`, remedy: suggest(key, known) })),
  );
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = readWhole(text) ?? Number.NaN;
    if (Number.isInteger(number) && number >= min && number <= max) return number;
    return refuse(text, `a whole number from ${formatCount(min)} to ${formatCount(max)}`, "Give one in that range");
  };
}

export function oneOf<const Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => readWord(text, words) ?? refuse(text, "one of the choices", suggest(text, words));
}

export const parseWorkers = wholeNumber(1, MOST_WORKERS);
export const parseTrialNumber = wholeNumber(0, LIMITS.trials - 1);
export const parseMethod = oneOf(["sample", "exact", "auto"]);

/** The seed stays text, so 007 is not 7. */
export function parseSeed(text: string): string {
  if (text.trim() !== "" && text.length <= LIMITS.nameLength) return text;
  return refuse(
    text,
    "a seed",
    `Use any text of 1 to ${formatCount(LIMITS.nameLength)} characters, such as 42 or monday`,
  );
}

export function parsePrecision(text: string): number {
  const precision = readChance(text) ?? 0;
  if (precision >= FINEST_PRECISION && precision < VACUOUS_PRECISION) return precision;
  return refuse(text, "a precision", "Use at least 0.0001% and under 50%: 0.001 and 0.1% both mean a tenth of a point");
}

/** A bare 1 is far likelier to mean one point than the whole range, so it is refused. */
export function parseTolerance(text: string): number {
  const share = readChance(text) ?? 0;
  if (share > 0 && share < 1) return share;
  return refuse(text, "a tolerance", "Use a percentage above 0 with its sign, such as 2%, or a fraction such as 0.02");
}

export function parsePath(text: unknown): string {
  if (typeof text === "string" && text.trim() !== "") return text;
  return refuse(text, "a path", "Name a file or folder");
}

/** `name=./policy.mjs`, or a bare path, whose policy is named after the file. */
export function splitPlugin(text: string): [name: string, path: string] {
  const named = /^([^=/\\]+)=(.*)$/s.exec(text);
  return named ? [named[1].trim(), named[2]] : [parse(text).name, text];
}

/** Module URLs by policy name. Paths count from the working folder. Nothing is loaded yet. */
export function pluginModules(plugins: readonly (readonly [string, string | URL])[]): Record<string, string> {
  const names = plugins.map(([name]) => nameKey(name));
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice !== undefined) {
    throw new InputError({ message: `Two policies are called ${quote(twice)}`, remedy: "Give each its own name" });
  }
  const modules = plugins.map(([name, where]) => {
    const path = String(where).startsWith("file:") ? fileURLToPath(where) : String(where);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
      refuse(path, "a file", "Name a JavaScript module, such as ./cautious.mjs");
    }
    return [name, pathToFileURL(path).href];
  });
  return Object.fromEntries(modules);
}
