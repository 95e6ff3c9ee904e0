import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { withPool } from "../../src/engine/threads/pool.js";
import { withoutTiming } from "../support/agreement.js";
import { declared } from "../support/fight.js";
import { forAll } from "../support/generate.js";
import { bystander, fighter, scenarioOf, wounds } from "../support/scenarios.js";
import { tieFreeChallenges } from "../support/tie-free.js";

const party = [fighter("Brenna"), fighter("Odo", { policy: "mine", tier: "paragon", wounds: wounds(12) })];
const opponents = [fighter("Guard", { count: 2, removeAfter: 1 }), bystander("Late", { joins: 2 })];
const under = (mine, more = {}) => declared(party, opponents, { custom: { mine }, ...more });
const inModule = (code) =>
  scenarioOf({ party, opponents }, { customPolicies: { mine: `data:text/javascript,${encodeURIComponent(code)}` } });

describe("a custom policy", () => {
  it.each([
    [{ action: "attack", attack: "Sword", targets: ["Guard 2", "Guard 1"] }, "Sword at Guard 2, Guard 1"],
    [{ action: "attack", attack: "Sword", targets: ["Guard 2"] }, "Sword at Guard 2, Guard 2"],
    [{ action: "treat", patient: "Odo", wound: { type: "physical", result: 12 } }, "treat Odo's 12"],
    [{ action: "assist", ally: "Brenna" }, "assist Brenna"],
    [{ action: "withdraw" }, "withdraw"],
    [{ action: "pass" }, "pass"],
  ])("can declare %j", (declaration, words) => {
    expect(under({ declare: () => declaration }).Odo).toBe(words);
  });

  it.each([
    [{ action: "attack", attack: "Axe", targets: ["Guard 1"] }, /no attack called "Axe"/],
    [{ action: "attack", attack: "Sword", targets: ["Late"] }, /nobody called "Late" is present/],
    [{ action: "attack", attack: "Sword", targets: ["Brenna"] }, /nobody called "Brenna" is present/],
    [{ action: "attack", attack: "Sword", targets: ["Guard 1", "Guard 1", "Guard 1"] }, /1 to 2 targets/],
    [{ action: "treat", patient: "Odo", wound: { type: "mental", result: 12 } }, /no mental wound of 12/],
    [{ action: "assist", ally: "Odo" }, /themself/],
    [undefined, /must return an object/],
  ])("cannot declare %j", (declaration, reason) => {
    expect(() => under({ declare: () => declaration })).toThrow(reason);
  });

  function viewAt(insight, declaresEarly = false) {
    const views = [];
    under({ declaresEarly, declare: (view) => views.push(view) && { action: "pass" } }, { insight });
    return views[0];
  }

  it("sees who is present, their wounds and its own odds", () => {
    const view = viewAt({});
    expect(view).toMatchObject({
      round: 1,
      me: { name: "Odo", targets: 2, attacks: ["Sword"], wounds: [{ type: "physical", result: 12 }] },
      side: { wounds: 1, count: 20, present: [{ name: "Brenna" }, { name: "Odo" }] },
      enemy: { wounds: 0, present: [{ name: "Guard 1" }, { name: "Guard 2" }] },
    });
    expect([view.woundChance("Sword", "Guard 1"), view.treatChance(view.me.wounds[0])]).toEqual([0.3025, 0.45]);
  });

  it("hears what was declared before it, in order, and nothing if it declares early", () => {
    const insight = { "Guard 2": 1, Brenna: 2, Odo: 3 };
    expect(viewAt(insight).declared.map(({ who }) => who)).toEqual(["Guard 2", "Brenna"]);
    expect(viewAt(insight, true).declared).toEqual([]);
  });

  it("that restates tactical plays every trial as tactical does", () => {
    const customPolicies = { tactical: new URL("./tactical-in-code.mjs", import.meta.url).href };
    return forAll(tieFreeChallenges, 25, async (written) => {
      const figuresOf = async (overrides) => ({
        ...withoutTiming(await simulate(scenarioOf(written, overrides), { trials: 120 })),
        policyRules: null,
        members: null,
      });
      expect(await figuresOf({ customPolicies })).toEqual(await figuresOf({}));
    });
  });

  it("draws on the trial's own luck, and so gives the same result on worker threads", async () => {
    const scenario = inModule(`export default {
      declare: (view) => (view.random() < 0.5 ? { action: "assist", ally: "Brenna" } : { action: "pass" }),
    };`);
    const here = await simulate(scenario, { trials: 2000 });
    const pooled = await withPool({ workers: 2 }, (workforce) => simulate(scenario, { trials: 2000, workforce }));
    expect(withoutTiming(pooled)).toEqual(withoutTiming(here));
  });

  it.each([
    ["throws", `export default { declare() { throw new Error("lost the map"); } };`, /Odo in round 1: lost the map/],
    ["has no declare", "export default {};", /needs a default export/],
    ["cannot be loaded", "export default {", /cannot be loaded/],
  ])("that %s ends the run with a clear message", async (_, code, message) => {
    await expect(
      withPool({ workers: 1 }, (workforce) => simulate(inModule(code), { trials: 10, workforce })),
    ).rejects.toThrow(message);
  });
});
