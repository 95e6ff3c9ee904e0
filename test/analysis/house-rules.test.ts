// What a designer sees of house rules.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { changesBetween } from "../../src/analysis/changes.js";
import { explain } from "../../src/analysis/explain.js";
import { idleRulesIn, unreachableRulesIn } from "../../src/analysis/idle-rules.js";
import { outlineOf } from "../../src/analysis/outline.js";
import { readings } from "../../src/analysis/readings/readings.js";
import { skillsInPlay } from "../../src/analysis/weights/skills.js";
import { simulate } from "../../src/engine/simulate.js";
import { trace } from "../../src/engine/trace.js";
import { narrate } from "../../src/report/narrate.js";
import { renderMarkdown } from "../../src/report/render/markdown.js";
import { runReport } from "../../src/report/run/report.js";
import { CHECK_KINDS } from "../../src/rules/house/house-rule.js";
import { HOUSE_VOCABULARY } from "../../src/rules/house/terms.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { scenarioFromObject } from "../../src/scenario/source.js";
import { fighter, loadCase, ROOT, scenarioOf } from "../support/scenarios.js";

const CRITICALS = { check: "attack", when: "natural == 20", result: "pass", extra: 1 };
const written = (house, more = {}) => ({
  party: [fighter("Brenna")],
  opponents: [fighter("Orc", { count: 2 })],
  rules: { house },
  ...more,
});
const fight = (house, more = {}) => scenarioOf(written(house, more));

describe("explain, with house rules", () => {
  it("gives the chance of a wound and the mean wounds", () => {
    // A hit and a wound each need a 10. One attack in 20 then makes a second wound.
    const [odds] = explain(fight({ CRITICALS })).attacks;
    expect(odds).toMatchObject({ hit: 0.55, damage: 0.55, wound: 0.3025, wounds: 0.33 });
  });

  it("allows for a reroll that the attack check may have spent", () => {
    const Luck = { check: ["attack", "damage"], when: "not passed", reroll: true, uses: 1 };
    const [{ hit, damage, wound }] = explain(fight({ Luck })).attacks;
    expect(wound).toBeCloseTo(0.55 * (1 - 0.45 ** 2) + 0.45 * 0.55 * 0.55, 9);
    expect(hit * damage).toBeCloseTo(wound, 9);
  });

  it("splits a group where a rule singles one out", () => {
    const { attacks } = explain(fight({ Boss: { check: "attack", for: "Orc 2", bonus: 5 } }));
    const theirs = attacks.filter(({ side }) => side === "opponents");
    expect(theirs.map(({ attacker, hit }) => [attacker, hit])).toEqual([
      ["Orc 1", 0.55],
      ["Orc 2", 0.8],
    ]);
  });

  it("gives a check's first attempt, and what it counts for", () => {
    const Start = { check: "any", when: "round == 1", bonus: 2 };
    const check = { kind: "check", skill: "melee", difficulty: 18, successes: 3 };
    const explained = explain(fight({ Start, Twenty: { check: "check", when: "natural == 20", extra: 2 } }, check));
    expect(explained).toMatchObject({ chance: 0.5, houseBonus: 2, perAttempt: { successes: 0.6, failures: 0.5 } });
  });

  it("gives the dice of a stealth roll", () => {
    const Quiet = { check: "stealth", die: "d20", bonus: 3 };
    const cast = {
      party: [{ name: "Odo", skills: { sneak: 0 } }],
      opponents: [{ name: "Cook", skills: { perception: 0 } }],
    };
    const { stages } = explain(
      fight({ Quiet }, { kind: "stealth", ...cast, stages: [{ conceal: [{ what: "steps" }] }] }),
    );
    const [{ roll, hidden }] = stages[0].approaches[0].conceal;
    expect(roll).toMatchObject({ houseDie: "d20", houseBonus: 3 });
    expect(hidden).toBeCloseTo(0.65, 9);
  });
});

describe("a house rule that never applies", () => {
  const house = {
    CRITICALS,
    Late: { check: "attack", when: "round > 100", bonus: 1 },
    Beyond: { check: "attack", when: "natural > 20", extra: 1 },
    Armour: { check: "damage", bonus: "-other.skills.armour" },
    Luck: { check: "attack", reroll: true, uses: "me.skills.luck" },
    Quiet: { check: "stealth", bonus: 1 },
    Bandages: { check: "treatment", bonus: 1 },
  };

  it("is flagged before any play, where the sheets and dice show it", () =>
    expect(unreachableRulesIn(fight(house))).toEqual([
      { rule: "Beyond", reason: "its condition can never hold" },
      { rule: "Armour", reason: "it adds 0 for everybody" },
      { rule: "Luck", reason: "its uses come to 0" },
    ]));

  it("is flagged by a run, unless it had no occasion", async () => {
    const scenario = fight(house);
    const result = await simulate(scenario, { trials: 200 });
    expect(idleRulesIn(scenario, result).map(({ rule }) => rule)).toEqual(["Late", "Beyond", "Armour", "Luck"]);
    const page = renderMarkdown(runReport({ scenario, result }));
    expect(page).toContain("Never fired: the house rule “Late”");
    expect(page).toContain("How often each house rule applied");
    expect(page).toContain("“Quiet” (no such check is made)");
  });
});

it("a policy rule with a chance leaves the next one within reach", () => {
  const policy = (chance) => ({ policy: "gm", policies: { gm: [{ do: "pass", chance }, { do: "attack" }] } });
  expect(unreachableRulesIn(fight({}, policy(0.5)))).toEqual([]);
  expect(unreachableRulesIn(fight({}, policy(1)))).toHaveLength(1);
});

it("a trace names each house rule as it applies", async () => {
  const scenario = fight(
    {
      Loaded: { check: "any", for: "party", die: "d1+9", bonus: 1 },
      Again: { check: "attack", for: "party", reroll: true, result: "pass", extra: 1 },
      Rout: { after: "round", for: "opponents", do: "withdraw" },
    },
    { successes: 9, failures: 9 },
  );
  const text = narrate(await trace(scenario, 0), scenario)
    .map((line) => line.text)
    .join("\n");
  expect(text).toContain("Brenna (10 + 0 insight + 1 bonus = 11 (Loaded: d1+9, +1))");
  expect(text).toContain("against 15 (Loaded: d1+9, +1; Again: rerolled from 10; Again: passes, 1 extra), a hit.");
  expect(text).toContain("takes 2 physical wounds (16 each)");
  expect(text).toContain("Rout: Orc 1 must withdraw.");
});

it("readings says which reading a house rule keeps it from trying", async () => {
  const result = await readings(scenarioFromObject(written({ CRITICALS })), { trials: 100, method: "sample" });
  expect(result.cannotPlay).toMatchObject([
    { path: "challenge.whoRolls", reason: expect.stringContaining("would never apply") },
  ]);
  expect(result.readings.length).toBeGreaterThan(0);
});

it("weights and builds take in the skills that house rules read", () => {
  const scenario = fight({ Armour: { check: "damage", for: "opponents", bonus: "-other.skills.armour" } });
  expect(skillsInPlay(scenario, "party", false)(scenario.party[0])).toContain("armour");
  expect(skillsInPlay(scenario, "opponents", false)(scenario.opponents[0])).not.toContain("armour");
});

it("a baseline sees a house rule added, changed or moved, but not reworded", () => {
  const Edge = { check: "attack", bonus: 1 };
  const pathsTo = (house) =>
    changesBetween(outlineOf(fight({ CRITICALS, Edge })), outlineOf(fight(house))).map(({ path }) => path);
  expect(pathsTo({ CRITICALS, Edge: { ...Edge, bonus: 2 }, New: Edge })).toEqual([
    "rules.house.Edge.bonus",
    "rules.house.New",
  ]);
  expect(pathsTo({ Edge, CRITICALS })).toEqual(["rules.house (order)"]);
  expect(pathsTo({ CRITICALS, Edge: { ...Edge, description: "Sharp" } })).toEqual([]);
});

describe("the manual of house rules", () => {
  const page = readFileSync(`${ROOT}docs/house-rules.md`, "utf8");

  it("has every check and every word", () => {
    const words = [...CHECK_KINDS, ...HOUSE_VOCABULARY.names.filter((name) => !/^(other|enemy)\./.test(name))];
    expect(words.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
  });

  it("has an example whose every rule applies", async () => {
    const scenario = loadCase("crypt.yaml", { rules: parse(/```yaml\n(.*?)```/s.exec(page)[1]) });
    const { houseRules } = await simulate(scenario, { trials: 200 });
    expect(houseRules.map(({ count }) => count > 0)).toEqual([true, true, true, true]);
  });

  it.each(["criticals", "armour", "wound-penalty", "morale", "regeneration", "defend", "luck", "advantage"])(
    "has a recipe for %s that loads under both readings of who rolls, and has no rule to spare",
    async (recipe) => {
      const skills = { armour: 2, luck: 2, regeneration: 3, heal: 5 };
      const policies = { busy: [{ do: "treat", chance: 0.3 }, { do: "pass", chance: 0.3 }, { do: "attack" }] };
      const applied = new Set();
      let names = [];
      for (const whoRolls of ["attacker", "players"]) {
        const { scenario } = loadScenario(`${ROOT}test/cases/duel.yaml`, {
          rules: `${ROOT}scenarios/rules/${recipe}.yaml`,
          set: {
            "party.*.skills": skills,
            "opponents.*.skills": skills,
            policies,
            policy: "busy",
            "rules.challenge.whoRolls": whoRolls,
          },
        });
        const { houseRules } = await simulate(scenario, { trials: 200 });
        names = houseRules.map(({ name }) => name);
        for (const { name, count } of houseRules) if (count > 0) applied.add(name);
      }
      expect(names.filter((name) => !applied.has(name))).toEqual([]);
    },
  );
});
