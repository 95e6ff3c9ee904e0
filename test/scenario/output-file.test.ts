import { lstatSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { keepApart, OutputFile, signedOutput } from "../../src/scenario/output-file.js";
import { folderWith } from "../cli/support.js";

const TABLE = signedOutput("count table", "yaml");
const POLICY = signedOutput("policy", "yaml");
const read = (path) => readFileSync(path, "utf8");
const pathHolding = (text) => join(folderWith({ "out.yaml": text }), "out.yaml");

it("writes a new file in a new folder, and replaces it the next time", async () => {
  const path = join(folderWith(), "deep/er/out.yaml");
  await new OutputFile(path, TABLE).write("a: 1\n");
  await new OutputFile(path, TABLE).write("a: 2\n");
  expect(read(path)).toMatch(/^a: 2\n\n# potestas count table, checksum \w+\n$/);
});

it.each([
  ["is empty", ""],
  ["is blank", "\r\n"],
  ["has had only its line ends changed", `\ufeff${TABLE.mark("a: 1\nb: 1\n").replaceAll("\n", "\r\n")}`],
])("writes to a file that %s", async (_, text) => {
  const path = pathHolding(text);
  await new OutputFile(path, TABLE).write("a: 2\n");
  expect(read(path)).toBe(TABLE.mark("a: 2\n"));
});

it.each([
  ["is the user's", "a: 1\n"],
  ["is another output's", POLICY.mark("a: 1\n")],
  ["has been edited", TABLE.mark("a: 1\n").replace("a: 1", "a: 3")],
  ["has been added to", `${TABLE.mark("a: 1\n")}# My notes\n`],
  ["has the output pasted into it", `# My notes\n${TABLE.mark("a: 1\n")}`],
])("refuses a file that %s, before the work and after it", async (_, text) => {
  const path = pathHolding("");
  const output = new OutputFile(path, TABLE);
  writeFileSync(path, text);
  expect(() => new OutputFile(path, TABLE)).toThrow("would replace this file");
  await expect(output.write("a: 2\n")).rejects.toThrow("would replace this file");
  expect(read(path)).toBe(text);
});

it("refuses a folder", () => {
  expect(() => new OutputFile(folderWith(), TABLE)).toThrow("not a file");
});

it("adds to a CI job's summary", async () => {
  const path = pathHolding("An earlier step\n");
  vi.stubEnv("GITHUB_STEP_SUMMARY", path);
  onTestFinished(() => void vi.unstubAllEnvs());
  await new OutputFile(path, TABLE).write("a: 1\n");
  expect(read(path)).toBe(`An earlier step\n${TABLE.mark("a: 1\n")}`);
});

it.skipIf(process.platform === "win32")("writes through a link, whether or not its file exists yet", async () => {
  const folder = folderWith();
  symlinkSync("real.yaml", join(folder, "link.yaml"));
  for (const text of ["a: 1\n", "a: 2\n"]) await new OutputFile(join(folder, "link.yaml"), TABLE).write(text);
  expect(lstatSync(join(folder, "link.yaml")).isSymbolicLink()).toBe(true);
  expect(read(join(folder, "real.yaml"))).toBe(TABLE.mark("a: 2\n"));
});

it("refuses two outputs on one path, however it is spelt", () => {
  const folder = folderWith({ "real/keep": "" });
  symlinkSync(join(folder, "real"), join(folder, "link"), "junction");
  const at = (path, kind) => new OutputFile(join(folder, path), kind);
  expect(() => keepApart(at("real/new/a", TABLE), undefined, at("link/new/a", POLICY))).toThrow("both be written");
  expect(() => keepApart(at("real/a", TABLE), at("link/b", POLICY))).not.toThrow();
});
