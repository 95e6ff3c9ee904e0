import { describe, expect, it } from "vitest";
import { fight, resultsOf } from "../support/fight.js";
import { assists, treats } from "../support/orders.js";
import { bystander, fighter, wounds } from "../support/scenarios.js";

const helper = (more = {}) =>
  bystander("Odo", { skills: { melee: 3, magic: 1, heal: 2 }, policy: assists("Brenna"), ...more });
const helped = (brenna, script, odo = helper()) =>
  fight([fighter("Brenna", brenna), odo], [bystander("Rival")], script);

describe("assisting", () => {
  it("is an easy check in the ally's skill, and a pass gives +2", () => {
    const played = helped({}, [
      { Odo: [6], Brenna: [8] },
      { Odo: [7], Brenna: [8, 10] },
    ]);
    expect(played.all("assist")[1].roll).toMatchObject({ skill: "melee", score: 3, difficulty: 10, passed: true });
    expect(resultsOf(played)).toEqual(["miss", "wound"]);
  });

  it("aids each attack check, and no damage check", () => {
    expect(resultsOf(helped({ tier: "paragon" }, [{ Odo: [7], Brenna: [8, 9, 8, 9] }]))).toEqual([
      "resisted",
      "resisted",
    ]);
  });

  it("lasts one round", () => {
    const once = helper({ policy: [{ ...assists("Brenna")[0], when: "round == 1" }] });
    expect(resultsOf(helped({}, [{ Odo: [7], Brenna: [8, 1] }, { Brenna: [8] }], once))).toEqual(["resisted", "miss"]);
  });

  it("aids an ability's activation, and then not its attack check", () => {
    const mage = { skills: { magic: 10 }, attacks: [{ skill: "magic", ability: true }] };
    const { all } = helped(mage, [{ Odo: [9], Brenna: [13, 4] }]);
    expect(all("activate")).toMatchObject([{ roll: { bonus: 2, passed: true } }]);
    expect(all("strike")).toMatchObject([{ hit: { bonus: 0 }, result: "miss" }]);
  });

  it("aids a treatment, with the skill that treats", () => {
    const played = helped({ wounds: wounds(12), policy: treats("Brenna") }, [{ Odo: [8], Brenna: [10] }]);
    expect([played.all("assist")[0].roll.skill, played.failures]).toEqual(["heal", 0]);
  });

  it("counts only the first four helpers to declare", () => {
    const insight = { "Odo 1": 5, "Odo 2": 19, "Odo 3": 4, "Odo 4": 3, "Odo 5": 2 };
    const faces = { "Odo 1": [7], "Odo 3": [7], "Odo 4": [7], "Odo 5": [1], Brenna: [1] };
    const { all } = helped({}, [{ insight, ...faces }], helper({ count: 5 }));
    expect(all("assist-wasted")).toMatchObject([{ who: "Odo 2", why: "too-many-helpers" }]);
    expect(all("strike")[0].hit.bonus).toBe(6);
  });

  it("is wasted on an ally who neither attacks nor treats", () => {
    expect(helped({ attacks: [] }, [{}]).all("assist-wasted")).toMatchObject([{ who: "Odo", why: "nothing-to-help" }]);
  });
});
