// A row of a spreadsheet as the member that a roster file would hold, so that one schema judges both.
import type { Findings } from "../findings.js";
import type { Place } from "../origins.js";
import { nameKey, readWord } from "../readers.js";
import { score } from "../schema/forms.js";
import { type Entry, parseTree, type Tree } from "../tree.js";
import { isBlank, plainNumber } from "./columns.js";
import type { Row } from "./grid.js";
import type { ColumnRole } from "./summary.js";

export type Column = ColumnRole & { header: string; index: number };

export const isScore = (cell: string): boolean => score.safeParse(plainNumber(cell)).success;

export function placeOfCell(file: string, { number }: Row, { header, index }: Column): Place {
  return {
    file,
    line: number,
    column: index + 1,
    via: `Row ${number}, column ${header.replace(/\s+/g, " ").slice(0, 60)}`,
  };
}

/** What is filled down a column of attack details, on rows with and without that attack. */
const FILLER = ["physical", "0", "no", "false", "unlimited"];

export function memberTree(row: Row, columns: Column[], file: string, findings: Findings): Tree {
  const at: Place = { file, line: row.number, column: 1, via: `Row ${row.number}` };
  const mapOf = (entries: Entry[], place = at): Tree => ({ shape: "map", at: place, entries });
  const filled = columns.filter(({ index }) => !isBlank(row.cells[index]));
  const entryOf = (column: Column): Entry => {
    const [place, cell] = [placeOfCell(file, row, column), row.cells[column.index]];
    const textOf = (text: string): Tree => ({ shape: "text", at: place, text, blank: false });
    const entry = (value: Tree, key = column.key): Entry => ({ key, at: place, value });
    // It stands in until the scene is known: one that reads the column is refused, and any other never looks.
    if (column.takenAs === "skill" && !isScore(cell)) return entry(textOf("0"));
    const value = textOf(plainNumber(cell));
    if (column.takenAs !== "attack" || !["modifiers", "modifiersAgainst", "ability"].includes(column.key))
      return entry(value);
    if (cell.startsWith("{")) return entry(parseTree(cell, file, findings, place));
    if (column.key === "modifiers") return entry(mapOf([entry(value, "circumstances")], place));
    return entry(readWord(cell, ["heroic", "paragon"]) ? mapOf([entry(value, "effect")], place) : value);
  };

  const entries = filled.filter(({ takenAs }) => takenAs === "key").map(entryOf);
  const skills = filled.filter(({ takenAs }) => takenAs === "skill").map(entryOf);
  entries.push({ key: "skills", at, value: mapOf(skills) });

  const parts = filled.filter((column) => column.takenAs === "attack");
  const attacks = [...new Set(parts.map(({ attack }) => attack))]
    .sort((a, b) => a - b)
    .map((nth) => parts.filter(({ attack }) => attack === nth))
    .filter((own) => own.some(({ key, index }) => key === "skill" || !FILLER.includes(nameKey(row.cells[index]))))
    .map((own) => mapOf(own.map(entryOf), placeOfCell(file, row, own[0])));
  if (attacks.length > 0) entries.push({ key: "attacks", at, value: { shape: "list", at, items: attacks } });
  return mapOf(entries);
}
