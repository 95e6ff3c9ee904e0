import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { caseFile, start } from "../cli/support.js";

export const CRYPT = `# The designer's own note\n${readFileSync(caseFile("crypt"), "utf8")}`;

/** Runs `potestas studio` on a folder until the test ends, and gives the address that it prints. */
export async function studioOn(folder: string) {
  const { output } = start(["studio", "--port", "0"], folder);
  await expect.poll(() => output.stdout + output.stderr, { timeout: 20_000 }).toMatch(/http:\S+\n/);
  return (/http:\S+/.exec(output.stdout) as string[])[0];
}
