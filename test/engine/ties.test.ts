import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { trace } from "../../src/engine/trace.js";
import { upTo } from "../support/agreement.js";
import { declarationsOf, declared, fight } from "../support/fight.js";
import { challenges, forAll } from "../support/generate.js";
import { attacks, withOrders } from "../support/orders.js";
import { bystander, fighter, loadCase, scenarioOf, wounds } from "../support/scenarios.js";

const solve = (scenario) => simulate(scenario, { method: "exact", inDetail: false });
const winRateOf = async (written) => (await solve(scenarioOf(withOrders(written)))).outcomes.win.rate;

/** The same challenge, with members and attacks in another order and under other names. */
function disguise(written, luck) {
  let next = 0;
  const shuffled = (list) =>
    list
      .map((item) => [luck[next++ % luck.length], item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const side = (members) => shuffled(members).map((member) => ({ ...member, attacks: shuffled(member.attacks) }));
  const moved = { ...written, party: side(written.party), opponents: side(written.opponents) };
  const renamed = (_, letter, number) => `"${{ P: "Zed", O: "Abe", A: "Move" }[letter]}${9 - number}"`;
  return JSON.parse(JSON.stringify(moved).replace(/"([POA])(\d)"/g, renamed));
}

/** With few different scores, most choices are ties. */
function flatten(written) {
  const level = (member) => ({
    ...member,
    skills: Object.fromEntries(Object.entries(member.skills).map(([skill, points]) => [skill, points > 11 ? 18 : 5])),
  });
  return { ...written, party: written.party.map(level), opponents: written.opponents.map(level) };
}

it("gives the same exact odds however a file orders and names its members and attacks", () => {
  const luck = fc.uniqueArray(fc.noBias(fc.nat(1000)), { minLength: 20, maxLength: 20 });
  const written = challenges({ solvable: true });
  return forAll(fc.tuple(fc.oneof(written, written.map(flatten)), luck), 60, async ([challenge, order]) => {
    const solveCheaply = (one) =>
      simulate(scenarioOf(one), { method: "auto", trials: 40_000, precision: 0.005, inDetail: false });
    const first = await solveCheaply(challenge);
    fc.pre(first.method === "exact");
    const second = await solve(scenarioOf(disguise(challenge, order)));
    for (const [outcome, { rate }] of Object.entries(first.outcomes)) {
      expect(second.outcomes[outcome].rate).toBeCloseTo(rate, 10);
    }
    expect(second.rounds.mean).toBeCloseTo(first.rounds.mean, 10);
  });
});

describe("of equally easy targets", () => {
  const hero = fighter("Hero", { skills: { melee: 10 } });
  const foe = (name, melee, removeAfter, more = {}) =>
    fighter(name, { removeAfter, skills: { melee, evade: 3, endure: 3 }, ...more });

  it("the more dangerous is taken, either way round", async () => {
    const opponents = [foe("Killer", 12, 2), foe("Porter", 0, 2)];
    const counts = { successes: 4, failures: 3 };
    const killerFirst = [...attacks("Killer"), { do: "attack" }];
    const best = await winRateOf({ party: [{ ...hero, policy: killerFirst }], opponents, ...counts });
    expect(best).toBeCloseTo(0.58, 2);
    for (const order of [opponents, opponents.toReversed()]) {
      expect(await winRateOf({ party: [hero], opponents: order, ...counts })).toBeCloseTo(best, 12);
    }
  });

  it.each([
    ["one who can be removed", [foe("Wall", 12, undefined), foe("Right", 1, 3)]],
    ["the one who takes fewer wounds to remove", [foe("Tough", 5, 3), foe("Right", 5, 2)]],
    ["the one whose wounds have brought it nearer", [foe("Fresh", 6, 3), foe("Right", 5, 3, { wounds: wounds(9, 9) })]],
  ])("a side takes %s", (_, opponents) => {
    for (const order of [opponents, opponents.toReversed()])
      expect(declared([hero], order).Hero).toBe("Sword at Right");
  });

  it("a greedy side keeps to one, and over a run equal members take equal wounds", async () => {
    const scenario = loadCase("duel.yaml", {
      "opponents.Rival.count": 3,
      successes: 5,
      failures: 20,
      policy: "greedy",
    });
    const traces = await Promise.all(upTo(6).map((trial) => trace(scenario, trial)));
    const targets = traces.map(({ events }) => [...new Set(declarationsOf("Brenna", events))].join());
    expect(targets.map((target) => target.at(-1))).toEqual(["1", "2", "3", "1", "2", "3"]);
    expect(targets.every((target) => !target.includes(","))).toBe(true);
    for (const method of ["exact", "sample"]) {
      const [brenna, ...rivals] = (await simulate(scenario, { method, trials: 2000 })).members;
      for (const { taken, wounds: ending } of rivals) {
        expect(taken).toBeCloseTo(brenna.dealt / 3, 9);
        expect(ending[0]).toBeGreaterThanOrEqual(2 / 3 - 1e-9);
      }
    }
  });
});

it("takes, of equally good attacks, the one that spends nothing", async () => {
  const both = [
    { name: "Curse", skill: "will", type: "mental", uses: 3 },
    { name: "Sword", skill: "melee" },
  ];
  const opponents = [
    fighter("Thug", { removeAfter: 2, skills: { evade: 3, endure: 3, insight: 3, focus: 3 } }),
    fighter("Knight", { skills: { evade: 15, endure: 15, insight: 4, focus: 4 } }),
  ];
  for (const order of [both, both.toReversed()]) {
    const party = [fighter("Hero", { skills: { melee: 10, will: 10, evade: 8, endure: 8 }, attacks: order })];
    expect(await winRateOf({ party, opponents, successes: 4, failures: 3 })).toBeCloseTo(0.82, 2);
  }
});

it("keeps mirrored pairs together, whichever of each comes first in the file", async () => {
  const duellist = (name, rival) => fighter(name, { removeAfter: 2, policy: [...attacks(rival), { do: "attack" }] });
  const party = [duellist("Ann", "Xan"), duellist("Bob", "Yul"), fighter("Cid")];
  const opponents = [duellist("Xan", "Ann"), duellist("Yul", "Bob"), fighter("Zed")];
  const counts = { successes: 5, failures: 5 };
  const asWritten = await winRateOf({ party, opponents, ...counts });
  expect(await winRateOf({ party, opponents: opponents.toReversed(), ...counts })).toBeCloseTo(asWritten, 12);
});

it("treats the older of two equally easy wounds", () => {
  const party = [
    bystander("Ann"),
    bystander("Zoe", { wounds: wounds(15) }),
    bystander("Maud", { policy: [{ when: "round == 2", do: "treat" }] }),
  ];
  const foe = fighter("Foe", { policy: [{ when: "round == 1", ...attacks("Ann")[0] }] });
  const { events } = fight(party, [foe], [{ Foe: [15, 10] }, { Maud: [1] }]);
  expect(declarationsOf("Maud", events)[1]).toBe("treat Zoe's 15");
});

it("has supporters who are all equal assist the first of them", async () => {
  const said = declared(
    [fighter("Hero", { count: 4, policy: "supporter" })],
    [fighter("Foe", { skills: { evade: 19 } })],
  );
  expect([1, 2, 3, 4].map((n) => said[`Hero ${n}`])).toEqual(["Sword at Foe", ...Array(3).fill("assist Hero 1")]);
});
