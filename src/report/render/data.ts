// The browser build runs under Node as well.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { DataTable } from "../document.js";
import { printable, UNPRINTABLE, unicodeEscape } from "../text.js";

export function renderCsv({ columns, rows }: DataTable): string {
  const csv = stringify([columns, ...rows], { escape_formulas: true, cast: { string: printable, boolean: String } });
  // Excel misreads UTF-8 without a byte-order mark, while some scripts trip on one: only files that need it get it.
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}

/** Parses back to exactly the data, and is safe to print on a terminal. */
export function renderJson(data: unknown): string {
  const escaped = (character: string): string => (character === "\n" ? character : unicodeEscape(character));
  return `${JSON.stringify(data, null, 2).replace(UNPRINTABLE, escaped)}\n`;
}
