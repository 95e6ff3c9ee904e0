// A file's text as plain data, and such data as text that loads alike. Every value stays text, as it was written.
import { type FileKind, kindOfFile } from "../../scenario/file-kinds.js";
import { isSpreadsheet, isWorkbook, textOfFile } from "../../scenario/files.js";
import { Findings } from "../../scenario/findings.js";
import { nameKey } from "../../scenario/readers.js";
import { type Grid, letterOf } from "../../scenario/sheets/grid.js";
import libraries from "../../scenario/sheets/libraries.cjs";
import { gridsOf, readSheet } from "../../scenario/sheets/sheet.js";
import { parseTree, type Tree } from "../../scenario/tree.js";

/** By tab. A row has its filled cells by their headers. */
type Tabs = Record<string, { columns?: string[]; members?: Record<string, string>[] }>;

/** Throws an InputError if the text cannot be parsed. */
export function readData(path: string, text: string): { kind: FileKind; data: unknown } {
  const findings = new Findings(path);
  if (isSpreadsheet(path)) {
    const tabs = gridsOf(text, path, undefined, findings).map((grid) => [
      grid.tab ?? "",
      dataOfTab(grid, path, findings),
    ]);
    return { kind: "roster", data: Object.fromEntries(tabs) };
  }
  const tree = parseTree(text, path, findings);
  return { kind: kindOfFile(tree), data: dataOfTree(tree) };
}

export function writeData(path: string, data: unknown): string {
  if (!isSpreadsheet(path)) return JSON.stringify(data ?? {});
  const tabs = Object.entries((data ?? {}) as Tabs).map(([tab, { columns = [], members = [] }]) => {
    const headers = [...new Set([...columns, ...members.flatMap(Object.keys)])];
    return { tab, rows: [headers, ...members.map((member) => headers.map((header) => member[header] ?? ""))] };
  });
  return isWorkbook(path) ? textOfFile(path, workbookOf(tabs)) : libraries.csv().unparse(tabs[0]?.rows ?? []);
}

/** With aliases and merge keys expanded. */
function dataOfTree(tree: Tree): unknown {
  if (tree.shape === "text") return tree.blank ? null : tree.text;
  if (tree.shape === "list") return tree.items.map(dataOfTree);
  const entries = new Map<string, [string, unknown]>();
  for (const { key, value } of tree.entries.toSorted((a, b) => Number(!!a.inherited) - Number(!!b.inherited))) {
    // `rules: house.yaml` is short for this, and the long form can be compared key by key.
    const isShort = nameKey(key) === "rules" && value.shape === "text" && !value.blank;
    if (!entries.has(nameKey(key)))
      entries.set(nameKey(key), [key, isShort ? { extends: value.text } : dataOfTree(value)]);
  }
  return Object.fromEntries(entries.values());
}

/** Without the rows and columns that loading passes over. */
function dataOfTab(grid: Grid, path: string, findings: Findings): Tabs[string] {
  const { headerRow, skippedRows, columns } = readSheet(grid, path, findings).sheet;
  const headers = new Map(
    columns.filter(({ takenAs }) => takenAs !== "ignored").map(({ letter, header }) => [letter, header]),
  );
  const members = grid.rows
    .filter(({ number }) => number > headerRow && !skippedRows.includes(number))
    .map(({ cells }) =>
      cells.map((cell, place) => [headers.get(letterOf(place)), cell]).filter(([header, cell]) => header && cell),
    );
  return { columns: [...headers.values()], members: members.map(Object.fromEntries) };
}

/** Only as much of a workbook as loading reads. */
function workbookOf(tabs: { tab: string; rows: string[][] }[]): Uint8Array {
  const { strToU8, zipSync } = libraries.zip();
  const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const element = (tag: string, children: string[]): string => `<${tag}>${children.join("")}</${tag}>`;
  const rowOf = (cells: string[]): string =>
    element(
      "row",
      cells.map((cell) => `<c t="str"><v>${escaped(cell)}</v></c>`),
    );
  const parts = [
    [
      "xl/workbook.xml",
      element(
        "sheets",
        tabs.map(({ tab }, n) => `<sheet name="${escaped(tab)}" id="${n}"/>`),
      ),
    ],
    [
      "xl/_rels/workbook.xml.rels",
      element(
        "Relationships",
        tabs.map((_, n) => `<Relationship Id="${n}" Target="worksheets/${n}.xml"/>`),
      ),
    ],
    ...tabs.map(({ rows }, n) => [`xl/worksheets/${n}.xml`, element("sheetData", rows.map(rowOf))]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])));
}
