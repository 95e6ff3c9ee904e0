import { type Block, type Cell, paragraph, table } from "../document.js";
import { plural } from "../numbers.js";

export const ROWS_ON_A_PAGE = 5000;
/** Keeps ordinary findings within the length of a comment on a pull request. */
export const ROWS_IN_MARKDOWN = 100;

export function cappedTable(columns: string[], rows: Cell[][], most: number): Block[] {
  const rest =
    rows.length > most
      ? [paragraph(`And ${plural(rows.length - most, "more row")}, which the JSON has.`, "muted")]
      : [];
  return rows.length > 0 ? [table(columns, rows.slice(0, most)), ...rest] : [];
}
