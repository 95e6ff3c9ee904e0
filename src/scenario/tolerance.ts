// A tolerance as people type it, in a file, a flag or a program.
import { refuse } from "./problems.js";
import { readChance, readNumber } from "./readers.js";

/** Anything wider lets a real shift through, so it needs its % sign, and a check points it out. */
export const WIDEST_USUAL_TOLERANCE = 0.05;

export const TOLERANCE_REMEDY =
  "Write a percentage above 0 with its sign, such as 2%. A bare number above 0.05 is ambiguous: 0.5 could mean 0.5% or 50%";

export function readTolerance(text: string): number | undefined {
  if ((readNumber(text) ?? 0) > WIDEST_USUAL_TOLERANCE) return undefined;
  return readChance(text) || undefined;
}

/** Throws an InputError for anything else. */
export function parseTolerance(text: string): number {
  const share = readTolerance(text) ?? 1;
  return share < 1 ? share : refuse(text, "a tolerance", TOLERANCE_REMEDY);
}
