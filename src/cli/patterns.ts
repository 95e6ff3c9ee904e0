import { existsSync } from "node:fs";
import { isAbsolute, sep } from "node:path";

/** Expands `*` and `?` as a POSIX shell would have, since cmd.exe and PowerShell leave that to the program. */
export async function expandPatterns(operands: readonly string[]): Promise<string[]> {
  return (await Promise.all(operands.map(matchesOf))).flat();
}

/** A pattern that matches nothing stays as it is, to be reported as a missing file. */
async function matchesOf(operand: string): Promise<string[]> {
  if (!/[*?]/.test(operand) || existsSync(operand)) return [operand];
  const { escapePath, glob } = await import("tinyglobby");
  // Brackets and the like are common in the names of folders, and mean nothing here.
  const pattern = operand.replaceAll(sep, "/").replace(/[^*?/]+/g, escapePath);
  const matches = await glob(pattern, { absolute: isAbsolute(operand), expandDirectories: false, onlyFiles: false });
  return matches.length > 0 ? matches.sort() : [operand];
}
