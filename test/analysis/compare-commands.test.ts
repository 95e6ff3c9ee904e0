import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { compare, readings, weights } from "../../src/index.js";
import { caseFile, folderWith, potestas, potestasJson } from "../cli/support.js";

const untimed = (result) => ({ ...JSON.parse(JSON.stringify(result)), timing: null });

describe("the paired analyses as commands and as functions", { timeout: 30_000 }, () => {
  it("compare parts one --vs into its settings, and agrees with the library on another number of threads", async () => {
    const flags = ["--vs", "rules.counts.places=[1,2,3],failures=7", "--policy", "tactical", "--trials", "50k"];
    const printed = await potestasJson(["compare", caseFile("crypt"), ...flags, "--workers", "3"]);
    const vs = [["rules.counts.places=[1,2,3]", "failures=7"]];
    const returned = await compare(caseFile("crypt"), { vs, policies: ["tactical"], trials: 50_000, workers: 1 });
    expect(printed).toMatchObject({ format: 1, analysis: "compare", method: "sample", trials: 50_000 });
    expect(untimed(printed)).toEqual(untimed(returned));
  });

  it("readings agrees with the library", async () => {
    const printed = await potestasJson(["readings", caseFile("purse")]);
    expect(untimed(printed)).toEqual(untimed(await readings(caseFile("purse"), { workers: 1 })));
  });

  it("weights writes a page with charts, and data in which names stay text", async () => {
    const scenario = `kind: check\nskill: climb\ndifficulty: 15\nparty: [{ name: "=<b>Ann" }]\n`;
    const { status, cwd } = await potestas(["weights", "wall.yaml"], folderWith({ "wall.yaml": scenario }));
    const [folder] = readdirSync(join(cwd, "reports"));
    const read = (file) => readFileSync(join(cwd, "reports", folder, file), "utf8");
    expect(status).toBe(0);
    expect(read("index.html")).toMatch(/<svg.*=&lt;b&gt;Ann/s);
    expect(read("index.html")).not.toContain("<b>");
    expect(read("weights.csv")).toContain("party,'=<b>Ann,1,,climb,0,exact,0,0.35");
    const returned = await weights(join(cwd, "wall.yaml"), { workers: 1 });
    expect(untimed(JSON.parse(read("data.json")))).toEqual(untimed(returned));
  });

  it("compare blames the flag that was typed, with exit status 2", async () => {
    const { status, stderr } = await potestas(["compare", caseFile("duel"), "--with", "nowhere.yaml"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("--with nowhere.yaml: Cannot read the ruleset")]);
  });
});
