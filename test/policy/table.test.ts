import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { expectRate, total, upTo } from "../support/agreement.js";
import { declared } from "../support/fight.js";
import { challenges, forAll } from "../support/generate.js";
import { attacks, early, withOrders } from "../support/orders.js";
import { bystander, fighter, scenarioOf } from "../support/scenarios.js";
import { narrate } from "../support/table.js";

const guards = [bystander("Guard", { count: 3, removeAfter: 1 })];
const spreadOut = [{ do: "attack", target: { only: "untargeted" } }];

describe("a policy hears", () => {
  const wary = [{ when: "me.targeted", do: "withdraw" }];

  it("an attack declared before it, and not one declared after", () => {
    const odoAt = (Odo) => declared([bystander("Odo", { policy: wary })], [fighter("Anton")], { insight: { Odo } }).Odo;
    expect([odoAt(11), odoAt(9)]).toEqual(["withdraw", "pass"]);
  });

  it("one who declares early, and so cannot itself hear those who wait", () => {
    const odo = (policy) => [bystander("Odo", { policy })];
    const anton = (policy) => [fighter("Anton", { policy })];
    expect(declared(odo(wary), anton(early(attacks("Odo"))), { insight: { Odo: 1 } }).Odo).toBe("withdraw");
    expect(declared(odo(early(wary)), anton(attacks("Odo")), { insight: { Odo: 20 } }).Odo).toBe("pass");
  });

  const count = (action, isOurs) => (said) =>
    said.filter(({ who, declaration }) => declaration.action === action && who.startsWith("O") !== isOurs).length;
  const mentions = (key) => (said, me) =>
    said.flatMap(({ declaration }) => declaration[key] ?? []).filter((name) => name === me).length;
  const HEARD = {
    "side.attacks": count("attack", true),
    "side.assists": count("assist", true),
    "side.treatments": count("treat", true),
    "enemy.attacks": count("attack", false),
    "enemy.assists": count("assist", false),
    "enemy.treatments": count("treat", false),
    "me.timesTargeted": mentions("targets"),
    "me.helpers": mentions("ally"),
  };

  it("all that was declared before it and nothing later, at any table", () =>
    forAll(fc.tuple(challenges(), fc.boolean()), 40, async ([written, declaresEarly]) => {
      // Each listener's rule is named for the number that it hears.
      const listeners = Object.keys(HEARD).map((term, n) => {
        const rules = upTo(28).map((heard) => ({ name: `${heard}`, when: `${term} == ${heard}`, do: "pass" }));
        return fighter(term, { policy: { rules, declaresEarly: declaresEarly && n % 3 === 0 } });
      });
      const scenario = scenarioOf(withOrders({ ...written, party: [...written.party, ...listeners] }));
      let said = [];
      for (const event of [...narrate(scenario, 0, 6)].flatMap(({ events }) => events)) {
        if (event.type === "round") said = [];
        if (event.type !== "declare") continue;
        if (event.who in HEARD) expect(event.rule, event.who).toBe(`${HEARD[event.who](said, event.who)}`);
        said.push(event);
      }
    }));
});

describe("those who plan with their side", () => {
  const plans = { plansWithSide: true, rules: spreadOut };
  const insight = { "Archer 1": 20, "Archer 2": 1 };

  it("choose in the order of the file, where others choose in the order of declaring", () => {
    const firstOf = (policy) => declared([fighter("Archer", { count: 2, policy })], guards, { insight })["Archer 1"];
    expect([firstOf(plans), firstOf(spreadOut)]).toEqual(["Sword at Guard 1", "Sword at Guard 2"]);
  });

  it("hear the planners of other policies, but no ally who does not plan", () => {
    const party = [
      fighter("Loner", { policy: attacks("Guard 2") }),
      fighter("Corin", { policy: "coordinated", skills: { melee: 9 } }),
      fighter("Brenna", { policy: plans }),
    ];
    const foes = [1, 2, 3].map((evade) => bystander(`Guard ${evade}`, { removeAfter: 1, skills: { evade } }));
    expect(declared(party, foes).Brenna).toBe("Sword at Guard 2");
  });

  it("are heard by others only once their turn has come", () => {
    const party = [fighter("Brenna", { policy: plans }), fighter("Odo", { policy: spreadOut })];
    const odoAt = (Odo) => declared(party, guards, { insight: { Odo } }).Odo;
    expect([odoAt(9), odoAt(11)]).toEqual(["Sword at Guard 1", "Sword at Guard 2"]);
  });

  it.each([
    { when: "me.targeted", do: "pass" },
    { do: "attack", target: "treater" },
  ])("cannot have the rule %j, which listens to the enemy", (rule) => {
    const party = [fighter("Brenna", { policy: { plansWithSide: true, rules: [rule] } })];
    expect(() => scenarioOf(withOrders({ party, opponents: guards }))).toThrow(/cannot react/);
  });
});

describe("the rules of a policy", () => {
  async function firedUnder(policy, trials) {
    const written = { party: [fighter("Odo", { policy })], opponents: [bystander("Wall", { skills: { evade: 99 } })] };
    const scenario = scenarioOf(withOrders({ ...written, rules: { challenge: { roundLimit: 5 } } }));
    return (await simulate(scenario, { trials })).policyRules.filter((row) => row.policy === "Odo's orders");
  }

  it("are tried in order and counted, and one that never fires is listed with 0", async () => {
    const policy = [
      { name: "Wait", when: "round <= 2", do: "pass" },
      { name: "Shadowed", when: "round == 1", do: "withdraw" },
      { when: "round <= 3", do: "attack" },
    ];
    expect(await firedUnder(policy, 100)).toMatchObject([
      { rule: "Wait", count: 200, share: 0.4 },
      { rule: "Shadowed", count: 0, share: 0 },
      { rule: "Rule 3: attack", count: 100, share: 0.2 },
      { rule: "No rule applied", implicit: true, count: 200 },
    ]);
  });

  it("give way to a mistake with its chance, each round anew", async () => {
    const rows = await firedUnder({ mistakeChance: "30%", rules: [{ do: "pass" }] }, 4000);
    expect(total(rows.map(({ count }) => count))).toBe(20_000);
    expectRate(rows.find(({ rule }) => rule === "Mistake").share, 20_000, 0.3);
  });
});
