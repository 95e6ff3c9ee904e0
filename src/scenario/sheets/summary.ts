// How a spreadsheet was read. It is plain data, which `validate`, `explain` and the studio show.
import type { Problem } from "../problems.js";

export type ColumnRole =
  | { takenAs: "key"; key: string }
  /** `attack` counts from 1. */
  | { takenAs: "attack"; attack: number; key: string }
  /** A column of text is refused, and not ignored, by a scene that reads a skill of its name. */
  | { takenAs: "skill" | "ignored"; key: string };

export type SheetColumn = ColumnRole & {
  letter: string;
  header: string;
  /** The first few cells that are not scores. They are errors in any scene that reads a skill of this name. */
  faults: Problem[];
};

export interface Sheet {
  file: string;
  /** Of a workbook. */
  tab?: string;
  headerRow: number;
  members: number;
  /** Headings and notes among the members. */
  skippedRows: number[];
  columns: SheetColumn[];
}

/** A column is on every member's sheet, even where its cell is blank. */
export function skillColumnsOf(sheet: Sheet | undefined): string[] {
  return sheet?.columns.filter(({ takenAs }) => takenAs === "skill").map(({ key }) => key) ?? [];
}

export const hasAttackColumn = ({ columns }: Sheet): boolean => columns.some(({ takenAs }) => takenAs === "attack");
