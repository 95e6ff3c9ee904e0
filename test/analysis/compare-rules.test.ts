import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { compare } from "../../src/analysis/compare/compare.js";
import { compareRules } from "../../src/analysis/compare/suite.js";
import { compareReport } from "../../src/report/analysis/compare/report.js";
import { suiteReport } from "../../src/report/analysis/compare/suite.js";
import { renderHtml } from "../../src/report/render/html.js";
import { renderTerminal } from "../../src/report/render/terminal.js";
import { memoryFiles, scenarioFromObject } from "../../src/scenario/source.js";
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
    expect(report.headline).toMatch(/changes 1 of 2 scenarios.*raises the win rate from 80.7% to 97\.[01]%/);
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

describe("the share of each house rule", () => {
  const HOUSE = JSON.parse(readFileSync("test/cases/house/expected.json", "utf8"));
  const sharesUnder = async (scenario, ruleset, options = {}) => {
    const files = memoryFiles({ "new.yaml": JSON.stringify(ruleset) });
    const result = await compare([scenarioFromObject(scenario, { files })], { with: ["new.yaml"], ...options });
    const [variant] = result.variants;
    const shares = variant.shares?.map(({ rule, outcomeChanges }) => [rule, outcomeChanges.win.difference]);
    return { result, variant, shares };
  };
  const near = (...pairs) => pairs.map(([rule, share]) => [rule, expect.closeTo(share, 9)]);
  // Five faces of a d20 pass, and each point of bonus adds one.
  const climb = JSON.parse(checkOf(16));
  const bonus = (size) => ({ check: "check", bonus: size });
  const again = { check: "check", when: "not passed", reroll: true };
  const twice = (chance) => 1 - (1 - chance) ** 2;

  it("is the whole change where one rule can apply, and leaves out those that cannot", async () => {
    const { rules, ...duel } = parse(readFileSync("test/cases/house/armour.yaml", "utf8"));
    const house = { ...rules.house, Shadows: { check: "stealth", bonus: 2 } };
    const { result, variant, shares } = await sharesUnder(duel, { house });
    const { win } = HOUSE.find(({ file }) => file === "armour.yaml").outcomes;
    expect(variant.outcomes.win.rate).toBeCloseTo(win, 9);
    expect(shares).toEqual(near(["Armour", win - result.reference.outcomes.win.rate]));
  });

  it("is the mean of what it does alone and what it does last", async () => {
    const { result, shares } = await sharesUnder(climb, { house: { Rope: bonus(2), Luck: again, Wind: bonus(-1) } });
    const all = twice(0.3);
    expect(shares).toEqual(
      near(
        ["Rope", (0.1 + all - twice(0.2)) / 2],
        ["Luck", (twice(0.25) - 0.25 + all - 0.3) / 2],
        ["Wind", (-0.05 + all - twice(0.35)) / 2],
      ),
    );
    const report = compareReport(result);
    expect(report.headline).toContain("The largest share is that of “Luck”");
    expect(textOf(report)).toMatch(/Their effect on each other +[+-]0\.[1-9]/);
    expect(await renderHtml(report)).not.toMatch(/NaN|undefined|null/);
  });

  it("counts a rule that is changed or dropped, and not one that is kept", async () => {
    const rules = { house: { Kept: bonus(1), Changed: bonus(1), Dropped: bonus(3) } };
    const { shares } = await sharesUnder({ ...climb, rules }, { house: { Changed: bonus(2), Dropped: null } });
    expect(shares).toEqual(near(["Changed", 0.05], ["Dropped", -0.15]));
  });

  it("puts the ruleset's other changes together", async () => {
    const { shares } = await sharesUnder(climb, { checks: { die: "2d10" }, house: { Rope: bonus(2) } });
    // 2d10 is at least 16 in 15 ways of 100, and at least 14 in 28.
    expect(shares).toEqual(near(["Rope", (0.1 + 0.13) / 2], [null, (-0.1 + 0.28 - 0.35) / 2]));
  });

  it("holds the exact share within its interval when sampled", async () => {
    const { variant } = await sharesUnder(
      climb,
      { house: { Rope: bonus(2), Wind: bonus(-1) } },
      { method: "sample", trials: 4000 },
    );
    for (const [place, share] of [0.1, -0.05].entries()) {
      const { low, high, withinNoise } = variant.shares[place].outcomeChanges.win;
      expect([low < share && share < high, withinNoise]).toEqual([true, false]);
    }
  });

  it("is not given for a ruleset without any, or for too many", async () => {
    expect((await sharesUnder(climb, { checks: { die: "2d10" } })).variant).not.toHaveProperty("shares");
    const house = Object.fromEntries(Array.from({ length: 25 }, (_, n) => [`Charm ${n}`, bonus(1)]));
    expect(textOf(compareReport((await sharesUnder(climb, { house })).result))).toContain("not tried one by one");
  });

  it("is shown for each scenario of several, whose skills may be set for the new rules alone", async () => {
    const files = memoryFiles({ "new.yaml": "house: { Rope: { check: check, bonus: me.skills.rope } }" });
    const sources = [1, 3].map((rope) =>
      scenarioFromObject({ ...climb, name: `Wall ${rope}` }, { files, set: { "party.Ann.skills.rope": rope } }),
    );
    const text = textOf(suiteReport(await compareRules(sources, { with: ["new.yaml"] })));
    expect(text).toMatch(/Wall 3 +Rope +\+15\.0 .*\n +Wall 1 +Rope +\+5\.0 /);
  });
});
