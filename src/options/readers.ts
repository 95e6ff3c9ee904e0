// The kinds of value that options take.
import { formatCount } from "../scenario/counting.js";
import { LIMITS } from "../scenario/limits.js";
import { refuse, suggest } from "../scenario/problems.js";
import { parseTrials, readChance, readWhole, readWord } from "../scenario/readers.js";
import type { Range } from "../scenario/scenario.js";
import type { Settings } from "../scenario/source.js";
import type { Control, Reader } from "./option.js";

/** Any tighter could need more trials than a run may have. */
const FINEST_PRECISION = 1e-6;
/** A rate is never further than this from one half. */
const VACUOUS_PRECISION = 0.5;

const TEXT: Control = { type: "text" };

/** A number from a program is read as if it had been typed. */
export function fromText<Value>(parse: (text: string) => Value, control: Control = TEXT): Reader<Value> {
  return {
    control,
    read: (given) =>
      typeof given === "string" || typeof given === "number"
        ? parse(String(given))
        : refuse(given, "text or a number", "Give one of those"),
  };
}

/** Text or a number, or else data that passes `isData`. The analysis reads it, because its meaning takes a scenario. */
export function textOr<Data>(what: string, isData: (given: object) => boolean): Reader<string | number | Data> {
  return {
    control: TEXT,
    read(given) {
      const isPlain = typeof given === "string" || typeof given === "number";
      if (isPlain || (typeof given === "object" && given !== null && isData(given))) return given as Data;
      return refuse(given, `text, a number or ${what}`, "Give one of those");
    },
  };
}

export function wholeNumber(min: number, max: number): Reader<number> {
  const parse = (text: string): number => {
    const number = readWhole(text) ?? Number.NaN;
    if (Number.isInteger(number) && number >= min && number <= max) return number;
    return refuse(text, `a whole number from ${formatCount(min)} to ${formatCount(max)}`, "Give one in that range");
  };
  return fromText(parse, { type: "whole number", min, max });
}

export function oneOf<const Word extends string>(choices: readonly Word[]): Reader<Word> {
  const parse = (text: string): Word =>
    readWord(text, choices) ?? refuse(text, "one of the choices", suggest(text, choices));
  return fromText(parse, { type: "choice", choices });
}

export const anyText = fromText(String);
export const trialCount = fromText(parseTrials);

export const textOrRange = textOr<Range>("a range, as { min, max }", (given) =>
  Object.keys(given).every((key) => key === "min" || key === "max"),
);

export const path: Reader<string> = {
  control: { type: "path" },
  read: (given) =>
    typeof given === "string" && given.trim() !== "" ? given : refuse(given, "a path", "Name a file or folder"),
};

export const settings: Reader<Settings> = {
  control: TEXT,
  read(given) {
    const isList = Array.isArray(given);
    if (isList ? given.every((one) => typeof one === "string") : typeof given === "object" && given) {
      return given as Settings;
    }
    return refuse(given, "a map or list of changes", 'Write { successes: 7 } or ["successes=7"]');
  },
};

/** The seed stays text, so 007 is not 7. */
export const seedText = fromText((text) => {
  if (text.trim() !== "" && text.length <= LIMITS.nameLength) return text;
  return refuse(
    text,
    "a seed",
    `Use any text of 1 to ${formatCount(LIMITS.nameLength)} characters, such as 42 or monday`,
  );
});

export const precisionShare = fromText((text) => {
  const precision = readChance(text) ?? 0;
  if (precision >= FINEST_PRECISION && precision < VACUOUS_PRECISION) return precision;
  return refuse(text, "a precision", "Use at least 0.0001% and under 50%: 0.001 and 0.1% both mean a tenth of a point");
});
