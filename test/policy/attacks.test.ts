import { describe, expect, it } from "vitest";
import { declarationsOf, declared, fight } from "../support/fight.js";
import { attacks, treats } from "../support/orders.js";
import { expectEvenChoice } from "../support/random-choice.js";
import { bystander, fighter, wounds } from "../support/scenarios.js";

const foe = (name, evade, more = {}) => bystander(name, { skills: { evade, insight: 0, focus: 5 }, ...more });
const brenna = (rule, more = {}) => fighter("Brenna", { policy: [{ do: "attack", ...rule }], ...more });
const FOES = [
  foe("Gaberk", 6, { wounds: wounds(9) }),
  foe("Guard", 2, { count: 2, importance: "minor", removeAfter: 1 }),
  foe("Anton", 9, { importance: "major" }),
  foe("Wyrm", 12, { importance: "major", tier: "epic" }),
  foe("Hound", 7, { wounds: wounds(9, 9) }),
];
const choiceOf = (rule, more = {}, allies = []) => declared([...allies, brenna(rule, more)], FOES).Brenna;

describe("the target", () => {
  it.each([
    [undefined, "Guard 1"],
    ["easiest", "Guard 1"],
    ["most-wounded", "Hound"],
    ["most-important", "Wyrm"],
    [{ named: "Anton" }, "Anton"],
    [{ named: "Guard 2" }, "Guard 2"],
    [{ pick: "most-important", named: "Guard" }, "Guard 1"],
    [{ only: "wounded" }, "Gaberk"],
    [{ pick: "most-important", only: "removable" }, "Guard 1"],
    [[{ only: ["wounded", "removable"] }, "treater", "most-wounded"], "Hound"],
  ])("chosen by %j is %s", (target, name) => {
    expect(choiceOf(target ? { target } : {})).toBe(`Sword at ${name}`);
  });

  it("that nobody fits leaves the turn to the next rule, or else to a pass", () => {
    const nobody = { do: "attack", target: { named: "Anton", only: "wounded" } };
    expect(choiceOf({}, { policy: [nobody, { do: "withdraw" }] })).toBe("withdraw");
    expect(choiceOf(nobody)).toBe("pass");
  });

  it("that is untargeted has had no attack declared on it", () => {
    const corin = fighter("Corin", { policy: attacks("Anton") });
    expect(choiceOf({ target: [{ named: "Anton", only: "untargeted" }, { named: "Wyrm" }] }, {}, [corin])).toBe(
      "Sword at Wyrm",
    );
  });

  it("with no overkill has too few wounds and declared attacks to be removed", () => {
    const party = fighter("Archer", { count: 4, policy: [{ do: "attack", target: { only: "no-overkill" } }] });
    const said = declared([party], [foe("Ogre", 1, { removeAfter: 3, wounds: wounds(9) }), foe("Anton", 9)]);
    expect(Object.values(said).slice(0, 4)).toEqual(
      ["Ogre", "Ogre", "Anton", "Anton"].map((name) => `Sword at ${name}`),
    );
  });

  it("that is a treater is the first to declare a treatment that is not yet spoiled", () => {
    const medics = ["Leech", "Quack"].map((name) => foe(name, 9, { wounds: wounds(9), policy: treats(name) }));
    const spoilers = fighter("Archer", { count: 3, policy: [{ do: "attack", target: "treater" }] });
    expect(declared([spoilers], medics, { insight: { Quack: 1, Leech: 2 } })).toMatchObject({
      "Archer 1": "Sword at Quack",
      "Archer 2": "Sword at Leech",
      "Archer 3": "pass",
    });
  });

  it("that is a treater is passed over once its patient is targeted", () => {
    const party = [fighter("Corin", { policy: attacks("Gaberk") }), brenna({ target: "treater" })];
    const opponents = [foe("Leech", 9, { policy: treats("Gaberk") }), FOES[0]];
    expect(declared(party, opponents, { insight: { Leech: 1 } }).Brenna).toBe("pass");
  });

  it("at random is any that fits, each as likely", () => {
    const party = [brenna({ target: { pick: "random", only: "wounded" } })];
    expectEvenChoice("Brenna", party, FOES, ["Sword at Gaberk", "Sword at Hound"]);
  });
});

describe("further targets", () => {
  it.each([
    [{ target: { only: "no-overkill" } }, "Guard 1, Guard 2, Gaberk"],
    [{ target: { only: "no-overkill" }, furtherTargets: "same" }, "Guard 1, Guard 1, Guard 1"],
    [{ target: "most-important", furtherTargets: { only: "untargeted" } }, "Wyrm, Guard 1, Guard 2"],
    [{ target: "most-important", furtherTargets: { named: "Anton", only: "untargeted" } }, "Wyrm, Anton, Wyrm"],
  ])("chosen by %j are %s", (rule, targets) => {
    expect(choiceOf(rule, { tier: "epic" })).toBe(`Sword at ${targets}`);
  });
});

describe("the attack", () => {
  const sheet = {
    skills: { melee: 5, aim: 7, persuade: 6, magic: 14 },
    attacks: [
      { name: "Mace", skill: "melee" },
      { name: "Sling", skill: "aim", uses: 1 },
      { name: "Rebuke", skill: "persuade", type: "mental" },
      { name: "Smite", skill: "magic", ability: true },
    ],
  };
  const anton = [foe("Anton", 5)];
  const attacksOf = (attack, rounds) =>
    declarationsOf(
      "Brenna",
      fight([brenna({ attack }, sheet)], anton, new Array(rounds).fill({}), {}, { otherwise: 1 }).events,
    );

  // Mace 0.55 x 0.55, Sling 0.65 x 0.65, Rebuke 0.85 x 0.6, Smite 0.5 x 1 x 1 and less after each failure.
  it("that is best has the highest chance of activating, hitting and wounding", () => {
    expect(attacksOf("best", 1)).toEqual(["Rebuke at Anton"]);
  });

  it("of a type is the best of that type, as failures and uses leave them", () => {
    expect(attacksOf({ type: "physical" }, 3)).toEqual(["Smite at Anton", "Sling at Anton", "Mace at Anton"]);
    expect(attacksOf({ type: "mental" }, 1)).toEqual(["Rebuke at Anton"]);
  });

  it("by name applies only while it can be used", () => {
    expect(attacksOf({ named: "Sling" }, 2)).toEqual(["Sling at Anton", "pass"]);
  });

  it("at random is any, each as likely", () => {
    const choices = sheet.attacks.map(({ name }) => `${name} at Anton`);
    expectEvenChoice("Brenna", [brenna({ attack: "random" }, sheet)], anton, choices);
  });
});
