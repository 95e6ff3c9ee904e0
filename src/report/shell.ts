import { printable, UNPRINTABLE } from "./text.js";

/** A line that the system's shell splits back into exactly these words. A browser has no `process`. */
export function shellCommand(
  words: readonly (string | number)[],
  platform: string | undefined = globalThis.process?.platform,
): string {
  return words.map((word) => (platform === "win32" ? quotedForWindows : quoted)(String(word))).join(" ");
}

/** Double quotes are the only ones that cmd.exe, PowerShell and Git Bash all understand. PowerShell splits at a comma. */
function quotedForWindows(word: string): string {
  if (/^[\p{L}\p{N}_./-][\p{L}\p{N}\p{M}_%+=:./-]*$/u.test(word)) return word;
  // A backslash is special only before a quote.
  return `"${printable(word)
    .replace(/\\+(?="|$)/g, "$&$&")
    .replaceAll('"', '""')}"`;
}

function quoted(word: string): string {
  if (/^[\p{L}\p{N}_./-][\p{L}\p{N}\p{M}_@%+=:,./-]*$/u.test(word)) return word;
  if (word.search(UNPRINTABLE) < 0) return `'${word.replaceAll("'", "'\\''")}'`;
  return `$'${word.replace(/['\\]/g, "\\$&").replace(UNPRINTABLE, asOctalBytes)}'`;
}

function asOctalBytes(character: string): string {
  return Array.from(new TextEncoder().encode(character), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}
