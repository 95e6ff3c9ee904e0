import { UNPRINTABLE } from "./text.js";

/** A line that a POSIX shell splits back into exactly these words. */
export function shellCommand(words: readonly (string | number)[]): string {
  return words.map((word) => quoted(String(word))).join(" ");
}

function quoted(word: string): string {
  if (/^[\p{L}\p{N}_./-][\p{L}\p{N}\p{M}_@%+=:,./-]*$/u.test(word)) return word;
  if (word.search(UNPRINTABLE) < 0) return `'${word.replaceAll("'", "'\\''")}'`;
  return `$'${word.replace(/['\\]/g, "\\$&").replace(UNPRINTABLE, asOctalBytes)}'`;
}

function asOctalBytes(character: string): string {
  return Array.from(new TextEncoder().encode(character), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}
