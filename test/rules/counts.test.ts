import { describe, expect, it } from "vitest";
import { deriveCount } from "../../src/rules/counts.js";
import { neededIn } from "../../src/rules/setups.js";
import { bystander, loadCase, scenarioOf } from "../support/scenarios.js";

/** The successes needed against opponents written as "major paragon" or "minor". */
function countOf(standings, counts = {}) {
  const opponents = standings.map((standing, place) => {
    const [importance, tier = "heroic"] = standing.split(" ");
    return bystander(`Foe ${place}`, { importance, tier });
  });
  return neededIn(scenarioOf({ party: [bystander("Brenna")], opponents, rules: { counts } })).successes;
}
const crowd = (size, standing = "minor") => new Array(size).fill(standing);

describe("the count that beats a side", () => {
  it("is 6 + 2 + 0 + 1 = 9 for Lord Anton, Gaberk and two guards", () => {
    const { opponents, rules } = loadCase("crypt.yaml");
    const { total, shares } = deriveCount(opponents, "opponents", rules.counts);
    expect(total).toBe(9);
    expect(shares.map(({ member, adds }) => `${member.name} ${adds}`)).toEqual([
      "Lord Anton 6",
      "Gaberk 2",
      "Guard 1 0",
      "Guard 2 1",
    ]);
  });

  it("is importance times tier for one member", () => {
    const table = ["minor", "typical", "major"].map((importance) =>
      ["heroic", "paragon", "epic"].map((tier) => countOf([`${importance} ${tier}`])).join(" "),
    );
    expect(table).toEqual(["1 2 3", "2 4 6", "3 6 9"]);
  });

  it("grows only at places 1, 2, 4, 8 and 16", () => {
    expect([1, 2, 3, 4, 7, 8, 15, 16, 31].map((size) => countOf(crowd(size)))).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 5]);
  });

  it("ranks by importance, then tier, whatever the order of the file", () => {
    expect(countOf(["minor epic", "typical", "typical paragon"])).toBe(4 + 2);
  });

  it("can fall when a member is added", () => {
    expect([countOf(crowd(2, "typical epic")), countOf([...crowd(2, "typical epic"), "major"])]).toEqual([12, 9]);
  });

  const sides = { party: [bystander("Brenna")], opponents: [bystander("Rat", { importance: "minor" })] };

  it("is set by the opponents for successes and by the party for failures, at the conflict's importance", () => {
    expect(neededIn(scenarioOf(sides))).toEqual({ successes: 1, failures: 2 });
    expect(neededIn(scenarioOf({ ...sides, importance: "major" }))).toEqual({ successes: 1, failures: 3 });
  });

  it("gives way to a count that the scenario states", () => {
    expect(neededIn(scenarioOf({ ...sides, successes: 7 }))).toEqual({ successes: 7, failures: 2 });
  });

  it("includes those who join later", () => {
    const opponents = [bystander("Guard"), bystander("Captain", { importance: "major", joins: 3 })];
    expect(neededIn(scenarioOf({ ...sides, opponents })).successes).toBe(5);
  });
});

describe("under a count table", () => {
  const successes = { typical: { heroic: [2, 1, 0, 1] } };

  it("a member adds the entry for their place, and the last entry repeats", () => {
    expect([1, 2, 3, 4, 5].map((size) => countOf(crowd(size, "typical"), { successes }))).toEqual([2, 3, 3, 4, 5]);
  });

  it("a cell that is left out follows the formula, and places are shared with the whole side", () => {
    expect(countOf(["typical", "major paragon", "minor", "minor"], { successes })).toBe(6 + 1 + 0 + 1);
  });

  it("each side has its own table", () => {
    const sides = { party: [bystander("Brenna")], opponents: [bystander("Rat")] };
    const rules = { counts: { successes: { typical: { heroic: 5 } }, failures: { typical: { heroic: [7] } } } };
    expect(neededIn(scenarioOf({ ...sides, rules }))).toEqual({ successes: 5, failures: 7 });
  });

  it("an empty cell follows the formula", () => {
    expect(countOf(["typical"], { successes: { typical: { heroic: [] } } })).toBe(2);
  });

  it.each([[[-1]], [[0]]])("a cell of %j is refused", (heroic) => {
    expect(() => countOf(["typical"], { successes: { typical: { heroic } } })).toThrow(/heroic|outside the limits/);
  });
});

describe("under another reading", () => {
  it("even places count, or those of a list", () => {
    expect([countOf(crowd(7), { places: "even" }), countOf(crowd(7), { places: [1, 3, 9] })]).toEqual([4, 2]);
  });

  it("only the leader is multiplied by its tier", () => {
    expect(countOf(["major paragon", "typical epic"], { tierAppliesTo: "leader" })).toBe(6 + 2);
  });

  it("members are ranked by what they add", () => {
    expect(countOf([...crowd(2, "typical epic"), "major"], { rankBy: "count" })).toBe(12);
  });

  it("importance and tier have other weights", () => {
    expect(countOf(["major epic"], { importance: { major: 4 }, tier: { epic: 5 } })).toBe(20);
  });

  it("a fraction is rounded up, but a whole number is not", () => {
    expect(countOf(["major"], { importance: { major: 3.1 } })).toBe(4);
    expect(countOf(["major epic"], { importance: { major: 1.1 }, tier: { epic: 50 } })).toBe(55);
  });

  it.each([{ places: "even" }, { tierAppliesTo: "leader" }, { rankBy: "count" }])(
    "Lord Anton still needs 9, with %j",
    (counts) => expect(countOf(["major paragon", "typical", "minor", "minor"], counts)).toBe(9),
  );
});
