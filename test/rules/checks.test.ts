import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { scenarioOf } from "../support/scenarios.js";
import { play } from "../support/table.js";

const climber = (name, athletics) => ({ name, skills: { athletics } });
const climb = (more = {}) => ({
  kind: "check",
  skill: "athletics",
  difficulty: 15,
  party: [climber("Corin", 4)],
  ...more,
});
const outcomeOn = (face, more = {}) => play(climb(more), [{ Corin: [face] }]).outcome;
const difficultyOf = (more) => play(climb(more), [{ Corin: [10] }]).all("attempt")[0].roll.difficulty;
const solve = (more) => simulate(scenarioOf(climb(more)), { method: "exact" });

describe("a check", () => {
  it("passes when the roll and the score reach the Difficulty, and not one short", () => {
    expect([outcomeOn(11), outcomeOn(10)]).toEqual(["win", "loss"]);
  });

  it("neither passes by itself on a 20 nor fails by itself on a 1", () => {
    expect([outcomeOn(20, { difficulty: 25 }), outcomeOn(1, { difficulty: 5 })]).toEqual(["loss", "win"]);
  });

  it("scores 0 in a skill that the member lacks", () => {
    const lore = { skill: "lore", skills: ["athletics"] };
    expect([outcomeOn(15, lore), outcomeOn(14, lore)]).toEqual(["win", "loss"]);
  });

  it.each([
    ["d20", 10 / 20],
    ["2d10", 55 / 100],
    ["3d6", 108 / 216],
  ])("rolls 11 or more on %s with chance %f", async (die, chance) => {
    expect((await solve({ rules: { checks: { die } } })).outcomes.win.rate).toBeCloseTo(chance, 12);
  });

  it("repeats until so many successes, or so many failures", () => {
    const race = (...faces) =>
      play(
        climb({ successes: 3, failures: 2 }),
        faces.map((face) => ({ Corin: [face] })),
      );
    expect(race(11, 2, 11, 11)).toMatchObject({ outcome: "win", successes: 3, failures: 1 });
    expect(race(11, 2, 11, 2)).toMatchObject({ outcome: "loss", successes: 2, failures: 2 });
  });
});

describe("a Difficulty", () => {
  it("climbs the ladder in fives, unless the ruleset moves a rung", () => {
    const rungs = ["very-easy", "easy", "average", "difficult", "very-difficult"];
    expect(rungs.map((difficulty) => difficultyOf({ difficulty }))).toEqual([5, 10, 15, 20, 25]);
    expect(difficultyOf({ difficulty: "easy", rules: { checks: { ladder: { easy: 8 } } } })).toBe(8);
  });

  it("is 10 more than the best opposing score", () => {
    const opposed = { difficulty: { against: "athletics" }, opponents: [climber("Oaf", 2), climber("Ogre", 7)] };
    expect(difficultyOf(opposed)).toBe(17);
    expect(difficultyOf({ ...opposed, rules: { checks: { opposedBase: 11 } } })).toBe(18);
  });

  it("moves by 2 for a minor circumstance and 5 for a major one, and they add up", () => {
    const modifiers = { rain: "minor", dark: "major", rope: "-minor", load: 1 };
    expect(difficultyOf({ modifiers })).toBe(15 + 2 + 5 - 2 + 1);
    expect(difficultyOf({ modifiers, rules: { checks: { circumstances: { major: 4 } } } })).toBe(15 + 4 + 1);
  });
});

describe("taking a roll", () => {
  it.each([
    [10, 14, "win"],
    [10, 15, "loss"],
    [20, 24, "win"],
    [20, 25, "loss"],
  ])("of %i against %i needs no die, and is a %s at a score of 4", (take, difficulty, outcome) => {
    expect(play(climb({ take, difficulty }), [{}]).outcome).toBe(outcome);
  });

  it("takes twenty times as long for a 20, and no longer for a 10", async () => {
    const timeOf = async (take) => (await solve({ take, difficulty: 5, successes: 2 })).time.mean;
    expect([await timeOf(10), await timeOf(20)]).toEqual([2, 40]);
  });

  it.each([10, 20])("of %i has the roll and the time that the ruleset gives it", (take) => {
    const rules = { checks: { [`take${take}`]: { roll: 13, time: 6 } } };
    expect(play(climb({ take, rules }), [{}]).all("attempt")).toMatchObject([{ roll: { roll: 13 }, time: 6 }]);
  });

  it.each(["rushed", "threatened", "distracted"])("is closed to someone %s", (pressure) => {
    expect(() => scenarioOf(climb({ take: 10, pressure }))).toThrow(/cannot Take 10/);
  });
});

describe("helpers", () => {
  const party = [climber("Corin", 4), ...["A", "B", "C", "D", "E"].map((name) => climber(name, 3))];
  const bonuses = (more, ...script) =>
    play(climb({ party, ...more }), script)
      .all("attempt")
      .map(({ roll }) => roll.bonus);

  it("make an easy check with their own score, and each pass gives +2", () => {
    const script = [{ A: [7], B: [6], C: [20], Corin: [7] }];
    expect(play(climb({ party, helpers: ["A", "B", "C"] }), script).all("attempt")).toMatchObject([
      { roll: { bonus: 4, passed: true } },
    ]);
  });

  it("are four at most", () => {
    const faces = { A: [20], B: [20], C: [20], D: [20], Corin: [1] };
    expect(bonuses({ helpers: ["A", "B", "C", "D", "E"] }, faces)).toEqual([8]);
  });

  it("have the number, Difficulty and bonus that the ruleset gives them", () => {
    const rules = { checks: { helpers: { max: 2, difficulty: "average", bonus: 3 } } };
    expect(bonuses({ helpers: ["A", "B", "C"], rules }, { A: [12], B: [11], Corin: [1] })).toEqual([3]);
  });

  it("roll afresh for each attempt, even when the actor Takes 10", () => {
    expect(bonuses({ helpers: ["A"], take: 10, successes: 2 }, { A: [7] }, { A: [6] })).toEqual([2, 0]);
  });
});
