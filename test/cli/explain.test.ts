import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { explain } from "../../src/library/run.js";
import { caseFile, example, potestas } from "./support.js";

const near = (value) => expect.closeTo(value, 12);

describe("explain", () => {
  it("shows Lord Anton's 9 and the rules in force, and writes nothing", async () => {
    const { stdout, cwd } = await potestas(["explain", caseFile("crypt"), "--set", "rules.challenge.whoRolls=players"]);
    expect(stdout).toContain("6 + 2 + 0 + 1 = 9");
    expect(stdout).toMatch(/challenge.whoRolls +players +changed/);
    expect(readdirSync(cwd)).toEqual([]);
  });

  it("multiplies activation, hit and damage, and gives a row to a target who is singled out", () => {
    const bolt = { skill: "magic", ability: true, modifiersAgainst: { "Imp 2": { ward: 5 } } };
    const { attacks } = explain({
      party: [{ name: "Mage", skills: { magic: 12 }, attacks: [bolt] }],
      opponents: [{ name: "Imp", count: 3, skills: { evade: 8, endure: 13 } }],
    });
    // The d20 needs 13 to activate, 6 to hit (11 past the ward) and 11 to wound.
    expect(attacks).toMatchObject([
      { target: "Imp 1", activation: 0.4, hit: 0.75, damage: 0.5, wound: near(0.15) },
      { target: "Imp 2", activation: 0.4, hit: 0.5, damage: 0.5, wound: near(0.1) },
      { target: "Imp 3", hit: 0.75 },
    ]);
  });

  it("gives a stealth roll's odds, Risky Success included", () => {
    const [roll] = explain(caseFile("purse")).stages[0].approaches[0].conceal;
    expect(roll).toMatchObject({ hidden: near(0.55), risky: near(0.17) });
  });

  it("names the safest approach, and gives the odds of covers and of the impossible", () => {
    const approaches = [
      {
        name: "Gate",
        conceal: [
          { what: "horse", impossible: true },
          { what: "story", onlyIfNoticed: true },
        ],
      },
      { name: "Drain", conceal: [{ what: "smell", modifiers: { wind: -2 } }] },
    ];
    const cast = { party: [{ name: "Odo" }], opponents: [{ name: "Guard" }] };
    const [stage] = explain({ kind: "stealth", ...cast, stages: [{ approaches }] }).stages;
    expect(stage.route).toBe("Drain");
    // 2d10 reaches 11 in 55 ways of 100, and 9 in 72.
    expect(stage.approaches.flatMap(({ conceal }) => conceal)).toMatchObject([
      { hidden: 0, roll: null },
      { hidden: near(0.55), cover: true },
      { hidden: near(0.72), roll: { difficulty: 9 } },
    ]);
  });

  it("counts a check's helpers", () => {
    const party = [
      { name: "A", skills: { climb: 4 } },
      { name: "B", skills: { climb: 5 } },
    ];
    const check = explain({
      kind: "check",
      party,
      skill: "climb",
      difficulty: 13,
      modifiers: { wet: 2 },
      helpers: ["B"],
    });
    expect(check).toMatchObject({
      difficulty: { base: 13, total: 15 },
      helpers: [{ name: "B", chance: 0.8 }],
      chanceAlone: near(0.5),
      chance: near(0.5 + 0.8 * 0.1),
    });
  });

  it("follows an adventure through steps of every kind", async () => {
    const { stdout } = await potestas(["explain", example("castle")]);
    expect(stdout).toMatch(/win: The courtyard.*Difficulty 15.*Past the brazier.*Failures allowed: 7, set by hand/s);
  });
});
