import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { resultsOf } from "../support/fight.js";
import { scenarioOf } from "../support/scenarios.js";
import { play } from "../support/table.js";

const sneaker = (name, sneak) => ({ name, skills: { sneak } });
const observer = (name, perception) => ({ name, skills: { perception } });
/** Alcuin needs an 11 against the guard or the cook, and a 14 against the sergeant. */
const attempt = (stages, more = {}) => ({
  kind: "stealth",
  party: [sneaker("Alcuin", 5)],
  opponents: [observer("Guard", 5), observer("Cook", 5), observer("Sergeant", 8)],
  stages,
  ...more,
});
const seenBy = (observers, ...conceal) => ({ observers, conceal });
const guarded = (...conceal) => seenBy(["Guard"], ...conceal);
const [steps, smell] = [{ what: "steps" }, { what: "smell" }];
const [disguise, story] = ["disguise", "story"].map((what) => ({ what, onlyIfNoticed: true }));
const purse = { what: "hand", risky: true };

const sneak = (stages, faces, more = {}) =>
  play(
    attempt(stages, more),
    faces.map((Alcuin) => ({ Alcuin })),
  );
/** "covered: failed hidden" is the outcome, and then what came of each thing. */
function told(...how) {
  const played = sneak(...how);
  return `${played.outcome}: ${resultsOf(played, "conceal").join(" ")}`.trim();
}
const difficultyOf = (stage, more = {}) => sneak([stage], [[20]], more).all("conceal")[0].roll.difficulty;
const solve = (stages, more = {}) => simulate(scenarioOf(attempt(stages, more)), { method: "exact" });

describe("a Resolution Roll", () => {
  it("passes when 2d10 + Sneak reaches 11 + Perception", () => {
    expect([told([guarded(steps)], [[11]]), told([guarded(steps)], [[10]])]).toEqual([
      "clean: hidden",
      "caught: failed",
    ]);
  });

  it("passes 55 times in 100 between equals, as does the d20 edition's opposed check", async () => {
    for (const stealth of [{}, { die: "d20", base: 10 }]) {
      expect((await solve([guarded(steps)], { rules: { stealth } })).outcomes.clean.rate).toBeCloseTo(0.55, 12);
    }
  });

  it("is resisted by the best observer alone, of all the opponents unless the stage names some", () => {
    expect([difficultyOf({ conceal: [steps] }), difficultyOf(seenBy(["Guard", "Cook"], steps))]).toEqual([19, 16]);
  });

  it("is not made with no observers", () => {
    expect(told([seenBy([], steps, { what: "wings", impossible: true })], [[]])).toBe("clean:");
  });

  it("is moved by the ladder, and modifiers add up", () => {
    const movedBy = (modifiers, more = {}) => difficultyOf(guarded({ ...steps, modifiers }), more) - 16;
    const rungs = ["very-easy", "easy", "average", "hard", "very-hard"];
    expect(rungs.map((light) => movedBy({ light }))).toEqual([-5, -2, 0, 2, 5]);
    expect(movedBy({ foreigner: 2, clothes: "hard" })).toBe(4);
    expect(movedBy({ light: "hard" }, { rules: { stealth: { ladder: { hard: 3 } } } })).toBe(3);
  });

  it("uses the skills that the ruleset names", () => {
    const { all } = sneak([guarded(steps)], [[20]], {
      rules: { stealth: { skills: { sneak: "hide", notice: "spot" } } },
      skills: ["sneak", "perception"],
    });
    expect(all("conceal")[0].roll).toMatchObject({ skill: "hide", score: 0, difficulty: 11 });
  });

  it("is not made for the impossible, which fails", () => {
    expect(told([guarded({ what: "accent", impossible: true })], [[]])).toBe("caught: impossible");
  });
});

describe("in a stage", () => {
  it("each ordinary thing has its own roll, until the first failure", () => {
    expect(told([guarded(steps, smell)], [[11, 10]])).toBe("caught: hidden failed");
    expect(told([guarded(steps, smell)], [[10]])).toBe("caught: failed");
  });

  it("someone unnoticed rolls no cover", () => {
    expect(told([guarded(disguise, steps)], [[11]])).toBe("clean: hidden");
  });

  it("someone noticed must pass every cover", () => {
    expect(told([guarded(steps, disguise, story)], [[2, 11, 11]])).toBe("covered: failed hidden hidden");
    expect(told([guarded(steps, disguise, story)], [[2, 11, 10]])).toBe("caught: failed hidden failed");
  });

  it("with a chance, the rolls are made only that often, for the whole party or none of it", async () => {
    const party = [sneaker("Alcuin", 5), sneaker("Odo", 5)];
    const { outcomes } = await solve([{ ...guarded(steps), chance: 0.25 }], { party });
    expect(outcomes.clean.rate).toBeCloseTo(0.75 + 0.25 * 0.55 ** 2, 12);
  });
});

describe("from one stage to the next", () => {
  it("a roll that passed stands for the same thing, but not for another", () => {
    expect(told([guarded(steps), guarded(steps, smell)], [[11], [11]])).toBe("clean: hidden stands hidden");
  });

  it("a sharper observer calls for a new roll, and a duller one does not", () => {
    const both = seenBy(["Guard", "Sergeant"], steps);
    expect(told([guarded(steps), both], [[20], [13]])).toBe("caught: hidden failed");
    expect(told([both, guarded(steps), both], [[14], [], []])).toBe("clean: hidden stands stands");
  });

  it("changed modifiers call for a new roll, even easier ones", () => {
    const inFog = guarded({ ...steps, modifiers: { fog: "easy" } });
    expect(told([guarded(steps), inFog, inFog], [[20], [9], []])).toBe("clean: hidden hidden stands");
  });

  it("notice carries, so only covers are rolled, and a cover that passed stands", () => {
    const monk = guarded(steps, disguise);
    expect(told([monk, monk], [[2, 11], []])).toBe("covered: failed hidden stands");
  });

  it("someone noticed is caught by a stage with no cover", () => {
    expect(sneak([guarded(steps, disguise), guarded(steps)], [[2, 11], []]).all("caught")).toMatchObject([
      { why: "no-cover" },
    ]);
  });

  it("nothing carries without a shared observer, even on coming back", () => {
    const stages = [guarded(steps, disguise), seenBy(["Cook"], steps), guarded(steps)];
    expect(told(stages, [[2, 11], [11], [11]])).toBe("covered: failed hidden hidden hidden");
  });

  it("a stage that did not happen is skipped over", () => {
    const stages = [guarded(steps), { ...seenBy(["Cook"], steps), chance: 0.5 }, guarded(steps)];
    const played = play(attempt(stages), [{ Alcuin: [11] }, { happens: false }, {}]);
    expect(resultsOf(played, "conceal")).toEqual(["hidden", "stands"]);
  });
});

describe("a Risky Success", () => {
  const outcomesOn = (faces, more = {}) => faces.map((face) => sneak([guarded(purse)], [[face]], more).outcome);

  it("is a miss by 1 or 2, or by the ruleset's margin", () => {
    expect(outcomesOn([11, 10, 9, 8])).toEqual(["clean", "risky", "risky", "caught"]);
    expect(outcomesOn([10, 9], { rules: { stealth: { riskyMargin: 1 } } })).toEqual(["risky", "caught"]);
  });

  it("ends the stage there", () => {
    expect(told([guarded(purse, steps, disguise)], [[10]])).toBe("risky: risky");
  });

  it("leaves the sneaker noticed, and the outcome at best risky", () => {
    expect(told([guarded(purse), guarded(steps, disguise)], [[10], [11]])).toBe("risky: risky hidden");
    expect(told([guarded(purse), guarded(steps)], [[10], []])).toBe("caught: risky");
  });

  it("is the two lowest passing totals where the observer rolls", () => {
    expect(outcomesOn([10, 11, 12, 13], { active: "observer" })).toEqual(["clean", "risky", "risky", "caught"]);
  });
});

describe("an active observer", () => {
  it("rolls Perception against 11 + Sneak with every modifier reversed, and notices on a pass", () => {
    const stages = [seenBy(["Sergeant"], { ...steps, modifiers: { gravel: "hard" } })];
    const played = sneak(stages, [[6]], { active: "observer" });
    expect(played.all("conceal")[0].roll).toMatchObject({ who: "Sergeant", score: 8, difficulty: 11 + 5 - 2 });
    expect([played.outcome, sneak(stages, [[5]], { active: "observer" }).outcome]).toEqual(["caught", "clean"]);
  });
});

describe("a party", () => {
  const party = [sneaker("Alcuin", 5), sneaker("Odo", 7)];
  const outcomeOf = (Alcuin, Odo) => play(attempt([guarded(purse, disguise)], { party }), [{ Alcuin, Odo }]).outcome;

  it("rolls one by one, and has the worst of its members' outcomes", () => {
    expect([outcomeOf([11], [9]), outcomeOf([2, 11], [9])]).toEqual(["clean", "covered"]);
    expect([outcomeOf([10], [2, 9]), outcomeOf([10], [2, 8])]).toEqual(["risky", "caught"]);
  });

  it("rolls no more once somebody is caught", () => {
    expect(outcomeOf([2, 2], [])).toBe("caught");
  });
});

describe("of several approaches, the party takes", () => {
  const approaches = [
    { name: "Gate", ...seenBy(["Sergeant"], steps) },
    { name: "Kitchen", ...seenBy(["Cook"], steps) },
  ];
  const sharesOf = async (stages, more = {}) =>
    (await solve(stages, more)).stages[0].approaches.map(({ share }) => share);

  it("the safest, one at random, or the one that the stage names", async () => {
    expect(await sharesOf([{ approaches }])).toEqual([0, 1]);
    expect(await sharesOf([{ approaches }], { policy: "random" })).toEqual([0.5, 0.5]);
    expect(await sharesOf([{ approaches, choose: "Gate" }])).toEqual([1, 0]);
  });

  it("the one that is safest over the whole route", async () => {
    expect(await sharesOf([{ approaches }, seenBy(["Sergeant"], steps)])).toEqual([1, 0]);
  });

  it("the cleaner of two that are as safe", async () => {
    const sure = { ...disguise, modifiers: { perfect: -50 } };
    const covered = approaches.map((approach) => ({ ...approach, conceal: [steps, sure] }));
    expect(await sharesOf([{ approaches: covered }])).toEqual([0, 1]);
  });
});
