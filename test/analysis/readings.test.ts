import { describe, expect, it } from "vitest";
import { readings } from "../../src/analysis/readings/readings.js";
import { simulate } from "../../src/engine/simulate.js";
import { readingsReport } from "../../src/report/analysis/readings/report.js";
import { neededIn } from "../../src/rules/setups.js";
import { isCountTable, RULE_OPTIONS } from "../../src/rules/sources.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { caseOf, expected } from "./support.js";

const PLAYERS = { "rules.challenge.whoRolls": "players" };
const FEW = { method: "sample", trials: 200 };
const settingsOf = ({ changes }) => Object.fromEntries(changes.map(({ path, after }) => [path, after]));
const everyOne = (result) => [...result.readings, ...result.cannotMatter];
const find = (result, settings) =>
  result.readings.find((reading) => JSON.stringify(settingsOf(reading)) === JSON.stringify(settings));

describe("readings", () => {
  it("finds that who rolls moves the crypt from 81% to 97%, and that overkill matters most", async () => {
    const result = await readings(caseOf("crypt"));
    expect(result.reference.outcomes.win.rate).toBeCloseTo(0.8069, 4);
    expect(find(result, PLAYERS).outcomes.win.rate).toBeCloseTo(0.9705, 4);
    const overkill = expected("crypt", { "rules.challenge.overkill": "counts" });
    expect(result.readings[0].outcomes.win.rate).toBeCloseTo(overkill.outcomes.win, 9);
    expect(readingsReport(result).headline).toMatch(/overkill: counts.*from 80.7% to 99.7%/);
  });

  it("says where draws turn into losses, though the win rate stands still", async () => {
    const texts = readingsReport(await readings(caseOf("crypt"))).summary.map(({ text }) => text);
    expect(texts.join()).toContain("loss +11.7 and draw -11.7");
  });

  it("starts from the rules in force, and offers the default as another reading", async () => {
    const result = await readings(caseOf("crypt", PLAYERS));
    expect(find(result, PLAYERS)).toBeUndefined();
    expect(find(result, { "rules.challenge.whoRolls": "attacker" }).outcomes.win.rate).toBeCloseTo(0.8069, 4);
  });

  it("tries every assumed rule in an adventure that has both stealth and a challenge", async () => {
    const result = await readings(loadScenario("scenarios/castle.yaml"), FEW);
    const assumed = RULE_OPTIONS.filter((rule) => rule.source === "assumed" && !isCountTable(rule)).map(
      ({ path }) => path,
    );
    expect(new Set(everyOne(result).map(({ path }) => path))).toEqual(new Set(assumed));
    expect(find(result, { "rules.challenge.aftermathAssist": true })).toBeDefined();
  });

  it("keeps to the rulebook's 9 successes in every reading of the counts", async () => {
    const source = caseOf("crypt");
    const counts = everyOne(await readings(source, FEW)).filter(({ path }) => path.startsWith("counts."));
    expect(counts.map((reading) => neededIn(source.with(settingsOf(reading)).scenario).successes)).toEqual(
      Array(6).fill(9),
    );
  });

  it("says that no reading of the counts can matter where they are set by hand", async () => {
    const result = await readings(caseOf("crypt", { successes: 12, failures: 7 }));
    const counts = everyOne(result).filter(({ path }) => path.startsWith("counts."));
    expect(new Set(counts.map(({ reason }) => reason))).toEqual(new Set(["The counts are set by hand"]));
  });

  it.each(["duel", "crypt-tactical", "siege", "bridge", "purse"])(
    "is right about what cannot matter in %s",
    async (name) => {
      const source = caseOf(name);
      const { cannotMatter } = await readings(source, { ...FEW, trials: 1 });
      const before = await simulate(source.scenario, FEW);
      expect(cannotMatter.length).toBeGreaterThan(0);
      for (const reading of cannotMatter) {
        const after = await simulate(source.with(settingsOf(reading)).scenario, FEW);
        expect([after.outcomes, after.rounds]).toEqual([before.outcomes, before.rounds]);
      }
    },
  );

  it("changes the stealth die and its base together, and ranks by who is caught as well", async () => {
    const result = await readings(caseOf("purse"));
    // Between equals a d20 passes on 10 to 20 and narrowly misses on 8 and 9.
    const { outcomes } = find(result, { "rules.stealth.die": "d20", "rules.stealth.base": 10 });
    expect(outcomes.clean.rate).toBeCloseTo(0.55, 12);
    expect(outcomes.caught.rate).toBeCloseTo(0.35, 12);
    expect(result.readings.map(({ outcomeChanges }) => Math.round(outcomeChanges.caught.difference * 100))).toEqual([
      8, -7, 8, 7, -7,
    ]);
  });

  it("says that a check has no assumed reading", async () => {
    expect(readingsReport(await readings(caseOf("cliff"))).headline).toBe(
      "The win rate is 39%. No assumed reading bears on this check.",
    );
  });
});
