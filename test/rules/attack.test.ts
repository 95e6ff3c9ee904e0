import { describe, expect, it } from "vitest";
import { declared, fight, reading, resultsOf } from "../support/fight.js";
import { assists, attacks } from "../support/orders.js";
import { bystander, fighter, scenarioOf } from "../support/scenarios.js";

const armed = (name, attack, more = {}) =>
  fighter(name, { skills: { might: 8 }, attacks: [{ skill: "melee", ...attack }], ...more });
const rival = (more = {}) =>
  bystander("Rival", { skills: { evade: 1, endure: 2, insight: 3, focus: 4, parry: 6 }, ...more });
const strikeOf = (attack, more = {}) =>
  fight([armed("Brenna", attack)], [rival()], [{ Brenna: [19, 18] }], more).all("strike")[0];
const difficultiesOf = ({ hit, damage }) => [hit.difficulty, damage.difficulty];

describe("an attack", () => {
  it("misses one short of 10 + Evade, is resisted one short of 10 + Endure, and wounds when it reaches both", () => {
    const played = fight([fighter("Brenna")], [rival()], [{ Brenna: [5] }, { Brenna: [6, 6] }, { Brenna: [6, 7] }]);
    expect(resultsOf(played)).toEqual(["miss", "resisted", "wound"]);
    expect(played).toMatchObject({ successes: 1, failures: 0 });
  });

  it("by an opponent is a failure when it wounds", () => {
    expect(fight([rival()], [fighter("Anton")], [{ Anton: [6, 7] }])).toMatchObject({ successes: 0, failures: 1 });
  });

  it("records the type and the damage check's total", () => {
    expect(strikeOf({}).wound).toEqual({ type: "physical", result: 18 + 5 });
    expect(strikeOf({ type: "mental" }).wound).toEqual({ type: "mental", result: 18 + 5 });
  });

  it("meets Evade and Endure if physical, and Insight and Focus if mental", () => {
    expect([...difficultiesOf(strikeOf({})), ...difficultiesOf(strikeOf({ type: "mental" }))]).toEqual([
      11, 12, 13, 14,
    ]);
  });

  it("meets the skills that the ruleset names", () => {
    const skills = { avoid: { physical: "parry" }, resist: { physical: "focus" } };
    expect(difficultiesOf(strikeOf({}, reading({ skills })))).toEqual([16, 14]);
  });

  it("can name its own defending skill, damage skill and damage bonus", () => {
    expect(strikeOf({ against: "parry", damage: "might", damageBonus: 2 })).toMatchObject({
      hit: { score: 5, bonus: 0, difficulty: 16 },
      wound: { result: 18 + 8 + 2 },
    });
  });

  it("has circumstances on its attack check alone", () => {
    expect(difficultiesOf(strikeOf({ modifiers: { dark: "major", height: "-minor" } }))).toEqual([11 + 3, 12]);
  });

  it("can have circumstances against one enemy, even one of a group", () => {
    const modifiersAgainst = { "Guard 2": { grudge: "major" }, Guard: { shields: 1 } };
    const brenna = armed("Brenna", { modifiersAgainst }, { tier: "paragon", policy: attacks("Guard 1", "Guard 2") });
    const { all } = fight([brenna], [bystander("Guard", { count: 2 })], [{ Brenna: [1, 1] }]);
    expect(all("strike").map(({ hit }) => hit.difficulty)).toEqual([16, 21]);
  });

  it("can never Take 10", () => {
    expect(() => scenarioOf({ party: [armed("Brenna", { take: 10 })], opponents: [rival()] })).toThrow(/never open/);
  });

  it("with limited uses is spent by hits and misses alike", () => {
    const { all } = fight([armed("Brenna", { uses: 2 })], [rival()], [{ Brenna: [1] }, { Brenna: [9, 9] }, {}]);
    expect(all("declare").at(-2)).toMatchObject({ who: "Brenna", declaration: { action: "pass" } });
  });
});

describe("tiers", () => {
  it("give one, two or three targets, unless the ruleset says otherwise", () => {
    const party = ["heroic", "paragon", "epic"].map((tier) => fighter(tier, { tier }));
    expect(declared(party, [rival()])).toMatchObject({
      heroic: "Sword at Rival",
      paragon: "Sword at Rival, Rival",
      epic: "Sword at Rival, Rival, Rival",
    });
    expect(declared(party, [rival()], reading({ targets: { epic: 1 } })).epic).toBe("Sword at Rival");
  });

  it("roll both checks anew for each target", () => {
    const wyrm = fighter("Wyrm", { tier: "epic", policy: attacks("Brenna", "Odo") });
    const { all } = fight([bystander("Brenna"), bystander("Odo")], [wyrm], [{ Wyrm: [10, 9, 9, 10, 10] }]);
    expect(all("strike").map(({ target, result }) => `${target} ${result}`)).toEqual([
      "Brenna resisted",
      "Odo miss",
      "Odo wound",
    ]);
  });
});

describe("a minor member", () => {
  const minors = [[fighter("Page", { importance: "minor" })], [fighter("Guard", { importance: "minor" })]];

  it("among the opponents is wounded by any hit, and the damage is still rolled for the record", () => {
    const { all } = fight(...minors, [{ Page: [10, 1], Guard: [1] }]);
    expect(all("strike")[0]).toMatchObject({ result: "wound", wound: { result: 6 } });
  });

  it.each([
    [{}, ["wound", "resisted"]],
    [{ minorsCannotResist: "everyone" }, ["wound", "wound"]],
    [{ minorsCannotResist: "nobody" }, ["resisted", "resisted"]],
  ])("resists as the reading %j says", (challenge, results) => {
    expect(resultsOf(fight(...minors, [{ Page: [10, 1], Guard: [10, 1] }], reading(challenge)))).toEqual(results);
  });
});

describe("where players roll", () => {
  const players = reading({ whoRolls: "players" });

  it("the target rolls to avoid and to resist against 10 + the opponent's score, which is the wound's total", () => {
    const script = [{ Anton: [10] }, { Anton: [9, 12] }, { Anton: [9, 11] }];
    const played = fight([bystander("Odo")], [armed("Anton", { damageBonus: 2 })], script, players);
    expect(resultsOf(played)).toEqual(["miss", "resisted", "wound"]);
    expect(played.all("strike")[2]).toMatchObject({
      hit: { who: "Odo", skill: "evade", difficulty: 15 },
      damage: { who: "Odo", skill: "endure", difficulty: 17 },
      wound: { result: 17 },
    });
  });

  it("the party still rolls its own attacks", () => {
    expect(strikeOf({}, players)).toMatchObject({ hit: { who: "Brenna" }, wound: { result: 23 } });
  });

  it("the attack's circumstances and assists move the Difficulty the opposite way", () => {
    const opponents = [
      armed("Anton", { modifiers: { dark: "major" } }),
      fighter("Gaberk", { policy: assists("Anton") }),
    ];
    const { all } = fight([bystander("Odo")], opponents, [{ Gaberk: [5], Anton: [20] }], players);
    expect(all("strike")[0].hit.difficulty).toBe(15 - 5 + 2);
  });
});
