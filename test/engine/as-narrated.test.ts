// A narrated trial takes no shortcut and rolls the whole order, so it is the reference for what is skipped.
import { describe, expect, it } from "vitest";
import { Sampler } from "../../src/engine/sampler.js";
import { simulate } from "../../src/engine/simulate.js";
import { upTo } from "../support/agreement.js";
import { assists, withOrders } from "../support/orders.js";
import { countsInResult, countsInTraces } from "../support/recount.js";
import { fighter, loadCase, scenarioOf } from "../support/scenarios.js";
import { narrate } from "../support/table.js";

async function expectAsNarrated(written, trials = 300) {
  const scenario = scenarioOf(withOrders(written));
  const result = await simulate(scenario, { trials });
  expect(countsInResult(result)).toEqual(countsInTraces(scenario, narrate(scenario, 0, trials)));
}

const sword = { name: "Sword", skill: "melee" };
const spell = { name: "Spell", skill: "magic", type: "mental", ability: true };
const skills = { magic: 19, melee: 0 };

describe.each(["random", "greedy", "tactical", "coordinated"])("the %s policy keeps up with", (policy) => {
  const against = (attacks, more = {}) => ({
    party: [fighter("Odo", { attacks, skills, tier: "paragon", count: 2, policy })],
    opponents: [fighter("Guard", { count: 3, removeAfter: 4, policy: "random" }), fighter("Anton")],
    successes: 20,
    failures: 40,
    ...more,
  });

  it("an ability that gets harder until the sword is better", () => expectAsNarrated(against([spell, sword])));

  it("an attack that runs out after many uses", () =>
    expectAsNarrated(
      against([
        { ...sword, uses: 9 },
        { ...sword, name: "Fist", damageBonus: -5 },
      ]),
      60,
    ));

  it("attacks that run out in either order, until none is left", () =>
    expectAsNarrated(
      against([
        { ...spell, uses: 3 },
        { ...sword, uses: 2 },
      ]),
    ));
});

describe("those who avoid overkill still go in turn where the easiest target", () => {
  const policy = [{ do: "attack", target: [{ only: "no-overkill" }, "easiest"] }];
  const guards = fighter("Guard", { count: 3, removeAfter: 1, skills: { focus: 12 } });
  const table = (easiest, attacks = [sword]) => ({
    party: upTo(3).map((n) => fighter(`Hero ${n}`, { policy, attacks, skills: { magic: 14 } })),
    opponents: [guards, fighter("Anton", { skills: { evade: 0, focus: -5 }, ...easiest })],
    successes: 8,
    failures: 30,
  });

  it("can be removed", () => expectAsNarrated(table({ removeAfter: 2 })));
  it("joins late", () => expectAsNarrated(table({ joins: 3 })));
  it("withdraws", () =>
    expectAsNarrated(table({ policy: [{ when: "round == 2", do: "withdraw" }, { do: "attack" }] })));
  it("is no easier than another to an ability that is hopeless without help", () => {
    const written = table({}, [{ ...spell, against: "focus", ability: { modifiers: { wards: 30 } } }]);
    const squire = fighter("Squire", { policy: assists("Hero 1"), skills: { magic: 20 } });
    return expectAsNarrated({
      ...written,
      party: [...written.party, squire],
      rules: { checks: { helpers: { bonus: 50 } } },
    });
  });
  it("is no easier than another to one of their attacks", () =>
    expectAsNarrated(table({ skills: { evade: 5, focus: -5 } }, [sword, { ...spell, against: "focus" }])));
});

it("plays a battle of many members with many attacks", () => {
  const attacks = upTo(12).map((n) => ({ name: `Attack ${n}`, skill: "melee", damageBonus: n % 3 }));
  const party = upTo(90).map((n) => fighter(`Knight ${n}`, { attacks }));
  const opponents = [fighter("Raider", { count: 1000, removeAfter: 1 })];
  return expectAsNarrated({ party, opponents, policy: "tactical", rules: { challenge: { roundLimit: 2 } } }, 2);
});

it("comes to an attack past a mistake and a rule that is always tried", () => {
  const rules = [
    { when: "me.wounds == 1", do: "pass" },
    { do: "attack", target: [{ only: "no-overkill" }, "easiest"] },
  ];
  const side = (name) => [fighter(name, { count: 5, removeAfter: 2, policy: { mistakeChance: 0.2, rules } })];
  return expectAsNarrated({ party: side("Knight"), opponents: side("Raider") });
});

it.each(["greedy", "tactical", "coordinated"])("finds the easiest among many enemies: %s", (policy) => {
  const attacks = [sword, { ...sword, name: "Taunt", type: "mental", against: "focus" }];
  const band = (name, count, evade) => fighter(name, { count, attacks, removeAfter: 1, skills: { evade, focus: 3 } });
  const side = (name) => [band(`${name} scout`, 5, 6), { ...band(`${name} veteran`, 6, 0), tier: "paragon" }];
  return expectAsNarrated({ party: side("Our"), opponents: side("Their"), policy, successes: 11, failures: 11 }, 100);
});

it("keeps nothing from the last trial when it weighs a side's chances", () => {
  const policy = [
    { when: "side.bestWoundChance > 50%", do: "attack" },
    { when: "me.woundChance > 0", do: "attack", target: "random" },
  ];
  const opponents = [
    fighter("Scout", { removeAfter: 1, skills: { evade: -5, endure: -5 } }),
    fighter("Guard", { count: 9, skills: { evade: 15 } }),
  ];
  const scenario = scenarioOf(
    withOrders({ party: [fighter("Odo", { policy })], opponents, successes: 3, failures: 30 }),
  );
  const firstTargets = [...narrate(scenario, 0, 20)].map(
    ({ events }) => events.find(({ type, who }) => type === "strike" && who === "Odo").target,
  );
  expect(firstTargets).toEqual(Array(20).fill("Scout"));
});

it("keeps apart scenarios that take turns on one thread", async () => {
  const scenarios = ["tactical", "random", "greedy"].map((party) =>
    loadCase("crypt-tactical.yaml", { "policy.party": party }),
  );
  const countsOf = async (some) => {
    const sampler = new Sampler(some);
    await sampler.extendTo(3000);
    return sampler.tallies.map(({ counts: { endings, dealt, rules } }) => ({ endings, dealt, rules }));
  };
  const alone = [];
  for (const scenario of scenarios) alone.push(...(await countsOf([scenario])));
  expect(await countsOf(scenarios)).toEqual(alone);
});
