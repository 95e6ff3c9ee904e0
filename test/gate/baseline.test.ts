import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { changesBetween } from "../../src/analysis/changes.js";
import { baselineText, parseBaseline } from "../../src/analysis/gate/baseline.js";
import { recordSuite } from "../../src/analysis/gate/record.js";
import { openSuite } from "../../src/analysis/gate/suite.js";
import { outlineOf } from "../../src/analysis/outline.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { fighter, ROOT, scenarioOf } from "../support/scenarios.js";
import { coin, duel, suiteOf } from "./support.js";

const changesOf = (before, after) =>
  changesBetween(outlineOf(before), outlineOf(after)).map(({ path, before, after }) => [path, before, after]);

const afterSetting = (file, set) =>
  changesOf(...[{}, set].map((one) => loadScenario(`${ROOT}${file}`, { set: one }).scenario));

describe("what changed", () => {
  it.each([
    ["crypt", "rules.challenge.whoRolls", "attacker", "players"],
    ["crypt", "party.Brenna.skills.melee", 11, 9],
    ["crypt", "party.Brenna.tier", "heroic", "paragon"],
    ["crypt", "party.Brenna.attacks.Longsword.damageBonus", 2, 0],
    ["crypt", "successes", null, 7],
    ["bridge", "stages.Midspan.chance", 1, 0.5],
    ["bridge", "stages.Midspan.conceal.footsteps.risky", false, true],
    ["cliff", "rules.checks.die", "d20", "2d10"],
  ])("in %s is named as --set would name it: %s", (name, path, before, after) => {
    expect(afterSetting(`test/cases/${name}.yaml`, { [path]: after })).toEqual([[path, before, after]]);
  });

  it("is told once for an adventure, whatever its steps", () => {
    const set = { "rules.checks.opposedBase": 11, "party.Brenna.skills.melee": 1 };
    expect(afterSetting("scenarios/castle.yaml", set).map(([path]) => path)).toEqual(Object.keys(set));
  });

  const between = (...written) => changesOf(...written.map((more) => scenarioOf(duel(more))));

  it("includes the order of members, and who came and went", () => {
    const party = (...names) => ({ party: names.map((name) => fighter(name)) });
    expect(between(party("A", "B"), party("B", "A"))).toEqual([["party (order)", ["A", "B"], ["B", "A"]]]);
    expect(between(party("A", "B"), party("B", "C")).map(([path]) => path)).toEqual(["party.A", "party.C"]);
  });

  it("speaks of a group, not of each of its members", () => {
    const guards = (count) => ({ opponents: [fighter("Guard", { count })] });
    expect(between(guards(1), guards(4))).toEqual([["opponents.Guard.count", 1, 4]]);
  });

  it("looks inside a policy", () => {
    const careless = (mistakeChance) => ({
      policy: { party: "mine" },
      policies: { mine: { mistakeChance, rules: [{ do: "attack" }] } },
    });
    expect(between(careless(0.1), careless(0.3))).toEqual([["policies.mine.mistakeChance", 0.1, 0.3]]);
  });

  it("leaves out names, descriptions and the order of skills", () => {
    const ann = (skills) => [{ ...fighter("Ann"), skills }];
    expect(
      between(
        { party: ann({ melee: 1, evade: 2 }) },
        { name: "Other", description: "New", party: ann({ evade: 2, melee: 1 }) },
      ),
    ).toEqual([]);
  });
});

describe("the baseline file", () => {
  it("gives back every kind of scenario as it was recorded", async () => {
    const baseline = await recordSuite(
      openSuite([`${ROOT}scenarios`]).filter(({ file }) => /ambush|castle|river|cliff/.test(file)),
      { tolerance: { rate: 0.5, rounds: 0.5 } },
    );
    expect(baseline.scenarios).toHaveLength(4);
    expect(parseBaseline(baselineText(baseline), "b.json")).toEqual(baseline);
  });

  it("keeps apart two policies of one name", async () => {
    const own = (mistakeChance) =>
      duel({ policy: { party: "mine" }, policies: { mine: { mistakeChance, rules: [{ do: "attack" }] } } });
    const baseline = await recordSuite(suiteOf({ a: own(0.1), b: own(0.2) }));
    expect(parseBaseline(baselineText(baseline), "b.json")).toEqual(baseline);
  });

  it("changes only in the lines of the scenario that changed", async () => {
    const options = { method: "sample", tolerance: { rate: 0.1, rounds: 0.1 } };
    const linesOf = async (chance) =>
      baselineText(await recordSuite(suiteOf({ a: coin(chance), b: duel() }), options)).split("\n");
    const [before, after] = [await linesOf(0.3), await linesOf(0.4)];
    expect(await linesOf(0.3)).toEqual(before);
    expect(after.filter((line, n) => line !== before[n])).toEqual([
      expect.stringContaining('"rates"'),
      expect.stringContaining('"chance": 0.4'),
    ]);
  });

  it("still opens in its first format", () => {
    const { scenarios } = parseBaseline(readFileSync(`${ROOT}test/gate/format-1.baseline`, "utf8"), "old");
    expect(scenarios.map(({ file }) => file)).toEqual(["bridge.yaml", "crypt.yaml"]);
    expect(
      changesBetween(scenarios[1], outlineOf(loadScenario(`${ROOT}test/cases/crypt.yaml`).scenario)).filter(
        ({ before }) => before !== null,
      ),
    ).toEqual([]);
  });

  it.each([
    ["newer", (text) => text.replace('"format": 1', '"format": 2'), /format 2.*Upgrade/],
    ["cut short", (text) => text.slice(0, 200), /damaged/],
    ["short of a rate", (text) => text.replace('"loss"', '"lost"'), /damaged.*rate is missing/],
    ["in conflict", (text) => `<<<<<<< HEAD\n${text}`, /merge conflict/],
    ["something else", () => '{ "format": 1 }', /not a baseline/],
  ])("is refused if it is %s", async (_, spoil, message) => {
    const text = baselineText(await recordSuite(suiteOf({ a: duel() })));
    expect(() => parseBaseline(spoil(text), "b.json")).toThrow(message);
  });
});
