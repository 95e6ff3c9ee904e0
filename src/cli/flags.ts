// Every value reaches its reader as the text that was typed. Readers throw an InputError with cause and remedy.
import {
  parseMethod,
  parsePath,
  parsePrecision,
  parseSeed,
  parseWorkers,
  pluginModules,
  splitPlugin,
} from "../library/options.js";
import { InputError } from "../scenario/problems.js";
import { parseTrials } from "../scenario/readers.js";

export interface Flag<Value = unknown> {
  help: string;
  isSwitch?: boolean;
  /** It changes no figure, so the command that reproduces a report leaves it out. */
  incidental?: boolean;
  /** From a text for each time that the flag was given. */
  read(texts: string[]): Value;
}

export type Flags = Record<string, Flag>;
export type Values<Declared extends Flags> = { [Name in keyof Declared]: ReturnType<Declared[Name]["read"]> };

export function toggle(help: string): Flag<boolean> {
  return { help, isSwitch: true, read: (texts) => texts.length > 0 };
}

export function optional<Value>(help: string, read: (text: string) => Value): Flag<Value | undefined> {
  return {
    help,
    read(texts) {
      if (texts.length > 1) throw new InputError({ message: "It is given more than once", remedy: "Keep one value" });
      return texts.length === 0 ? undefined : read(texts[0]);
    },
  };
}

/** `example` is a value to suggest when the flag is missing. */
export function required<Value>(help: string, read: (text: string) => Value, example: string): Flag<Value> {
  return {
    help: `${help} (required)`,
    read(texts) {
      if (texts.length > 0) return optional(help, read).read(texts) as Value;
      throw new InputError({ message: "This flag is required", remedy: `Add it with a value, such as ${example}` });
    },
  };
}

export function repeatable<Value>(help: string, read: (text: string) => Value): Flag<Value[]> {
  return { help: `${help} (repeatable)`, read: (texts) => texts.map((text) => read(text)) };
}

export function incidental<Value>(flag: Flag<Value>): Flag<Value> {
  return { ...flag, incidental: true };
}

/** What `Invocation.load` lays over a file. */
export const SCENARIO_FLAGS = {
  set: repeatable("Change a value: path=value, such as successes=7", String),
  rules: optional("A ruleset file, laid over the scenario's own rules", parsePath),
  plugin: {
    help: "Load a custom policy's code: name=./policy.mjs, or ./name.mjs (repeatable)",
    read: (texts: string[]) => pluginModules(texts.map(splitPlugin)),
  },
};

export const seed = optional("Any text. The same seed gives the same dice (default: potestas)", parseSeed);
export const workers = incidental(optional("Threads to use (default: one per core)", parseWorkers));
export const precision = optional("Play until the 95% interval is this tight either way: 0.001, 0.1%", parsePrecision);

/** These two only state their default: the engine or the analysis applies it. */
export const trials = (byDefault: string): Flag<number | undefined> =>
  optional(`Trials to play: 50000, 1e6, 10M (default: ${byDefault})`, parseTrials);
export const method = (byDefault: string): Flag<ReturnType<typeof parseMethod> | undefined> =>
  optional(`sample, exact, or auto for the cheaper (default: ${byDefault})`, parseMethod);

export const json = incidental(toggle("Print one JSON document instead of text"));

/** What `Invocation.deliver` obeys. */
export const REPORT_FLAGS = {
  out: incidental(optional("The folder for reports (default: reports)", parsePath)),
  json: { ...json, help: "Print one JSON document, and write no files unless --out is given" },
};
