import { describe, expect, it } from "vitest";
import { compareRules } from "../../src/analysis/compare/suite.js";
import { suiteReport } from "../../src/report/analysis/compare/suite.js";
import { renderHtml } from "../../src/report/render/html.js";
import { renderTerminal } from "../../src/report/render/terminal.js";
import { folderWith, potestasJson } from "../cli/support.js";
import { caseOf, expected } from "./support.js";

const PLAYERS_ROLL = "scenarios/rules/players-roll.yaml";
const textOf = (report) => renderTerminal(report, { width: 1000, color: false });
const checkOf = (difficulty) =>
  JSON.stringify({ kind: "check", party: [{ name: "Ann", skills: { climb: 0 } }], skill: "climb", difficulty });

describe("a ruleset tried on several scenarios", () => {
  it("gives each its own figures, whatever its kind, and names those that it leaves alone", async () => {
    const result = await compareRules([caseOf("purse"), caseOf("crypt")], { with: [PLAYERS_ROLL] });
    const [purse, crypt] = result.scenarios;
    const [before, after] = [expected("crypt"), expected("crypt", { "rules.challenge.whoRolls": "players" })];
    expect(crypt.variants[0].change.difference).toBeCloseTo(after.outcomes.win - before.outcomes.win, 9);
    expect(crypt.variants[0].roundsChange.difference).toBeCloseTo(after.meanRounds - before.meanRounds, 9);

    const report = suiteReport(result);
    expect(report.headline).toMatch(/changes 1 of 2 scenarios.*raises the win rate from 80.69% to 97.05%/);
    expect(textOf(report)).toContain(`No change in “${purse.name}”.`);
    expect(await renderHtml(report)).not.toMatch(/NaN|undefined|null/);
  });

  it("takes a folder, and passes over the ruleset that lies in it", async () => {
    const cwd = folderWith({ "a.yaml": checkOf(6), "b.yaml": checkOf(16), "bell.yaml": "checks: { die: 2d10 }" });
    const { scenarios } = await potestasJson(["compare", ".", "--with", "bell.yaml", "--workers", "1"], cwd);
    // 2d10 is below 6 in 10 ways of 100, and at least 16 in 15.
    expect(scenarios.map(({ file, variants }) => [file, variants[0].change.difference])).toEqual([
      ["a.yaml", expect.closeTo(0.9 - 0.75, 9)],
      ["b.yaml", expect.closeTo(0.15 - 0.25, 9)],
    ]);
  });

  it("keeps the scenarios that were finished when it is stopped", async () => {
    const stop = new AbortController();
    const running = { signal: stop.signal, keepsPartial: true, onProgress: () => stop.abort() };
    const result = await compareRules([caseOf("duel"), caseOf("crypt")], { with: [PLAYERS_ROLL], ...running });
    expect(result).toMatchObject({ partial: true, scenarios: [{ file: "test/cases/duel.yaml" }] });
  });

  it("refuses other kinds of variant", () =>
    expect(compareRules([caseOf("duel")], { with: [PLAYERS_ROLL], cross: true })).rejects.toThrow(/cannot be joined/));
});
