// The cells of an Excel workbook. The libraries that do all of this are asynchronous, which loading cannot be, so the
// values are picked out here from what a zip library and an XML library give.
import type { Findings } from "../findings.js";
import { LIMITS } from "../limits.js";
import { InputError, quote, suggest } from "../problems.js";
import { nameKey, readNumber } from "../readers.js";
import { addRow, type Grid, isHeader, type Row } from "./grid.js";
import { readXml, unpackXml } from "./unpack.js";

interface Tab {
  name: string;
  isHidden: boolean;
  xml: string | undefined;
}

const NOT_A_WORKBOOK = {
  message: "This is not an Excel workbook, or it is damaged or has a password",
  remedy: "Save it again as .xlsx without a password, or as CSV",
};

/** The tab of this name, or else every visible tab that has a header. Throws an InputError for a faulty file. */
export function gridsOfWorkbook(
  bytes: Uint8Array,
  wanted: string | undefined,
  file: string,
  findings: Findings,
): Grid[] {
  try {
    const { tabs, strings } = workbookIn(unpackXml(bytes, file, findings));
    if (tabs.length === 0) findings.stop({ file }, NOT_A_WORKBOOK.message, NOT_A_WORKBOOK.remedy);
    const chosen = tabs.filter(({ name, isHidden }) => (wanted ? nameKey(name) === nameKey(wanted) : !isHidden));
    if (wanted && chosen.length === 0) {
      const names = tabs.map(({ name }) => name);
      findings.stop({ file }, `There is no tab called ${quote(wanted)}`, suggest(wanted, names));
    }
    return chosen.flatMap(({ name, xml }) => {
      const found = cellsIn(xml, strings);
      // A tab of other data is no concern of ours, however large.
      if (!found.rows.some(({ cells }) => isHeader(cells))) return [];
      const rows: Row[] = [];
      for (const row of found.rows) addRow(rows, row, file, findings);
      fillMerged(rows, found.merged);
      return { tab: name, rows, isDelimited: false };
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    return findings.stop({ file }, NOT_A_WORKBOOK.message, NOT_A_WORKBOOK.remedy);
  }
}

function workbookIn(parts: Map<string, string>): { tabs: Tab[]; strings: string[] } {
  const linked = new Map<string | undefined, string | undefined>();
  let stringsXml: string | undefined;
  readXml(parts.get("xl/_rels/workbook.xml.rels"), {
    open(_, attribute) {
      const xml = parts.get(new URL(attribute("Target") ?? "", "zip:/xl/").pathname.slice(1).toLowerCase());
      linked.set(attribute("Id"), xml);
      if (attribute("Type")?.endsWith("/sharedStrings")) stringsXml = xml;
    },
  });
  const tabs: Tab[] = [];
  readXml(parts.get("xl/workbook.xml"), {
    open(tag, attribute) {
      if (tag !== "sheet") return;
      const isHidden = (attribute("state") ?? "visible") !== "visible";
      tabs.push({ name: attribute("name") ?? "", isHidden, xml: linked.get(attribute("id")) });
      // Many tabs that shared one part would multiply the work.
      linked.delete(attribute("id"));
    },
  });
  const strings: string[] = [];
  readXml(stringsXml, {
    open: (tag) => tag === "si" && strings.push(""),
    text(text, tags) {
      if (isShownText(tags)) strings[strings.length - 1] += text;
    },
  });
  return { tabs, strings };
}

/** `rPh` holds a guide to pronunciation. */
const isShownText = (tags: readonly string[]): boolean => tags.at(-1) === "t" && !tags.includes("rPh");

/** "B3" is row 3 and column 1. */
function addressOf(reference: string): { row: number; column: number } {
  const [, letters = "", digits] = /^\$?([A-Z]{1,3})\$?(\d+)$/.exec(reference) ?? [];
  return { row: Number(digits), column: [...letters].reduce((sum, one) => sum * 26 + one.charCodeAt(0) - 64, 0) - 1 };
}

function cellsIn(xml: string | undefined, strings: string[]): { rows: Row[]; merged: string[] } {
  const [rows, merged] = [[] as Row[], [] as string[]];
  let row: Row = { number: 0, cells: [] };
  let cell = { column: -1, type: "", value: "", formula: undefined as string | undefined };
  readXml(xml, {
    open(tag, attribute) {
      const reference = ["row", "c"].includes(tag) ? attribute("r") : undefined;
      if (tag === "row") {
        row = { number: Number(reference ?? row.number + 1), cells: [] };
        cell.column = -1;
      } else if (tag === "c") {
        const column = reference ? addressOf(reference).column : cell.column + 1;
        cell = { column, type: attribute("t") ?? "n", value: "", formula: undefined };
      } else if (tag === "f") cell.formula = "";
      else if (tag === "mergeCell") merged.push(attribute("ref") ?? "");
    },
    text(text, tags) {
      if (tags.at(-1) === "v" || isShownText(tags)) cell.value += text;
      else if (tags.at(-1) === "f") cell.formula += text;
    },
    close(tag) {
      const text = tag === "c" ? shown(cell, strings) : "";
      // One column or row past a limit is enough to have the sheet refused.
      if (text.trim() !== "") row.cells[Math.min(cell.column, LIMITS.sheetColumns)] = text;
      if (tag !== "row" || row.cells.length === 0 || rows.length > LIMITS.sheetRows) return;
      rows.push({ ...row, cells: Array.from(row.cells, (one = "") => one) });
    },
  });
  return { rows, merged };
}

function shown({ type, value, formula }: { type: string; value: string; formula?: string }, strings: string[]): string {
  // A formula that was never worked out must not pass for a blank.
  if (value === "") return formula === undefined || type === "str" ? "" : `=${formula}`;
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  // Excel shows 15 digits, so 9.000000000000002 is 9 to whoever typed it.
  if (type === "n") return String(Number(Number(value).toPrecision(15)));
  const text = type === "s" ? strings[Number(value)] : value;
  return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** A merged cell gives its value to all that it covers, unless it is a heading that runs across several columns. */
function fillMerged(rows: Row[], ranges: string[]): void {
  const byNumber = new Map(rows.map((row) => [row.number, row]));
  // Honest ranges do not overlap, so they cover no more than this.
  let cellsLeft = LIMITS.sheetRows * LIMITS.sheetColumns;
  for (const range of ranges) {
    const [from, to = from] = range.split(":").map(addressOf);
    const value = byNumber.get(from.row)?.cells[from.column];
    if (!value || (to.column > from.column && readNumber(value) === undefined)) continue;
    for (let number = from.row; number <= to.row && cellsLeft-- > 0; number++) {
      const { cells } = byNumber.get(number) ?? {};
      for (let column = from.column; cells && column <= Math.min(to.column, LIMITS.sheetColumns - 1); column++) {
        while (cells.length < column) cells.push("");
        cells[column] = value;
        cellsLeft--;
      }
    }
  }
}
