import type { Block, DataTable, Figures, Section } from "../document.js";

/** What one kind of scenario adds to the frame that every run's report has. */
export interface KindParts {
  figures: Figures["items"];
  /** For the terminal, under the table of outcomes. */
  summary: Block[];
  sections: Section[];
  csv: DataTable[];
}

/** Past this many bars a chart keeps the largest, and leaves the rest to its table or to the CSV. */
export const MOST_BARS = 12;
/** Past this many rows a table in the page does the same. */
export const MOST_ROWS = 40;

/** The `most` largest, in their original order. */
export function largest<Item>(items: readonly Item[], most: number, size: (item: Item) => number): Item[] {
  const kept = new Set(items.toSorted((a, b) => size(b) - size(a)).slice(0, most));
  return items.filter((item) => kept.has(item));
}
