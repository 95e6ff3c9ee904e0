import { strToU8, zipSync } from "fflate";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** A row's XML, with numbers as numbers. An object's `xml` is the rest of a cell's tag, as written. */
function rowXml(cells, row) {
  const cellXml = (cell) => {
    if (typeof cell === "object") return cell.xml;
    return typeof cell === "number" ? `><v>${cell}</v>` : `t="inlineStr"><is><t>${escaped(cell)}</t></is>`;
  };
  const written = cells.map((cell, column) =>
    cell === "" ? "" : `<c r="${String.fromCharCode(65 + column)}${row}" ${cellXml(cell)}</c>`,
  );
  return `<row r="${row}">${written.join("")}</row>`;
}

/** The bytes of an xlsx file. Each tab is `{ name, rows }`, and perhaps a `state` and more `xml` after its cells. */
export function workbook(...tabs) {
  const sheets = tabs.map(({ name, state = "visible" }, n) => `<sheet name="${name}" state="${state}" r:id="r${n}"/>`);
  const links = tabs.map((_, n) => `<Relationship Id="r${n}" Target="worksheets/s${n}.xml"/>`);
  const parts = {
    "xl/workbook.xml": `<workbook><sheets>${sheets.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
  };
  tabs.forEach(({ rows, xml = "" }, n) => {
    const data = rows.map((cells, index) => rowXml(cells, index + 1)).join("");
    parts[`xl/worksheets/s${n}.xml`] = `<worksheet><sheetData>${data}</sheetData>${xml}</worksheet>`;
  });
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])), { level: 1 });
}
