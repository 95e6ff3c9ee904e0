import { existsSync, globSync } from "node:fs";

/** Expands `*` and `?` as a POSIX shell would have, since cmd.exe and PowerShell leave that to the program. */
export function expandPatterns(operands: readonly string[]): string[] {
  return operands.flatMap(matchesOf);
}

/** A pattern that matches nothing stays as it is, to be reported as a missing file. */
function matchesOf(operand: string): string[] {
  if (!/[*?]/.test(operand) || existsSync(operand)) return [operand];
  // Brackets are common in the names of folders, and mean nothing here.
  const matches = globSync(operand.replace(/[[(]/g, "[$&]"));
  return matches.length > 0 ? matches.sort() : [operand];
}
