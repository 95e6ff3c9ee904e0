// A spreadsheet's cells as text, whichever format they came in.
import type { Findings } from "../findings.js";
import { LIMITS } from "../limits.js";
import { readWord } from "../readers.js";

export interface Row {
  /** From 1, as a spreadsheet program shows it. */
  number: number;
  cells: string[];
}

export interface Grid {
  /** The name of a workbook's tab. */
  tab?: string;
  /** Only those with something in them. */
  rows: Row[];
  /** Set where a stray separator can push a row's cells along. */
  isDelimited: boolean;
}

/** Titles and notes may come before it. */
export const isHeader = (cells: readonly string[]): boolean => cells.some((cell) => readWord(cell, ["name"]));

/** A, B... Z, AA, for a column counted from 0. */
export function letterOf(column: number): string {
  return (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** Adds a row unless it is blank, and refuses a sheet as soon as it passes a limit. */
export function addRow(rows: Row[], { number, cells }: Row, file: string, findings: Findings): void {
  const width = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
  if (width === 0) return;
  findings.holdToLimit({ file, line: number }, width, LIMITS.sheetColumns, "columns");
  findings.holdToLimit({ file, line: number }, rows.length + 1, LIMITS.sheetRows, "rows");
  rows.push({
    number,
    cells: Array.from(cells.slice(0, LIMITS.sheetColumns), (cell = "") => cell.replaceAll("\u00a0", " ").trim()),
  });
}
