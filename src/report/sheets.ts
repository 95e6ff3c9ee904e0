// How each column of a spreadsheet was taken, as `validate`, `explain` and `rate` show it.
import type { Sheet, SheetColumn } from "../scenario/sheets/summary.js";
import { type Block, type Cell, table } from "./document.js";
import { plural } from "./numbers.js";
import { listed } from "./text.js";

const MOST_ROWS = 6;

export function sheetTable({ file, tab, headerRow, members, skippedRows, columns }: Sheet): Block {
  const skipped = skippedRows.slice(0, MOST_ROWS).map(String);
  if (skippedRows.length > MOST_ROWS) skipped.push(`${skippedRows.length - MOST_ROWS} more`);
  const passedOver =
    skipped.length > 0 ? `, passing over ${skipped.length > 1 ? "rows" : "row"} ${listed(skipped)}` : "";
  const caption = `${file}${tab === undefined ? "" : `, tab ${tab}`}: ${plural(members, "member")} under the header in row ${headerRow}${passedOver}`;
  const rows = columns.map((column) => [column.letter, column.header.replace(/\s+/g, " "), takenAs(column)]);
  return table(["Column", "Header", "Taken as"], rows, caption);
}

export function takenAs(column: SheetColumn): Cell {
  if (column.takenAs === "key") return `Key: ${column.key}`;
  if (column.takenAs === "attack") return `Attack ${column.attack}: ${column.key}`;
  if (column.takenAs === "ignored") return { text: "Ignored", tone: "muted" };
  const [fault] = column.faults;
  if (!fault) return "Skill";
  return { text: `Skill, which no scene can read until row ${fault.line} holds a score`, tone: "warning" };
}
