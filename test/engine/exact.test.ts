import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Unsolvable } from "../../src/engine/exact/budget.js";
import { simulate } from "../../src/engine/simulate.js";
import { expectMean, expectRate, total } from "../support/agreement.js";
import { adventuresOf, challenges, checks, forAll, stealths } from "../support/generate.js";
import { withHouseRules } from "../support/generate-house.js";
import { fighter, loadCase, scenarioOf } from "../support/scenarios.js";

const TRIALS = 10_000;
const solve = (scenario) => simulate(scenario, { method: "exact" });

/** Every figure that is a share of the trials, by label. */
function sharesIn({ outcomes, rounds, margins = {}, stages = [], giveaways = [], members = [], steps = [], injuries }) {
  const listed = (label, shares) => shares.map((share, n) => [`${label} ${n}`, share]);
  return new Map([
    ...Object.entries(outcomes).map(([name, { rate }]) => [name, rate]),
    ...Object.entries(rounds?.byOutcome ?? {}).flatMap(([name, { shares }]) => listed(`${name} in round`, shares)),
    ...Object.entries(margins).flatMap(([name, shares]) => listed(`${name} by`, shares)),
    ...members.flatMap(({ name, removed, wounds }) => [
      [`${name} removed`, removed],
      ...listed(`${name} ends with`, wounds),
    ]),
    ...steps.flatMap(({ name, reached, passed }) => [
      [`reached ${name}`, reached.rate],
      [`passed ${name}`, passed.rate],
    ]),
    ...listed("injuries", injuries?.shares ?? []),
    ...stages.flatMap(({ name, reached, caught, approaches }) => [
      [`reached ${name}`, reached.rate],
      [`caught in ${name}`, caught.rate],
      ...approaches.map((approach) => [`${name} by ${approach.name}`, approach.share]),
    ]),
    ...giveaways.map(({ stage, approach, what, caught }) => [`${stage} by ${approach}: ${what}`, caught]),
  ]);
}

describe("sampling agrees with exact solving", () => {
  it.each([
    ["challenges", challenges({ solvable: true }), 50],
    ["stealth", stealths, 100],
    ["checks", checks, 40],
    ["adventures", adventuresOf(challenges({ solvable: true }), 2), 8],
    ["challenges with house rules", withHouseRules(challenges({ solvable: true })), 20, 30_000],
    ["stealth with house rules", withHouseRules(stealths), 40],
    ["checks with house rules", withHouseRules(checks), 25],
    ["adventures with house rules", withHouseRules(adventuresOf(challenges({ solvable: true }), 2)), 5],
  ])("on generated %s", async (_, arbitrary, runs, worth = 300_000) => {
    let refused = 0;
    await forAll(arbitrary, runs, async (written) => {
      const scenario = scenarioOf(written);
      const exact = await simulate(scenario, { method: "auto", trials: worth });
      if (exact.method !== "exact") refused++;
      fc.pre(exact.method === "exact");
      const sampled = await simulate(scenario, { trials: TRIALS });
      const [ours, theirs] = [sharesIn(sampled), sharesIn(exact)];
      for (const label of new Set([...ours.keys(), ...theirs.keys()])) {
        expectRate(ours.get(label) ?? 0, TRIALS, theirs.get(label) ?? 0, label);
      }
      expect(total(Object.values(exact.outcomes).map(({ rate }) => rate))).toBeCloseTo(1, 9);
      if (exact.rounds) expectMean(sampled.rounds.mean, TRIALS, exact.rounds.mean, exact.rounds.standardDeviation);
      for (const [index, member] of (exact.members ?? []).entries()) {
        for (const figure of ["dealt", "taken"])
          expectMean(sampled.members[index][figure], TRIALS, member[figure], 2, figure);
      }
      for (const [index, { mean }] of (exact.injuries?.byMember ?? []).entries()) {
        expectMean(sampled.injuries.byMember[index].mean, TRIALS, mean, 2, "injuries");
      }
      for (const [injuries, share] of (exact.lastingInjuries?.shares ?? []).entries()) {
        const wins = sampled.outcomes.win.count;
        if (wins > 0) expectRate(sampled.lastingInjuries.shares[injuries] ?? 0, wins, share, "lasting");
      }
      for (const { policy, rule, count } of exact.policyRules ?? []) {
        const row = sampled.policyRules.find((other) => other.policy === policy && other.rule === rule);
        if (scenario.kind === "challenge") expectMean((row?.count ?? 0) / TRIALS, TRIALS, count, 2 + count, rule);
      }
      for (const [index, { name, perTrial }] of (exact.houseRules ?? []).entries()) {
        expectMean(sampled.houseRules[index].perTrial, TRIALS, perTrial, 2 + perTrial, name);
      }
      for (const { stage, approach, what, noticed } of exact.giveaways ?? []) {
        const row = sampled.giveaways.find((g) => g.stage === stage && g.approach === approach && g.what === what);
        expectMean(row?.noticed ?? 0, TRIALS, noticed, Math.sqrt(noticed * scenario.party.length), `noticed: ${what}`);
      }
    });
    expect(refused).toBeLessThan(runs);
  });
});

describe("exact solving", () => {
  it("gives a first-blood duel the odds of a geometric series", async () => {
    const wound = 0.55 * 0.55;
    const ends = 1 - (1 - wound) ** 2;
    const { outcomes, rounds } = await solve(loadCase("duel.yaml", { successes: 1, failures: 1 }));
    expect(outcomes.win.rate).toBeCloseTo((wound * (1 - wound)) / ends, 12);
    expect(outcomes.draw.rate).toBeCloseTo((wound * wound) / ends, 12);
    expect(rounds.mean).toBeCloseTo(1 / ends, 10);
    expect(rounds.standardDeviation).toBeCloseTo(Math.sqrt(1 - ends) / ends, 10);
    expect(rounds.quantiles).toEqual({ p5: 1, p25: 1, p50: 1, p75: 2, p95: 5, p99: 7 });
  });

  const sides = { party: [fighter("Brenna")], opponents: [fighter("Rival")] };
  it.each([
    ["a policy that reacts", { ...sides, policy: "tactical" }, /"tactical" reacts/],
    ["a policy that treats", { ...sides, policy: "nurse", policies: { nurse: [{ do: "treat" }] } }, /totals of wounds/],
    [
      "an adventure with such a step",
      { ...sides, kind: "adventure", policy: "tactical", steps: [{}] },
      /"tactical" reacts/,
    ],
    ["too many states", { ...sides, successes: 10_000, failures: 10_000 }, /over 5,000,000 states/],
  ])("refuses %s, says why, and leaves it to sampling under auto", async (_, written, reason) => {
    const error = await solve(scenarioOf(written)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Unsolvable);
    expect(error.message).toMatch(reason);
    expect(await simulate(scenarioOf(written), { method: "auto", trials: 50 })).toMatchObject({ method: "sample" });
  });

  it("is chosen by auto only where it is the cheaper method", async () => {
    const methodFor = async (trials) => (await simulate(loadCase("crypt.yaml"), { method: "auto", trials })).method;
    expect([await methodFor(10), await methodFor(1_000_000)]).toEqual(["sample", "exact"]);
  });
});
