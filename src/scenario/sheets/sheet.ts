// A spreadsheet as a roster: a member in each row under the header.
import { bytesOfFile, isWorkbook } from "../files.js";
import { type Findings, problemAt } from "../findings.js";
import { LIMITS } from "../limits.js";
import { type Problem, quote } from "../problems.js";
import { nameKey, readNumber } from "../readers.js";
import type { Tree } from "../tree.js";
import { headerMeantBy, isBlank, roleOf } from "./columns.js";
import { gridOfText } from "./csv.js";
import { type Grid, isHeader, letterOf, type Row } from "./grid.js";
import { type Column, isScore, memberTree, placeOfCell } from "./rows.js";
import type { Sheet, SheetColumn } from "./summary.js";
import { gridsOfWorkbook } from "./xlsx.js";

/** One for each tab that holds members, or for the tab that is named. Throws an InputError if there is none. */
export function gridsOf(text: string, file: string, tab: string | undefined, findings: Findings): Grid[] {
  const grids = isWorkbook(file)
    ? gridsOfWorkbook(bytesOfFile(file, text), tab, file, findings)
    : [gridOfText(text, file, findings)].filter(({ rows }) => rows.some(({ cells }) => isHeader(cells)));
  if (grids.length > 0) return grids;
  return findings.stop({ file }, "No row has a column headed Name", "Put Name above the column of members' names");
}

/** The tree is that of a roster file. */
export function readSheet(grid: Grid, file: string, findings: Findings): { sheet: Sheet; tree: Tree } {
  const start = grid.rows.findIndex(({ cells }) => isHeader(cells));
  const header = grid.rows[start];
  const body = grid.rows.slice(start + 1);
  const isHeaderAgain = ({ cells }: Row): boolean => header.cells.every((cell, index) => cell === (cells[index] ?? ""));
  const isTotals = ({ cells }: Row): boolean =>
    cells.some((cell, index) => /^totals?:?$/i.test(cell) && isHeader([header.cells[index] ?? ""]));
  // Headings, footnotes and rules have one cell at most.
  const isMember = (row: Row): boolean =>
    row.cells.filter(Boolean).length >= Math.min(2, header.cells.filter(Boolean).length) &&
    !isHeaderAgain(row) &&
    !isTotals(row);
  const candidates = body.filter(isMember);
  const columns = columnsOf(header, candidates, file, findings);
  const rows = candidates.filter(({ cells }) =>
    columns.some(({ takenAs, index }) => takenAs !== "ignored" && !isBlank(cells[index])),
  );
  findings.holdToLimit({ file }, rows.length, LIMITS.members, "members in this sheet");

  for (const { number, cells } of grid.isDelimited ? rows : []) {
    if (cells.slice(header.cells.length).every((cell) => cell === "")) continue;
    const remedy = 'Put a cell that holds the separator in "double quotes", or give the last column a header';
    findings.add({ file, line: number, column: 1 }, `Row ${number} has more cells than the header`, remedy);
  }
  const at = { file, line: header.number, column: 1 };
  const items = rows.map((row) => memberTree(row, columns, file, findings));
  const kept = new Set(rows);
  return {
    sheet: {
      file,
      ...(grid.tab !== undefined && { tab: grid.tab }),
      headerRow: header.number,
      members: rows.length,
      skippedRows: body.filter((row) => !kept.has(row)).map(({ number }) => number),
      columns: columns.map((column) => summaryOf(column, rows, file)),
    },
    tree: { shape: "map", at, entries: [{ key: "members", at, value: { shape: "list", at, items } }] },
  };
}

function columnsOf(header: Row, rows: Row[], file: string, findings: Findings): Column[] {
  const cellsUnder = (index: number): string[] => rows.map(({ cells }) => cells[index] ?? "");
  const all = header.cells.flatMap((text, index): Column[] => {
    const filled = cellsUnder(index).filter((cell) => !isBlank(cell));
    return text === "" && filled.length === 0 ? [] : [{ ...roleOf(text, filled), header: text, index }];
  });
  const firsts = new Map<string, Column>();
  return all.map((column) => {
    const at = placeOfCell(file, header, column);
    const isOwn = column.takenAs === "key" || column.takenAs === "attack";
    const meant = isOwn ? undefined : headerMeantBy(column.header);
    if (meant && !all.some((other) => nameKey(other.header) === nameKey(meant))) {
      const remedy = `Did you mean ${quote(meant)}? If not, give the column a name that is less like it`;
      findings.add(at, "This header looks like a slip", remedy);
    }
    const identity = `${column.takenAs === "attack" ? column.attack : ""} ${column.key}`;
    const first = firsts.get(identity) ?? column;
    firsts.set(identity, first);
    if (first === column || (first.takenAs === "ignored" && column.takenAs === "ignored")) return column;
    // Ratings that are pasted beside a sheet bring its names with them.
    if (cellsUnder(first.index).join("\n") !== cellsUnder(column.index).join("\n")) {
      findings.add(
        at,
        `Column ${letterOf(first.index)} has the same header, and other values`,
        "Rename one of the two",
      );
    }
    return { takenAs: "ignored", key: "", header: column.header, index: column.index };
  });
}

/** Excel turns 1/2 into a date, which it keeps as a count of days. */
const LIKE_A_DATE = { min: 30_000, max: 70_000 };
const MOST_FAULTS = 10;

function summaryOf(column: Column, rows: Row[], file: string): SheetColumn {
  const { index, ...role } = column;
  const couldBeSkill = (role.takenAs === "skill" || role.takenAs === "ignored") && role.key !== "";
  const faulty = couldBeSkill ? rows.filter(({ cells }) => !isBlank(cells[index]) && !isScore(cells[index])) : [];
  const faults = faulty.slice(0, MOST_FAULTS).map((row): Problem => {
    const number = readNumber(row.cells[index]) ?? 0;
    const isDate = isWorkbook(file) && number > LIKE_A_DATE.min && number < LIKE_A_DATE.max;
    return problemAt(
      placeOfCell(file, row, column),
      `${isDate ? "This cell seems to hold a date, which" : quote(row.cells[index])} is not a score`,
      "Write one whole number from -1,000 to 1,000, or leave the cell blank. Notes can go in a column of their own",
    );
  });
  return { letter: letterOf(index), ...role, faults };
}
