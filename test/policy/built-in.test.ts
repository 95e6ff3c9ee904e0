import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { simulate } from "../../src/engine/simulate.js";
import { BUILT_IN_POLICIES } from "../../src/policy/built-in.js";
import { declared } from "../support/fight.js";
import { attacks, early, treats } from "../support/orders.js";
import { expectEvenChoice } from "../support/random-choice.js";
import { bystander, fighter, loadCase, wounds } from "../support/scenarios.js";

const guards = bystander("Guard", { count: 2, removeAfter: 1, skills: { evade: 1 } });
const anton = (more = {}) => bystander("Anton", { importance: "major", ...more });
const archers = (policy, count, more = {}) => fighter("Archer", { policy, count, ...more });
const targetsOf = (said) =>
  Object.keys(said)
    .filter((name) => name.startsWith("Archer"))
    .sort()
    .map((name) => said[name].replace("Sword at ", ""));
const twoWays = {
  skills: { persuade: 5 },
  attacks: [
    { name: "Sword", skill: "melee" },
    { name: "Taunt", skill: "persuade", type: "mental" },
  ],
};

describe("coordinated", () => {
  it("is the default, and passes over a target with enough attacks planned, whatever the Insight order", () => {
    const said = declared([fighter("Archer", { count: 3 })], [anton(), guards], { insight: { "Archer 1": 20 } });
    expect(targetsOf(said)).toEqual(["Guard 1", "Guard 2", "Anton"]);
  });

  it("goes back to the easiest when all have enough", () => {
    expect(targetsOf(declared([archers("coordinated", 3)], [guards]))).toEqual(["Guard 1", "Guard 2", "Guard 1"]);
  });

  it("lets the first target settle the attack, and picks further ones for that attack", () => {
    const foes = [
      bystander("Fool", { skills: { evade: 9, insight: 0, focus: 0 } }),
      bystander("Sage", { skills: { evade: 3, insight: 9 } }),
      bystander("Guard", { removeAfter: 1, skills: { evade: -4, endure: -4 } }),
    ];
    expect(declared([fighter("Odo", { tier: "paragon", ...twoWays })], foes).Odo).toBe("Sword at Guard, Sage");
  });
});

describe("greedy", () => {
  it("piles every attack onto the easiest target", () => {
    const said = declared([archers("greedy", 2, { tier: "paragon" })], [anton(), guards]);
    expect(targetsOf(said)).toEqual(["Guard 1, Guard 1", "Guard 1, Guard 1"]);
  });

  it("sees a tie that fractions would hide", () => {
    // 3/20 x 3/20 and 1/20 x 9/20 differ in their last binary digit.
    const foes = [
      bystander("A", { skills: { evade: 13, endure: 13 } }),
      bystander("B", { skills: { evade: 15, endure: 7 } }),
    ];
    const choiceIfRemovable = (name) =>
      declared(
        [fighter("Odo", { policy: "greedy" })],
        foes.map((foe) => (foe.name === name ? { ...foe, removeAfter: 2 } : foe)),
      ).Odo;
    expect(["A", "B"].map(choiceIfRemovable)).toEqual(["Sword at A", "Sword at B"]);
  });
});

describe("a random attack", () => {
  const pairs = ["1, Guard 1", "1, Guard 2", "2, Guard 1", "2, Guard 2"];
  const choices = ["Sword", "Taunt"].flatMap((attack) => pairs.map((pair) => `${attack} at Guard ${pair}`));

  it.each([
    ["under random", "random"],
    ["by mistake", { mistakeChance: 1, rules: [{ do: "pass" }] }],
  ])("%s takes its attack and each target evenly and independently", (_, policy) => {
    expectEvenChoice("Odo", [fighter("Odo", { policy, tier: "paragon", ...twoWays })], [guards], choices);
  });
});

describe("tactical", () => {
  const maud = (more = {}) => fighter("Maud", { policy: "tactical", skills: { heal: 5 }, ...more });
  const odo = (...results) => bystander("Odo", { wounds: wounds(...results) });
  const hunting = (name) => [fighter("Anton", { policy: early(attacks(name)) })];

  it("treats only within 2 of being beaten, and only with an even chance", () => {
    const choiceAt = (failures, result) => declared([maud(), odo(result)], [anton()], { failures }).Maud;
    expect([choiceAt(3, 16), choiceAt(4, 16), choiceAt(3, 17)]).toEqual([
      "treat Odo's 16",
      "Sword at Anton",
      "Sword at Anton",
    ]);
  });

  it.each(["Maud", "Odo"])("does not treat once %s is targeted", (name) => {
    expect(declared([maud(), odo(9)], hunting(name), { failures: 3 }).Maud).toBe("Sword at Anton");
  });

  it("takes the easiest wound that no ally has declared, and of sure ones the older", () => {
    const said = declared([maud({ count: 4 }), odo(12, 6, 2)], [anton()], { failures: 5 });
    expect(Object.values(said).slice(0, 4)).toEqual([
      "treat Odo's 6",
      "treat Odo's 2",
      "treat Odo's 12",
      "Sword at Anton",
    ]);
  });

  it("spoils a treatment with one target, and spreads the rest by what is declared so far", () => {
    const opponents = [anton({ wounds: wounds(9), policy: early(treats("Anton")) }), guards];
    const said = declared([archers("tactical", 2, { tier: "paragon" })], opponents, { insight: { "Archer 2": 1 } });
    expect(targetsOf(said)).toEqual(["Guard 2, Anton", "Anton, Guard 1"]);
  });
});

describe("the other built-in policies", () => {
  it("focus-fire keeps to the most wounded until it has enough, and starts on the easiest", () => {
    const ogre = bystander("Ogre", { wounds: wounds(9, 9), removeAfter: 3 });
    const focus = [archers("focus-fire", 2)];
    expect(targetsOf(declared(focus, [guards, anton({ wounds: wounds(9) }), ogre]))).toEqual(["Ogre", "Anton"]);
    expect(targetsOf(declared(focus, [anton(), guards]))).toEqual(["Guard 1", "Guard 2"]);
  });

  it("leader-first sends everything at the most important", () => {
    expect(targetsOf(declared([archers("leader-first", 1, { tier: "paragon" })], [guards, anton()]))).toEqual([
      "Anton, Anton",
    ]);
  });

  it("medic treats when that is likelier to work than an attack", () => {
    const choiceFor = (result) =>
      declared([fighter("Maud", { policy: "medic", wounds: wounds(result) })], [anton()]).Maud;
    expect([choiceFor(14), choiceFor(15)]).toEqual(["treat Maud's 14", "Sword at Anton"]);
  });

  const champion = fighter("Brenna", { policy: "supporter", skills: { melee: 9 } });

  it("supporter assists the strongest, who attacks", () => {
    expect(declared([archers("supporter", 1), champion], [anton()])).toMatchObject({
      Archer: "assist Brenna",
      Brenna: "Sword at Anton",
    });
  });

  it("supporter attacks when the strongest has all the help that counts", () => {
    expect(declared([archers("supporter", 5), champion], [anton()])["Archer 5"]).toBe("Sword at Anton");
  });
});

it.each([...BUILT_IN_POLICIES])("a pasted copy of %s plays as the built-in one does", async (name, script) => {
  const figuresUnder = async (set) => {
    const { outcomes, rounds, members } = await simulate(loadCase("crypt-tactical.yaml", set), { trials: 500 });
    return { outcomes, rounds, members };
  };
  const copy = await figuresUnder({ policies: { mine: parse(stringify(script)) }, policy: "mine" });
  expect(copy).toEqual(await figuresUnder({ policy: name }));
});
