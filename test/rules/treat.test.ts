import { describe, expect, it } from "vitest";
import { declarationsOf, fight, reading } from "../support/fight.js";
import { attacks, treats } from "../support/orders.js";
import { bystander, fighter, wounds } from "../support/scenarios.js";

const maud = (more = {}) => bystander("Maud", { skills: { heal: 8, insight: 3 }, policy: treats("Odo"), ...more });
const odo = (more = {}) => bystander("Odo", { wounds: wounds(18), ...more });
const idle = [bystander("Anton")];

describe("treating a wound", () => {
  it("is Heal against its total, and a pass takes the failure with it", () => {
    const { all } = fight([maud(), odo()], idle, [{ Maud: [9] }, { Maud: [10] }]);
    expect(all("tally").map(({ failures }) => failures)).toEqual([1, 0]);
  });

  it("is Insight for a mental wound, or the skill that the ruleset names", () => {
    const party = [maud(), odo({ wounds: [{ type: "mental", result: 18 }] })];
    const rollOf = (more) => fight(party, idle, [{ Maud: [14] }], more).all("treat")[0].roll;
    expect(rollOf({})).toMatchObject({ skill: "insight", passed: false });
    expect(rollOf(reading({ skills: { treat: { mental: "heal" } } }))).toMatchObject({ skill: "heal", passed: true });
  });

  it("takes back a success when an opponent does it, by their own roll even where players roll", () => {
    expect(fight(idle, [maud(), odo()], [{ Maud: [10] }], reading({ whoRolls: "players" })).successes).toBe(0);
  });

  it.each(["Maud", "Odo"])("fails without a roll if %s is attacked, even by a miss", (target) => {
    const played = fight([maud(), odo()], [fighter("Anton", { policy: attacks(target) })], [{ Anton: [1] }]);
    expect([played.all("treat-wasted")[0].why, played.failures]).toEqual(["spoiled", 1]);
  });

  it("is spoiled even by an ability that fails to activate", () => {
    const anton = fighter("Anton", { attacks: [{ skill: "melee", ability: true }], policy: attacks("Odo") });
    expect(fight([maud(), odo()], [anton], [{ Anton: [1] }]).all("treat-wasted")).toHaveLength(1);
  });

  it("is not spoiled by an attack on somebody else, and can save the side in that same round", () => {
    const anton = fighter("Anton", { policy: attacks("Corin") });
    const script = [{ Maud: [10], Anton: [20, 20] }];
    const played = fight([maud(), odo(), bystander("Corin")], [anton], script, { failures: 2 });
    expect(played).toMatchObject({ outcome: "timeout", failures: 1 });
  });

  it("can be done on oneself", () => {
    expect(fight([maud({ wounds: wounds(18), policy: treats("Maud") })], idle, [{ Maud: [10] }]).failures).toBe(0);
  });

  it("waits for the round after the wound", () => {
    const anton = fighter("Anton", { attacks: [{ skill: "melee", uses: 1 }], policy: attacks("Odo") });
    const played = fight([maud(), odo({ wounds: [] })], [anton], [{ Anton: [10, 13] }, { Maud: [10] }]);
    expect([declarationsOf("Maud", played.events), played.failures]).toEqual([["pass", "treat Odo's 18"], 0]);
  });

  it.each([{ removeAfter: 1 }, { joins: 2 }])("needs a patient who is present, not one with %j", (absence) => {
    expect(declarationsOf("Maud", fight([maud(), odo(absence)], idle, [{}]).events)).toEqual(["pass"]);
  });

  it("removes it only once, however many try", () => {
    const played = fight([maud({ count: 3 }), odo({ wounds: wounds(18, 30) })], idle, [
      { "Maud 1": [9], "Maud 2": [10] },
    ]);
    expect(played.all("treat-wasted")).toMatchObject([{ who: "Maud 3", why: "already-treated" }]);
    expect(played.failures).toBe(1);
  });

  it("puts off the patient's removal", () => {
    const anton = fighter("Anton", { policy: [{ ...attacks("Odo")[0], when: "round == 2" }] });
    const played = fight([maud(), odo({ removeAfter: 2 })], [anton], [{ Maud: [10] }, { Anton: [10, 10] }]);
    expect([played.failures, played.all("leave")]).toEqual([1, []]);
  });
});
