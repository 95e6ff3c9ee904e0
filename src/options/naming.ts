// Throughout the source, a message names an option by its flag. The library and the studio then put in their own name.
import { InputError } from "../scenario/problems.js";

interface Named {
  label: string;
  flag?: string;
}

/** A flag, or else text to leave alone: the user's own words in quotes, or a command to paste. */
const FLAG_OR_QUOTATION = /"[^"]*"|\bpotestas [a-z]+[^`]*|(?<![\w-])--[a-z][a-z-]*/g;

/** `winRate` is `--win-rate`. */
export function flagOf(name: string, { flag }: Named): string {
  return `--${flag ?? name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

type Caller = "library" | "form";

/** Puts each of these options under the name that a program or a form's user knows. */
export function optionRenamer(schema: Record<string, Named>, caller: Caller): (text: string) => string {
  const names = new Map(
    Object.entries(schema).map(([name, option]) => [
      flagOf(name, option),
      caller === "library" ? `\`${name}\`` : `“${option.label}”`,
    ]),
  );
  return (text) => text.replace(FLAG_OR_QUOTATION, (found) => names.get(found) ?? found);
}

/** The error with its options renamed. Others are unchanged. */
export function withOptionNames(error: unknown, schema: Record<string, Named>, caller: Caller): unknown {
  if (!(error instanceof InputError)) return error;
  const renamed = optionRenamer(schema, caller);
  return new InputError(
    error.problems.map((problem) => ({
      ...problem,
      message: renamed(problem.message),
      ...(problem.remedy && { remedy: renamed(problem.remedy) }),
    })),
  );
}
