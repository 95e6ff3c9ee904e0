// An option is declared once. The command line, the library and the studio's forms all read it from that declaration.
import { InputError, type Problem, quote, refuse, suggest } from "../scenario/problems.js";
import { flagOf } from "./naming.js";

/** What the option takes, so that a form can choose a control for it. */
export type Control =
  | { type: "text" | "switch" | "path" }
  | { type: "whole number"; min: number; max: number }
  | { type: "choice"; choices: readonly string[] };

export interface Reader<Value> {
  control: Control;
  /** Takes what was typed, or whatever a program passed. Throws an InputError with the cause and a remedy. */
  read(given: unknown): Value;
}

export interface Wording {
  /** What a form calls it. */
  label: string;
  help: string;
  /** What applies when it is left out. This only describes the default, which the analysis fills in. */
  byDefault?: string;
  /** A value as it would be typed. */
  example?: string;
  /** Its flag without the dashes, where that is not its name with hyphens. */
  flag?: string;
  /** It changes no figure, so the command that reproduces a report leaves it out. */
  incidental?: boolean;
  /** Given all the other values, why this option would have no effect. It is then refused. */
  whyUnused?(values: Record<string, unknown>): string | false;
}

export interface Option<Value = unknown, IsRequired extends boolean = boolean> extends Reader<Value>, Wording {
  isRequired: IsRequired;
  /** Its flag may come several times. */
  repeats?: boolean;
  /** Turns the texts of a repeated flag into what a program would pass, where that is not the same list. */
  fromTyped?(texts: string[]): unknown;
}

/** Options by the names that the library uses. */
export type Schema = Record<string, Option>;

type ValueOf<One> = One extends Reader<infer Value> ? Value : never;
type RequiredIn<Options> = { [Name in keyof Options]: Options[Name] extends { isRequired: true } ? Name : never };

export type Values<Options extends Schema> = {
  [Name in keyof Options as RequiredIn<Options>[Name]]: ValueOf<Options[Name]>;
} & { [Name in keyof Options as Exclude<Name, RequiredIn<Options>[Name]>]?: ValueOf<Options[Name]> };

export function optional<Value>(reader: Reader<Value>, wording: Wording): Option<Value, false> {
  return { ...reader, ...wording, isRequired: false };
}

export function required<Value>(option: Option<Value>): Option<Value, true> {
  return { ...option, isRequired: true };
}

/** A list. A program may also pass one item by itself. */
export function repeatable<Item>(item: Reader<Item>, wording: Wording): Option<readonly Item[], false> {
  const read = (given: unknown): Item[] => (Array.isArray(given) ? given : [given]).map((one) => item.read(one));
  return { ...optional({ control: item.control, read }, wording), repeats: true };
}

export function toggle(wording: Wording): Option<boolean, false> {
  const read = (given: unknown): boolean =>
    typeof given === "boolean" ? given : refuse(given, "true or false", "Give one of those, without quotes");
  return optional({ control: { type: "switch" }, read }, wording);
}

/** Reads what a program passed. Throws all the problems together, each under its option's flag. */
export function readOptions<Options extends Schema>(schema: Options, given: object): Values<Options> {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    refuse(given, "a set of options", "Pass an object that holds them by name");
  }
  // A misspelt option would otherwise give a plausible figure for the wrong question.
  const unknown = Object.keys(given).filter((name) => !Object.hasOwn(schema, name));
  throwIfAny(
    unknown.map((name) => ({ message: `Unknown option ${quote(name)}`, remedy: suggest(name, Object.keys(schema)) })),
  );
  return readEach(schema, (name) => (given as Record<string, unknown>)[name]);
}

/** Reads what a person typed, as a list of texts for each option: one for each time that it was given. */
export function readTyped<Options extends Schema>(schema: Options, typed: Record<string, string[]>): Values<Options> {
  return readEach(schema, (name, { control, repeats, fromTyped }) => {
    const texts = typed[name] ?? [];
    if (texts.length === 0) return undefined;
    if (control.type === "switch") return true;
    if (repeats) return fromTyped ? fromTyped(texts) : texts;
    if (texts.length > 1) throw new InputError({ message: "It is given more than once", remedy: "Keep one value" });
    return texts[0];
  });
}

function readEach<Options extends Schema>(
  schema: Options,
  givenFor: (name: string, option: Option) => unknown,
): Values<Options> {
  const values: Record<string, unknown> = {};
  const problems: Problem[] = [];
  for (const [name, option] of Object.entries(schema)) {
    const flag = flagOf(name, option);
    try {
      const given = givenFor(name, option);
      if (given !== undefined) values[name] = option.read(given);
      else if (option.isRequired) {
        problems.push({ message: `${flag} is required`, remedy: `Give it a value, such as ${option.example}` });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems.map((one) => ({ ...one, message: `${flag}: ${one.message}` })));
    }
  }
  throwIfAny(problems);
  throwIfAny(
    Object.keys(values).flatMap((name) => {
      const reason = schema[name].whyUnused?.(values);
      return reason
        ? { message: `${flagOf(name, schema[name])} has no effect: ${reason}`, remedy: "Leave it out" }
        : [];
    }),
  );
  return values as Values<Options>;
}

function throwIfAny(problems: Problem[]): void {
  if (problems.length > 0) throw new InputError(problems);
}
