import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { sweep as sweepSource } from "../../src/analysis/sweep/sweep.js";
import { withPool } from "../../src/engine/threads/pool.js";
import { balance, compare, readings, sweep, tune, weights } from "../../src/index.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { caseFile, folderWith, potestas, potestasJson } from "../cli/support.js";

const untimed = (result) => ({ ...JSON.parse(JSON.stringify(result)), timing: null });

describe("the grid analyses as commands and as functions", () => {
  it("prints the fixed fields of tune --json, as the library gives them", async () => {
    const json = await potestasJson([
      "tune",
      caseFile("crypt"),
      "--win-rate",
      "0.7",
      "--rounds",
      "4..6",
      "--max",
      "15",
    ]);
    const figures = { winRate: expect.closeTo(0.256613975323, 9), meanRounds: expect.closeTo(5.629386622917, 9) };
    expect(json).toMatchObject({ format: 1, method: "exact", grid: { length: 225 } });
    expect(json.grid).toContainEqual(expect.objectContaining({ successes: 12, failures: 7, ...figures }));
    expect(json).toEqual(await tune(caseFile("crypt"), { winRate: 0.7, rounds: { min: 4, max: 6 }, max: 15 }));
  });

  it("sweeps as the library does, and alike on two threads and on one", async () => {
    const file = caseFile("crypt-tactical");
    const printed = await potestasJson(["sweep", file, "--vary", "successes=8..11", "--trials", "500"]);
    const options = { vary: [{ path: "successes", values: [8, 9, 10, 11] }], trials: 500 };
    expect(await sweep(file, { ...options, workers: 1 })).toEqual(printed);
    // So little work would not start the threads by itself.
    const threaded = await withPool({ workers: 2 }, async (workforce) => {
      await workforce.start();
      return sweepSource(loadScenario(file), { ...options, workforce });
    });
    expect(threaded).toEqual(printed);
  });

  it("lays --rules and then --set over the templates of balance", async () => {
    const cwd = folderWith({ "house.yaml": "counts: { importance: { minor: 2, typical: 3 } }" });
    const flags = [
      "--rules",
      "house.yaml",
      "--set",
      "rules.counts.importance.typical=4",
      "--trials",
      "100",
      "--workers",
      "1",
    ];
    const json = await potestasJson(["balance", "--heads", "1", "--party-heads", "1", ...flags], cwd);
    expect(json.cells.slice(0, 3).map(({ successes }) => successes)).toEqual([2, 4, 3]);
    const options = { rules: join(cwd, "house.yaml"), set: { "rules.counts.importance.typical": 4 }, trials: 100 };
    expect(json).toEqual(await balance(null, { ...options, heads: [1], partyHeads: [1], workers: 1 }));
  });

  it("writes a page, charts, JSON and CSV for a solved path", async () => {
    const { status, cwd } = await potestas([
      "tune",
      caseFile("cliff"),
      "--win-rate",
      "60%",
      "--solve",
      "difficulty=10..20",
    ]);
    const [folder] = readdirSync(join(cwd, "reports"));
    expect(status).toBe(0);
    expect(readdirSync(join(cwd, "reports", folder))).toEqual(
      expect.arrayContaining(["index.html", "win-rate.svg", "data.json", "values.csv"]),
    );
  });

  it("exits with 2 for a grid past the limit", async () => {
    const { status, stderr } = await potestas(["sweep", caseFile("duel"), "--vary", "successes=1..1000000000"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("the limit is 10,000")]);
  });
});

describe("the paired analyses as commands and as functions", () => {
  it("compare parts --vs and --policy at their commas, and agrees with the library", async () => {
    const flags = ["--vs", "rules.counts.places=[1,2,3],failures=7", "--policy", "tactical, random", "--trials", "1k"];
    const printed = await potestasJson(["compare", caseFile("crypt"), ...flags, "--workers", "2"]);
    const vs = [["rules.counts.places=[1,2,3]", "failures=7"]];
    const returned = await compare(caseFile("crypt"), {
      vs,
      policies: ["tactical", "random"],
      trials: 1_000,
      workers: 1,
    });
    expect(printed).toMatchObject({ format: 1, analysis: "compare", method: "sample", trials: 1_000 });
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
    const [, win] = /^party,'=<b>Ann,1,,climb,0,exact,0,([\d.]+),/m.exec(read("weights.csv"));
    expect(Number(win)).toBeCloseTo(0.35, 12);
    const returned = await weights(join(cwd, "wall.yaml"), { workers: 1 });
    expect(untimed(JSON.parse(read("data.json")))).toEqual(untimed(returned));
  });

  it("compare blames the flag that was typed, with exit status 2", async () => {
    const { status, stderr } = await potestas(["compare", caseFile("duel"), "--with", "nowhere.yaml"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("--with nowhere.yaml: Cannot read the ruleset")]);
  });
});
