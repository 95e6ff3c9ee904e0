import { InputError } from "../../../scenario/problems.js";

/** What went wrong and what to do about it, without a place in a file. */
export function causeOf(error: unknown): string {
  if (!(error instanceof InputError)) return (error as Error).message;
  const [{ message, remedy }] = error.problems;
  return new InputError({ message, remedy }).message;
}
