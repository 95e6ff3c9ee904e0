import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { previewRoster } from "../../src/scenario/roster-file.js";
import { memoryFiles, openFile } from "../../src/scenario/source.js";
import { DUEL, load, open, refusal } from "./support.js";
import { workbook } from "./workbook.js";

const ROWS = [
  "Name|Importance|Remove after|Melee|Roar|Evade|Endure|Attack|Attack damage bonus|Attack 2|Attack 2 type|Notes",
  "Orc, chief|major||9|7|6|8|Melee|2|Roar|mental|Big; loud",
  "Zoë|minor|1|4|-|-1||Melee||||",
].map((row) => row.split("|"));
const TWIN = `members:
  - name: Orc, chief
    importance: major
    skills: { melee: 9, roar: 7, evade: 6, endure: 8 }
    attacks: [{ skill: melee, damageBonus: 2 }, { skill: roar, type: mental }]
  - { name: Zoë, importance: minor, removeAfter: 1, skills: { melee: 4, evade: -1 }, attacks: [{ skill: melee }] }`;

const text = (rows = ROWS, separator = ",") =>
  rows.map((cells) => cells.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator)).join("\n");
const CSV = text();
const scenario = (roster) =>
  `rosters: [${roster}]\n${DUEL.split("opponents")[0]}opponents: [{ like: "Orc, chief" }, { like: Zoë, count: 2 }]`;
const through = (file, content, roster = file) => load(scenario(roster), { [file]: content });
const clean = through("r.yaml", TWIN);
const withCell = (row, column, cell) => ROWS.with(row, ROWS[row].with(column, cell));
const withColumn = (...cells) => ROWS.map((row, index) => [...row, cells[index]]);

describe("a sheet gives what its YAML twin does", () => {
  it.each(
    Object.entries({
      commas: CSV,
      semicolons: text(ROWS, ";"),
      pipes: text(ROWS, "|"),
      tabs: text(ROWS, "\t"),
      "a byte-order mark and CRLF": `\uFEFF${CSV.replaceAll("\n", "\r\n")}\r\n`,
      "a title with commas, over semicolons": `Orcs, goblins, and more, of the hills\n\n${text(ROWS, ";")}`,
      "blank rows, a heading and a footnote": `${CSV.replace("\n", "\n\n,,,\nThe hills,,\n")}\nAll scores are examples`,
      "a row of totals": `${CSV}\nTotal,,1,13,7,5,8,,2`,
      "the header again": `${CSV}\n${ROWS[0].join(",")}`,
      "unnamed trailing columns": text(withColumn("", "see page 4", "")),
      "trailing spaces": text(ROWS.map((row) => row.map((cell) => `${cell} `))),
      "other letter cases and spacing": CSV.replace("Remove after", "REMOVE_AFTER").replace("Attack 2 t", "attack2 T"),
      "+9, 7.0 and 6,0": text(ROWS.with(1, ROWS[1].toSpliced(3, 3, "+9", "7.0", "6,0")), ";"),
      "a line break in a note": CSV.replace("Big; loud", '"Big\nloud"'),
      "dice in a column that nothing reads": text(withColumn("Hit points", "47 (5d8+25)", "1/2")),
      "details filled down beside no attack": text(withCell(2, 10, "physical")),
      "its names pasted beside it": text(withColumn("name", "Orc, chief", "Zoë")),
    }),
  )("with %s", (_, content) => expect(through("r.csv", content)).toEqual(clean));

  it("as a workbook with shared strings, rich text, a formula and another tab", () =>
    expect(through("r.xlsx", readFileSync("test/scenario/orcs.xlsx"))).toEqual(clean));

  it("as a workbook with a merged cell, a hidden copy and arithmetic's noise", () => {
    const rows = withCell(2, 7, "").with(1, ROWS[1].with(3, 9.000000000000002));
    const xml = '<mergeCells><mergeCell ref="H2:H3"/></mergeCells>';
    const book = workbook({ name: "Old", state: "hidden", rows: ROWS }, { name: "New", rows, xml });
    expect(through("r.xlsx", book)).toEqual(clean);
  });

  it("from the tab that is named", () => {
    const book = workbook({ name: "Elves", rows: [["Name"], ["Elf"]] }, { name: "Orcs", rows: ROWS });
    expect(through("r.xlsx", book, "r.xlsx#orcs")).toEqual(clean);
    expect(refusal(() => through("r.xlsx", book))).toMatch(/Several tabs.*"Elves", "Orcs".*r.xlsx#Elves/);
    expect(refusal(() => through("r.xlsx", book, "r.xlsx#Orks"))).toContain('Did you mean "Orcs"?');
  });

  it("when told which skills attack", () => {
    const roster = "{ file: r.tsv, attacks: [melee, { skill: roar, type: mental }] }";
    const twin = through("r.yaml", TWIN.replace(", damageBonus: 2", ""));
    expect(
      through(
        "r.tsv",
        text(
          ROWS.map((row) => row.slice(0, 7)),
          "\t",
        ),
        roster,
      ),
    ).toEqual(twin);
  });

  it("through a roster that names it", () =>
    expect(load(scenario("in/all.yaml"), { "in/all.yaml": "rosters: r.csv", "in/r.csv": CSV })).toEqual(clean));

  it("with an attack's modifiers and ability", () => {
    const rows = withColumn("Attack modifier", "minor", "{ mud: 1 }").map((row, n) => [
      ...row,
      ["Attack ability", "yes", ""][n],
    ]);
    expect(through("r.csv", text(rows)).opponents.map(({ attacks }) => attacks[0])).toMatchObject([
      { modifiers: [{ size: 2 }], ability: { effect: "heroic" } },
      { modifiers: [{ label: "mud", size: 1 }], ability: null },
      {},
    ]);
  });
});

describe("a sheet is refused", () => {
  const cause = (...given) => refusal(() => through(...given));

  it.each(["3+1", "1/2", "47 (5d8+25)", "2.5", "1,000", "?"])("for %s in a column that the scene reads", (cell) => {
    for (const [column, header] of [
      [3, "Melee"],
      [5, "Evade"],
    ]) {
      const message = `r.csv:2:${column + 1}: Row 2, column ${header}: "${cell}" is not a score. Write one whole number`;
      expect(cause("r.csv", text(withCell(1, column, cell))).slice(0, message.length)).toBe(message);
    }
  });

  it("even if every cell of that column is text", () => {
    const rows = ROWS.map((row, index) => (index === 0 ? row : row.with(3, "3+1").with(5, "d6")));
    expect(cause("r.csv", text(rows)).match(/Row \d, column \w+/g)).toEqual([
      "Row 2, column Melee",
      "Row 2, column Evade",
      "Row 3, column Melee",
      "Row 3, column Evade",
    ]);
  });

  it.each([
    [
      "a repeated name",
      `${CSV}\nzoë,minor,1,4,,,,Melee`,
      /r.csv:4:1: .*Duplicate member name "zoë" \(first in row 3\)/,
    ],
    ["a row with no name", `${CSV}\n,minor,1,4`, /Row 4: This member has no name/],
    ["an unknown importance", text(withCell(2, 1, "minr")), /Row 3, column Importance: .*Did you mean "minor"/],
    ["a misspelt header", CSV.replace("Importance", "Importnace"), /Row 1, .*Did you mean "Importance"/],
    ["a misspelt attack header", CSV.replace("bonus", "bonsu"), /Did you mean "Attack damage bonus"/],
    ["a repeated column", text(withColumn("melee", "1", "2")), /Column D has the same header/],
    ["a misnamed skill", CSV.replace("Evade", "Dodge"), /column Dodge: Nobody among the opponents has "evade"/],
    ["a comma outside quotes", CSV.replace('"Orc, chief"', "Orc, chief"), /Row 2 has more cells than the header/],
    ["a quote left open", CSV.replace('chief"', "chief"), /r.csv:2: Row 2 has a quote/],
    ["no header", CSV.replace("Name", "Monster"), /No row has a column headed Name/],
    ["no word of attacks", text(ROWS.map((row) => row.slice(0, 7))), /no Attack column.*attacks: \[melee\]/],
    ["text that is not UTF-8", Buffer.from(CSV, "latin1"), /r.csv:3: This text is not UTF-8. Save it as "CSV UTF-8"/],
    ["too many rows", `${CSV}${"\nOrc,minor".repeat(2_000)}`, /too many rows. The limit is 2,000/],
    ["too many columns", `${CSV}${",x".repeat(200)}`, /too many columns. The limit is 200/],
  ])("for %s", (_, content, message) => expect(cause("r.csv", content)).toMatch(message));

  it("for `attacks` that would do nothing", () => {
    expect(cause("r.csv", CSV, "{ file: r.csv, attacks: melee }")).toContain("has its own Attack column");
    expect(cause("r.yaml", TWIN, "{ file: r.yaml, attacks: melee }")).toContain("only for a spreadsheet");
    expect(cause("r.csv", CSV, "{ file: r.csv, attacks: [mele] }")).toContain('Did you mean "melee"?');
  });

  it.each([
    ["a date", 45_293, /Row 2, column Evade: This cell seems to hold a date/],
    ["a formula that was never worked out", { xml: "><f>D2-3</f>" }, /"=D2-3" is not a score/],
    ["an error", { xml: 't="e"><v>#REF!</v>' }, /"#REF!" is not a score/],
  ])("for %s in a workbook", (_, cell, message) =>
    expect(cause("r.xlsx", workbook({ name: "A", rows: withCell(1, 5, cell) }))).toMatch(message),
  );

  it("for a workbook that is damaged, or is something else", () => {
    for (const bytes of [workbook({ name: "A", rows: ROWS }).slice(0, 400), Buffer.from(CSV), new Uint8Array()]) {
      expect(cause("r.xlsx", bytes)).toContain("not an Excel workbook, or it is damaged");
    }
  });

  it("for a workbook that unpacks past the limit, whatever size it claims", () => {
    const bytes = Buffer.from(workbook({ name: "A", rows: ROWS, xml: " ".repeat(20_000_001) }));
    bytes.writeUInt32LE(100, bytes.indexOf("xl/worksheets/s0.xml") - 8);
    expect(cause("r.xlsx", bytes)).toContain("Unpacked, this workbook is over the limit of 20,000,000 bytes");
  });
});

it("counts a column as on the sheet even where it is blank", () => {
  const rows = withColumn("Lore", "3", "3").map((row, index) => (index === 0 ? row : row.with(5, "")));
  expect(through("r.csv", text(rows)).opponents[0].skills).toEqual({ melee: 9, roar: 7, endure: 8, lore: 3 });
});

it("says how each column was taken", () => {
  const files = { "r.csv": `Orcs\n${text(withColumn("Cost", "2", "0.5"))}\nMore to come` };
  const [sheet] = open(scenario("r.csv"), files).sheets;
  expect(sheet).toMatchObject({ file: "r.csv", headerRow: 2, members: 2, skippedRows: [5] });
  expect(sheet.columns.slice(2, 4).concat(sheet.columns.slice(-3))).toMatchObject([
    { letter: "C", header: "Remove after", takenAs: "key", key: "removeAfter" },
    { letter: "D", takenAs: "skill", key: "melee", faults: [] },
    { takenAs: "attack", attack: 2, key: "type" },
    { takenAs: "ignored" },
    { takenAs: "skill", faults: [{ line: 4, column: 13 }] },
  ]);
  expect(openFile("r.csv", memoryFiles(files))).toMatchObject({ kind: "roster", sheets: [sheet] });
});

it("previews what it can of a faulty sheet", () => {
  const { members, sheets, problems } = previewRoster("r.csv", memoryFiles({ "r.csv": text(withCell(1, 5, "3+1")) }));
  expect([members.map(({ name }) => name), sheets.length]).toEqual([["Orc, chief", "Zoë"], 1]);
  expect(problems).toMatchObject([{ line: 2, column: 6 }]);
});
