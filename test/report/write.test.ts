import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import * as fc from "fast-check";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { section } from "../../src/report/document.js";
import { writeReport } from "../../src/report/write.js";
import { runs } from "../support/runs.js";
import { bareReport, chartOf, specsNaming } from "./fixtures.js";

let root = "";
let out = "";
beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), "potestas-report-"));
  out = join(root, "reports");
});
afterEach(() => fs.rmSync(root, { recursive: true }));

const write = async (title, source = "a.yaml", more = {}) =>
  dirname(await writeReport(bareReport(title, more), { out, sources: [join(root, source)] }));
const withChart = (id) => ({ sections: [section("Charts", chartOf(id, specsNaming("a").bars))] });
const contentsOf = (folder) =>
  fs.readdirSync(folder).map((file) => [file, fs.readFileSync(join(folder, file), "utf8")]);

function fillDiskAtThirdWrite() {
  const real = fs.writeFileSync;
  const spy = vi.spyOn(fs, "writeFileSync");
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  spy.mockImplementationOnce(real).mockImplementationOnce(real);
  spy.mockImplementationOnce(() => {
    throw Object.assign(new Error("ENOSPC"), { code: "ENOSPC" });
  });
}

it("writes the page with its charts and data beside it", async () => {
  const csv = [{ id: "rounds", columns: ["n"], rows: [[1]] }];
  const folder = await write("Lord Anton's crypt", "a.yaml", { ...withChart("wins"), csv, data: { trials: 5 } });
  expect(folder).toBe(join(out, "lord-antons-crypt"));
  const files = Object.fromEntries(contentsOf(folder));
  expect(Object.keys(files).sort()).toEqual([
    ".potestas-report.json",
    "data.json",
    "index.html",
    "rounds.csv",
    "wins.svg",
    "wins.vl.json",
  ]);
  expect(JSON.parse(files["data.json"])).toEqual({ trials: 5 });
  expect(files["index.html"]).toContain(files["wins.svg"]);
});

it("replaces its own report, dropping stale charts and keeping the user's files", async () => {
  const folder = await write("Crypt", "a.yaml", withChart("old"));
  fs.writeFileSync(join(folder, "mine.svg"), "mine");
  expect(await write("Crypt", "a.yaml", withChart("new"))).toBe(folder);
  expect(fs.readdirSync(folder).filter((file) => file.endsWith(".svg"))).toEqual(["mine.svg", "new.svg"]);
});

it("keeps apart scenarios of one name, in any letter case, and finds each again", async () => {
  const folders = [await write("Crypt", "a.yaml"), await write("Crypt", "b.yaml"), await write("CRYPT", "c.yaml")];
  expect(folders.map((folder) => basename(folder))).toEqual(["crypt", "crypt-2", "crypt-3"]);
  fs.rmSync(folders[0], { recursive: true });
  expect(await write("Crypt", "b.yaml")).toBe(folders[1]);
});

it("finds its report again after the project has moved", async () => {
  fs.writeFileSync(join(root, "a.yaml"), "");
  await write("Crypt");
  fs.renameSync(root, `${root}-moved`);
  root = `${root}-moved`;
  out = join(root, "reports");
  expect(basename(await write("Crypt"))).toBe("crypt");
});

it("leaves alone a folder that it did not write, and a copy that the user has set aside", async () => {
  fs.mkdirSync(join(out, "crypt"), { recursive: true });
  fs.writeFileSync(join(out, "crypt", "index.html"), "mine");
  fs.renameSync(await write("Crypt"), join(out, "crypt-before"));
  expect(basename(await write("Crypt"))).toBe("crypt-2");
  expect(contentsOf(join(out, "crypt"))).toEqual([["index.html", "mine"]]);
});

it("deletes nothing outside its folder, whatever the manifest lists", async () => {
  const path = join(await write("Crypt"), ".potestas-report.json");
  fs.writeFileSync(join(out, "mine"), "mine");
  fs.writeFileSync(path, JSON.stringify({ ...JSON.parse(fs.readFileSync(path, "utf8")), files: ["../mine"] }));
  await write("Crypt");
  expect(fs.readFileSync(join(out, "mine"), "utf8")).toBe("mine");
});

it("gives any name a folder directly inside the output folder", async () => {
  const named = {
    "../../up": "up",
    "..": "report",
    "C:\\a": "c-a",
    NUL: "nul-report",
    "大戦 Ødo": "大戦-ødo",
    युद्ध: "युद्ध",
  };
  for (const [title, folder] of Object.entries(named)) expect(await write(title)).toBe(join(out, folder));
  for (const title of ["𠀀".repeat(300), ...(await fc.sample(fc.string({ unit: "binary" }), runs(40)))]) {
    expect(dirname(await write(title))).toBe(out);
  }
});

it("keeps the earlier report whole when the disk fills", async () => {
  const folder = await write("Crypt", "a.yaml", withChart("old"));
  const before = contentsOf(folder);
  fillDiskAtThirdWrite();
  await expect(write("Crypt", "a.yaml", withChart("new"))).rejects.toThrow(/the disk is full/);
  expect(contentsOf(folder)).toEqual(before);
});

it("leaves no half-written first report", async () => {
  fillDiskAtThirdWrite();
  await expect(write("Crypt")).rejects.toThrow(/the disk is full/);
  expect(fs.readdirSync(out)).toEqual([]);
});

it("says plainly when a file is in the way of the output folder", async () => {
  fs.writeFileSync(out, "");
  await expect(write("Crypt")).rejects.toThrow(`Cannot write the report in ${out}: a file is in the way`);
});

it.each(["crypt-20270104", "crypt-2", "crypt-1"])("keeps a report that has been renamed to %s", async (name) => {
  const kept = join(out, name);
  fs.renameSync(await write("Crypt", "a.yaml", { data: { trials: 1 } }), kept);
  const before = contentsOf(kept);
  expect(basename(await write("Crypt", "a.yaml", { data: { trials: 2 } }))).toBe("crypt");
  expect(contentsOf(kept)).toEqual(before);
});

it.each([
  ["a file of the report that has been edited", "data.json"],
  ["a file of the user's that has the name of a new chart", "wins.svg"],
])("keeps %s, by writing the report beside it", async (_, file) => {
  const folder = await write("Crypt");
  fs.writeFileSync(join(folder, file), "mine");
  for (const _again of [1, 2]) expect(basename(await write("Crypt", "a.yaml", withChart("wins")))).toBe("crypt-2");
  expect(fs.readFileSync(join(folder, file), "utf8")).toBe("mine");
});

it("does not take git's change of line ends for an edit", async () => {
  const folder = await write("Crypt");
  for (const [file, text] of contentsOf(folder)) fs.writeFileSync(join(folder, file), text.replaceAll("\n", "\r\n"));
  expect(await write("Crypt")).toBe(folder);
});

it("replaces a report from 0.1.0 only under the name that it would have been given", async () => {
  const folder = await write("Crypt");
  const path = join(folder, ".potestas-report.json");
  const { format, owner, files } = JSON.parse(fs.readFileSync(path, "utf8"));
  fs.writeFileSync(path, JSON.stringify({ format, owner, files }));
  fs.cpSync(folder, `${folder}-20270104`, { recursive: true });
  expect(await write("Crypt")).toBe(folder);
  fs.rmSync(folder, { recursive: true });
  expect(await write("Crypt")).toBe(folder);
});
