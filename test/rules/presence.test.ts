import { describe, expect, it } from "vitest";
import { declarationsOf, fight, reading, resultsOf } from "../support/fight.js";
import { attacks, withdraws } from "../support/orders.js";
import { bystander, fighter, wounds } from "../support/scenarios.js";

const WOUND = [10, 10];
const guard = (more = {}) => fighter("Guard", { removeAfter: 1, ...more });
const anton = bystander("Anton", { skills: { evade: 9 } });

describe("removal", () => {
  it("lets a guard strike back in the round that removes him, and his wound counts on", () => {
    const played = fight([fighter("Brenna")], [guard(), anton], [{ Brenna: WOUND, Guard: WOUND }, { Brenna: [1] }]);
    expect(played.all("leave")).toMatchObject([{ who: "Guard", why: "removed" }]);
    expect(played).toMatchObject({ successes: 1, failures: 1 });
    expect(declarationsOf("Brenna", played.events)).toEqual(["Sword at Guard", "Sword at Anton"]);
  });

  it("never befalls a member without removeAfter", () => {
    const played = fight(
      [fighter("Brenna")],
      [bystander("Anton", { wounds: wounds(9, 9, 9, 9) })],
      [{ Brenna: WOUND }],
    );
    expect([played.successes, played.all("leave")]).toEqual([5, []]);
  });

  it.each([
    [{}, ["wound", "overkill"], 1],
    [{ overkill: "counts" }, ["wound", "wound"], 2],
  ])("under the reading %j makes of two wounding blows %j", (challenge, results, successes) => {
    const party = ["Brenna", "Corin"].map((name) => fighter(name, { policy: attacks("Guard") }));
    const played = fight(party, [guard(), anton], [{ Brenna: WOUND, Corin: WOUND, Guard: [1] }], reading(challenge));
    expect([resultsOf(played).slice(0, 2), played.successes]).toEqual([results, successes]);
  });

  it("credits the wound to the earlier attacker in the file, whoever declared first", () => {
    const script = [{ insight: { Brenna: 20, Corin: 1 }, Brenna: [10, 11], Corin: [10, 20] }];
    const { all } = fight([fighter("Brenna"), fighter("Corin")], [guard({ attacks: [] })], script);
    expect(all("strike").filter(({ wound }) => wound)).toMatchObject([{ who: "Brenna", wound: { result: 16 } }]);
  });

  it("keeps out a member whose earlier wounds are enough", () => {
    const { events } = fight([bystander("Odo")], [guard({ wounds: wounds(9) }), anton], [{}]);
    expect(declarationsOf("Guard", events)).toEqual([]);
  });
});

describe("a member who joins later", () => {
  it("neither acts nor can be attacked until that round", () => {
    const played = fight(
      [fighter("Brenna")],
      [anton, guard({ joins: 2 })],
      [{ Brenna: [1] }, { Brenna: [1], Guard: [1] }],
    );
    expect(declarationsOf("Brenna", played.events)).toEqual(["Sword at Anton", "Sword at Guard"]);
    expect(played.all("join")).toMatchObject([{ who: "Guard" }]);
  });

  it("has earlier wounds that count from the start", () => {
    expect(fight([anton], [bystander("Odo"), fighter("Late", { joins: 5, wounds: wounds(9) })], [{}]).successes).toBe(
      1,
    );
  });

  it("comes too late for a side with nobody left", () => {
    const opponents = [guard({ attacks: [] }), fighter("Captain", { joins: 2 })];
    expect(fight([fighter("Brenna")], opponents, [{ Brenna: WOUND }]).outcome).toBe("win");
  });
});

describe("a member who withdraws", () => {
  it("can still be wounded in that round, and then is gone for good, leaving the wounds behind", () => {
    const party = [fighter("Odo", { policy: withdraws }), anton];
    const played = fight(party, [guard()], [{ Guard: WOUND }, { Guard: [1] }]);
    expect(declarationsOf("Guard", played.events)).toEqual(["Sword at Odo", "Sword at Anton"]);
    expect([played.all("leave")[0].why, played.failures]).toEqual(["withdrew", 1]);
  });

  it("loses the challenge by being the last to go", () => {
    expect(fight([fighter("Odo", { policy: withdraws })], [anton], [{}]).outcome).toBe("loss");
  });
});
