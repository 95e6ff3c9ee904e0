import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { run } from "../../src/library/run.js";
import { STARTERS } from "../../src/scenario/starters.js";
import { caseFile, folderWith, potestas, potestasJson, ROOT } from "./support.js";

describe("init", () => {
  it.each(Object.entries(STARTERS))("has a %s starter whose outcome is open", async (kind, text) => {
    const result = await run(parse(text), { trials: 2000, workers: 1 });
    expect(result.kind).toBe(kind);
    expect(Object.values(result.outcomes)[0].rate).toSatisfy((rate) => rate > 0.2 && rate < 0.9);
  });

  it("writes a starter that a bare run plays, and leaves a folder that is still valid after the run", async () => {
    const { stdout, cwd } = await potestas(["init"]);
    expect(stdout).toContain("potestas run scenario.yaml");
    expect((await potestas(["run", "--trials", "100"], cwd)).stdout).toContain("Bandits at the ford");
    expect((await potestasJson(["validate", "."], cwd)).files).toEqual([{ file: "scenario.yaml", kind: "scenario" }]);
  });

  it("points editors to a schema that every starter fits", async () => {
    const { cwd } = await potestas(["init", "new folder", "--kind", "Stealth"]);
    const text = readFileSync(join(cwd, "new folder/scenario.yaml"), "utf8");
    const [, path] = /^# yaml-language-server: \$schema=(.*)\nkind: stealth/.exec(text);
    const schema = JSON.parse(readFileSync(join(cwd, "new folder", path), "utf8"));
    const fits = new Ajv({ strict: false }).compile(schema);
    expect(Object.values(STARTERS).map((starter) => fits(parse(starter)))).toEqual([true, true, true, true]);
    expect(await potestasJson(["schema"])).toEqual(schema);
  });

  it("never overwrites", async () => {
    const { status, cwd } = await potestas(["init"], folderWith({ "scenario.yaml": "mine" }));
    expect([status, readFileSync(join(cwd, "scenario.yaml"), "utf8")]).toEqual([2, "mine"]);
  });
});

describe("validate", () => {
  it("accepts the examples, support files included", async () => {
    const { files } = await potestasJson(["validate", "scenarios"], ROOT);
    expect(new Set(files.map(({ kind }) => kind))).toEqual(new Set(["scenario", "roster", "ruleset", "policy"]));
  });

  it("gives every error at once, an empty folder among them", async () => {
    const cwd = folderWith({
      "a/rules.yaml": "challenge: { whoRolls: nobody }",
      "a/x.yaml": "",
      "empty/notes.txt": "",
    });
    const { status, stdout, stderr } = await potestas(["validate", "missing", "a", "empty", "--json"], cwd);
    const { valid, problems } = JSON.parse(stdout);
    expect([status, valid]).toEqual([2, false]);
    expect(problems.map(({ file }) => file)).toEqual(["missing", "a/rules.yaml", "a/x.yaml", "empty"]);
    expect(stderr).toContain("a/rules.yaml:1:");
  });
});

describe("policies", () => {
  it("lists the built-in policies and the terms", async () => {
    expect((await potestas(["policies"])).stdout).toMatch(/coordinated \(default\).*side\.margin/s);
  });

  it("prints a copy that plays as the original does", async () => {
    const { stdout } = await potestas(["policies", "tactical"]);
    const scenario = { ...parse(readFileSync(caseFile("crypt"), "utf8")), ...parse(stdout) };
    const under = async (party) => (await run(scenario, { trials: 500, set: { "policy.party": party } })).outcomes;
    expect(await under("my-tactical")).toEqual(await under("tactical"));
  });
});
