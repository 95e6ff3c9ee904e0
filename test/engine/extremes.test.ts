import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { trace } from "../../src/engine/trace.js";
import { expectRate, total } from "../support/agreement.js";
import { countsInResult, countsInTraces } from "../support/recount.js";
import { bystander, fighter, scenarioOf, wounds } from "../support/scenarios.js";
import { narrate } from "../support/table.js";

const scoring = (name, score, more = {}) =>
  fighter(name, { skills: { melee: score, evade: score, endure: score, insight: score, heal: score }, ...more });

describe.each(["sample", "exact"])("by the method %s", (method) => {
  const run = (written) => simulate(scenarioOf(written), { method, trials: 2000 });

  it.each(["d20", "4d6", "d1296", "d1"])("scores of 1,000 always beat scores of -1,000 on %s", async (die) => {
    const sides = { party: [scoring("Titan", 1000)], opponents: [scoring("Gnat", -1000)] };
    const { outcomes, rounds } = await run({ ...sides, rules: { checks: { die } } });
    expect([outcomes.win.rate, rounds.mean]).toEqual([1, 2]);
  });

  it.each([1000, -1000])("an even duel at %i is the even duel at 5", async (score) => {
    const duelAt = async (n) =>
      (await run({ party: [scoring("Brenna", n)], opponents: [scoring("Rival", n)] })).outcomes;
    expect(await duelAt(score)).toEqual(await duelAt(5));
  });

  it("a dead end times out, and says that nobody can hurt anybody", async () => {
    const { outcomes, rounds, timeoutReason } = await run({
      party: [fighter("Brenna", { skills: { evade: 40 } })],
      opponents: [fighter("Golem", { skills: { endure: 40 } })],
    });
    expect([outcomes.timeout.rate, rounds.mean]).toEqual([1, 100]);
    expect(timeoutReason).toMatch(/Nobody can hurt anybody/);
  });

  it("a fight too long for its round limit says how far it got", async () => {
    const { timeoutReason } = await run({
      party: [scoring("Titan", 1000)],
      opponents: [bystander("Wall")],
      successes: 50,
      rules: { challenge: { roundLimit: 7 } },
    });
    expect(timeoutReason).toMatch(/opponents cannot hurt the party.*7 rounds.*7\.0 of 50 successes/);
  });

  it("a challenge that earlier wounds have settled takes no rounds", async () => {
    const { outcomes, rounds } = await run({
      party: [fighter("Brenna", { wounds: wounds(9, 9, 9) })],
      opponents: [fighter("Rival")],
    });
    expect([outcomes.loss.rate, rounds.mean]).toEqual([1, 0]);
  });

  it("stealth and checks at the ends of the scale are certain", async () => {
    const party = [{ name: "Odo", skills: { sneak: 1000, lore: -1000 } }];
    const opponents = [{ name: "Guard", skills: { perception: -1000 } }];
    const stealth = await run({ kind: "stealth", party, opponents, stages: [{ conceal: [{ what: "steps" }] }] });
    const check = await run({ kind: "check", party, skill: "lore", difficulty: 1000 });
    expect([stealth.outcomes.clean.rate, check.outcomes.loss.rate]).toEqual([1, 1]);
  });

  it("a stage with more things than a round has slots gives each its own roll", async () => {
    const { outcomes } = await run({
      kind: "stealth",
      party: [{ name: "Odo", skills: { sneak: 8 } }],
      opponents: [{ name: "Guard" }],
      stages: [{ conceal: Array.from({ length: 50 }, (_, n) => ({ what: `Thing ${n}` })) }],
    });
    expectRate(outcomes.clean.rate, method === "exact" ? 1e20 : 2000, 0.99 ** 50);
  });
});

describe("at the limits", () => {
  it("ten thousand rounds and wounds are all counted", async () => {
    const written = {
      party: [scoring("Titan", 1000)],
      opponents: [bystander("Wall")],
      successes: 10_000,
      rules: { challenge: { roundLimit: 10_000 } },
    };
    const { outcomes, rounds, members } = await simulate(scenarioOf(written), { trials: 3 });
    expect([outcomes.win.count, rounds.mean, members[0].dealt]).toEqual([3, 10_000, 10_000]);
  });

  it("wound totals in the thousands stay lasting injuries", async () => {
    const brute = scoring("Brute", 1000, { attacks: [{ skill: "melee", damageBonus: 1000 }], removeAfter: 1 });
    const hero = fighter("Hero", { skills: { melee: 1000, heal: 1000 } });
    const scenario = scenarioOf({ party: [hero], opponents: [brute], failures: 500 });
    const { lastingInjuries, rounds } = await simulate(scenario, { trials: 2000 });
    expect(lastingInjuries.meanPerWin).toBeCloseTo(rounds.mean, 9);
  });

  it.each(["coordinated", "tactical", "random"])("a %s mass battle is the one that is narrated", async (policy) => {
    const scenario = scenarioOf({
      party: [fighter("Knight", { count: 70, tier: "epic", removeAfter: 3, skills: { heal: 15 } })],
      opponents: [fighter("Raider", { count: 300, removeAfter: 1 })],
      policy,
      successes: 280,
      failures: 170,
    });
    const result = await simulate(scenario, { trials: 6 });
    expect(countsInResult(result)).toEqual(countsInTraces(scenario, narrate(scenario, 0, 6)));
  });

  it("a thousand members a side each roll their own dice", async () => {
    const crowd = (name) => [scoring(name, 5, { count: 1000 })];
    const written = { party: crowd("Ours"), opponents: crowd("Theirs"), rules: { challenge: { roundLimit: 1 } } };
    const { events } = await trace(scenarioOf(written), 0);
    const hits = events.filter(({ type }) => type === "strike").map(({ hit }) => hit.roll);
    expectRate(total(hits.slice(1000).map((roll, i) => Number(roll === hits[i]))) / 1000, 1000, 1 / 20);
  });

  it("the order of declaring holds with Insight at both ends of the scale", async () => {
    const scenario = scenarioOf({
      party: [scoring("Sage", 1000), scoring("Fool", -1000), scoring("Rash", -1000, { policy: "rash" })],
      opponents: [scoring("Seer", 1000, { policy: "rash" })],
      policies: { rash: { declaresEarly: true, rules: [{ do: "pass" }] } },
      rules: { checks: { die: "d1296" }, challenge: { roundLimit: 1 } },
    });
    for (const { events } of narrate(scenario, 0, 50)) {
      const order = events.filter(({ type }) => type === "declare").map(({ who }) => who);
      expect(order).toEqual(["Seer", "Rash", "Fool", "Sage"]);
    }
  });
});
