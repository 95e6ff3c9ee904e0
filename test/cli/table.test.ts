import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { caseFile, folderWith, potestas } from "./support.js";

const SMALL = ["table", "--heads", "2", "--trials", "100"];

it("saves a ruleset that holds the rules it was fitted under, and writes the tables as Markdown and CSV", async () => {
  const flags = ["--set", "rules.challenge.simultaneous=party", "--save", "counts.yaml"];
  const { status, cwd } = await potestas([...SMALL, ...flags]);
  expect(status).toBe(0);
  const { stdout } = await potestas(["explain", caseFile("crypt"), "--rules", "counts.yaml"], cwd);
  expect(stdout).toContain("by the count table");
  expect(stdout).toMatch(/challenge.simultaneous +party/);
  for (const file of ["tables.md", "successes.csv", "failures.csv"])
    expect(readFileSync(join(cwd, "reports/count-tables", file), "utf8")).toMatch(/major.epic/i);
}, 30_000);

it("does not save over somebody else's file", async () => {
  const text = "counts: { rankBy: count }\n";
  const cwd = folderWith({ "house.yaml": text });
  const { status, stderr } = await potestas([...SMALL, "--save", "house.yaml"], cwd);
  expect([status, readFileSync(join(cwd, "house.yaml"), "utf8")]).toEqual([2, text]);
  expect(stderr).toContain("would replace this file");
});
