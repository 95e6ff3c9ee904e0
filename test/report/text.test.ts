import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import stringWidth from "string-width";
import { describe, expect, it, vi } from "vitest";
import { paragraph, table } from "../../src/report/document.js";
import { renderCsv, renderJson } from "../../src/report/render/data.js";
import { renderHtml } from "../../src/report/render/html.js";
import { markdownText, renderMarkdown } from "../../src/report/render/markdown.js";
import { renderSvg } from "../../src/report/render/svg.js";
import { renderTerminal, terminalBlocks, terminalStyle } from "../../src/report/render/terminal.js";
import { shellCommand } from "../../src/report/shell.js";
import { runs } from "../support/runs.js";
import { AWKWARD_NAMES, reportNaming, specsNaming } from "./fixtures.js";

const CONTROLS = "a\x1b[2J\x07\x9b\u202eb";
const hasControls = (text) => ["\x1b", "\x07", "\x9b", "\u202e"].some((control) => text.includes(control));
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };
const textsIn = (markup) =>
  [...markup.matchAll(/>([^<]+)</g)].map(([, text]) => text.replace(/&\w+;/g, (entity) => ENTITIES[entity]));

describe.each(AWKWARD_NAMES)("the name %s", (name) => {
  it("is drawn as it is by every chart builder, with no complaint from Vega", async () => {
    const complaints = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
    const places = { bars: 3, stacks: 3, columns: 4, lines: 3, heatmap: 6 };
    for (const [builder, spec] of Object.entries(specsNaming(name))) {
      const drawn = textsIn(await renderSvg(spec)).filter((text) => text === name);
      expect(drawn, builder).toHaveLength(places[builder]);
    }
    for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
  });

  it("is text in a page, on a terminal and in JSON", async () => {
    const html = await renderHtml(reportNaming(name));
    expect(html).not.toMatch(/<\/?(script|b)>/);
    expect(textsIn(html.replace(/<\/?span>/g, "")).filter((text) => text === name)).toHaveLength(15);
    expect(renderTerminal(reportNaming(name)).split("\n")[0]).toBe(name);
    expect(JSON.parse(renderJson({ name }))).toEqual({ name });
  });
});

it("spells out terminal escapes and bidi overrides in every output", async () => {
  const report = reportNaming(CONTROLS);
  const outputs = [
    renderTerminal(report),
    renderMarkdown(report),
    await renderHtml(report),
    await renderSvg(specsNaming(CONTROLS).bars),
    renderCsv({ id: "a", columns: ["name"], rows: [[CONTROLS]] }),
    renderJson(CONTROLS),
  ];
  for (const output of outputs) {
    expect(hasControls(output)).toBe(false);
    expect(output).toContain("u001b");
  }
  expect(JSON.parse(outputs[5])).toBe(CONTROLS);
});

it("keeps a spreadsheet from running a name, and leaves figures as figures", () => {
  const rows = [
    ["=1+1", -0.25],
    ["@a,b", null],
  ];
  expect(renderCsv({ id: "a", columns: ["name", "n"], rows })).toBe(`name,n\n'=1+1,-0.25\n"'@a,b",\n`);
  expect(renderCsv({ id: "a", columns: ["Ødo"], rows: [] })).toBe("\ufeffØdo\n");
});

it("keeps Markdown from formatting, linking or notifying", () => {
  expect(markdownText("*a* | <b> [c](d)")).toBe("\\*a\\* \\| \\<b\\> \\[c\\](d)");
  expect(markdownText("@odo #12 http://a.b")).toBe("`@odo` `#12` http\\://a.b");
  expect(["- a", "1. a", "# a", "-2.5"].map(markdownText)).toEqual(["\\- a", "1\\. a", "\\# a", "-2.5"]);
  expect(renderMarkdown(reportNaming("```"))).toContain("````sh\n```\n````");
});

it.skipIf(process.platform === "win32")("quotes words so that a shell gives them back unchanged", async () => {
  const generated = await fc.sample(fc.string({ unit: "binary" }), runs(100));
  const words = [...AWKWARD_NAMES, CONTROLS, "", "a b", "$HOME", "~", "a\nb'", ...generated].filter(
    (word) => !word.includes("\0"),
  );
  const printed = execFileSync("bash", ["-c", `printf '%s\\0' ${shellCommand(words)}`], { encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(words);
  expect(shellCommand(["potestas", "--set", "party.Ødo.count=2", 7])).toBe("potestas --set party.Ødo.count=2 7");
});

it("quotes with double quotes on Windows", () => {
  const words = ["check", "my scenes\\crypt.yaml", "scenes\\", "--vary", "a=1,2", "Anton's", 'a "b"', "70%"];
  expect(shellCommand(words, "win32")).toBe(
    'check "my scenes\\crypt.yaml" "scenes\\\\" --vary "a=1,2" "Anton\'s" "a ""b""" 70%',
  );
});

it("lines up a terminal table that holds wide characters", () => {
  const lines = terminalBlocks([
    table(
      ["Name", "Wins"],
      [
        ["大戦", "5%"],
        ["Ode", "100%"],
      ],
    ),
  ]);
  expect(lines).toBe("  Name   Wins\n  大戦     5%\n  Ode    100%\n");
});

it("wraps to a narrow terminal without splitting a figure", () => {
  const long = "a rather long name ".repeat(5);
  const text = terminalBlocks([paragraph(long), table(["Name", "Range"], [[long, "80.61–80.77%"]])], {
    width: 36,
    color: false,
  });
  expect(Math.max(...text.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(36);
  expect(text).toContain("80.61–80.77%");
});

it("colours only a terminal that has colours", () => {
  const isColoured = (stream) => renderTerminal(reportNaming("a"), terminalStyle(stream)).includes("\x1b[");
  const streams = [{ isTTY: true, hasColors: () => true }, { isTTY: true, hasColors: () => false }, {}];
  expect(streams.map(isColoured)).toEqual([true, false, false]);
});
