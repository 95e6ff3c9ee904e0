import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { balance, sweep, tune } from "../../dist/index.js";
import { caseFile, folderWith, potestas, potestasJson } from "../cli/support.js";

it("prints the fixed fields of tune --json, as the library gives them", async () => {
  const json = await potestasJson(["tune", caseFile("crypt"), "--win-rate", "0.7", "--rounds", "4..6", "--max", "15"]);
  const figures = { winRate: expect.closeTo(0.256613975323, 9), meanRounds: expect.closeTo(5.629386622917, 9) };
  expect(json).toMatchObject({ format: 1, method: "exact", grid: { length: 225 } });
  expect(json.grid).toContainEqual(expect.objectContaining({ successes: 12, failures: 7, ...figures }));
  expect(json).toEqual(await tune(caseFile("crypt"), { winRate: 0.7, rounds: { min: 4, max: 6 }, max: 15 }));
});

it("sweeps alike on three threads and on one", async () => {
  const words = ["sweep", caseFile("crypt-tactical"), "--vary", "successes=8..11", "--trials", "20k", "--workers", "3"];
  const options = { vary: [{ path: "successes", values: [8, 9, 10, 11] }], trials: 20_000, workers: 1 };
  expect(await potestasJson(words)).toEqual(await sweep(caseFile("crypt-tactical"), options));
});

it("lays --rules and then --set over the templates of balance", async () => {
  const cwd = folderWith({ "house.yaml": "counts: { importance: { minor: 2, typical: 3 } }" });
  const flags = ["--rules", "house.yaml", "--set", "rules.counts.importance.typical=4", "--trials", "100"];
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
