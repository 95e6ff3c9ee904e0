import { messageOf } from "../policy/thrown.js";
import { printable } from "../report/text.js";
import { InputError } from "../scenario/problems.js";
import { printError } from "./streams.js";

export const EXIT = { done: 0, checkFailed: 1, badInput: 2, failure: 3, interrupted: 130 } as const;

/** Tells the user what went wrong, and gives the exit status for it. */
export function reportFailure(error: unknown): number {
  const text = process.env.POTESTAS_DEBUG && error instanceof Error ? `${error.stack}` : messageOf(error);
  printError(text.split("\n").map(printable).join("\n"));
  return error instanceof InputError ? EXIT.badInput : EXIT.failure;
}
