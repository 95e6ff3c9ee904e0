import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { expectMean, expectRate } from "../support/agreement.js";
import { loadCase, ROOT, scenarioOf } from "../support/scenarios.js";

const ROWS = JSON.parse(readFileSync(`${ROOT}test/cases/expected.json`, "utf8")).map((row) => ({
  ...row,
  title: `${row.file} with ${JSON.stringify(row.set)}`,
}));

describe("the reference cases", () => {
  it.each(ROWS)("are matched by sampling: $title", async (row) => {
    const trials = row.file === "siege.yaml" ? 10_000 : 100_000;
    const theirs = Number(/(\d+) trials/.exec(row.source)?.[1] ?? Infinity);
    const { needed, outcomes, rounds, lastingInjuries } = await simulate(loadCase(row.file, row.set), { trials });
    expect(Object.keys(outcomes)).toEqual(Object.keys(row.outcomes));
    for (const [name, rate] of Object.entries(row.outcomes))
      expectRate(outcomes[name].rate, trials, rate, name, theirs);
    if (row.needed) expect(needed).toEqual(row.needed);
    if (row.meanRounds) expectMean(rounds.mean, trials, row.meanRounds, rounds.standardDeviation, "rounds", theirs);
    if (row.lastingInjuriesPerWin !== undefined) {
      const { meanPerWin, shares } = lastingInjuries;
      const deviation = Math.sqrt(shares.reduce((sum, share, n) => sum + share * (n - meanPerWin) ** 2, 0));
      const { count, rate } = outcomes.win;
      expectMean(meanPerWin, count, row.lastingInjuriesPerWin, deviation, "lasting injuries", theirs * rate);
    }
  });

  it.each(ROWS.filter(({ source }) => source === "exact"))("are solved to 1e-9: $title", async (row) => {
    const { method, outcomes, rounds } = await simulate(loadCase(row.file, row.set), { method: "exact" });
    expect(method).toBe("exact");
    for (const [name, expected] of Object.entries(row.outcomes)) {
      const { rate } = outcomes[name];
      expect(rate).toBeCloseTo(expected, 9);
      expect(outcomes[name]).toEqual({ rate, low: rate, high: rate });
    }
    if (row.meanRounds) expect(rounds.mean).toBeCloseTo(row.meanRounds, 9);
  });
});

// From the two posts on D&D 4e skill challenges at rpgmechanics.blogspot.com, February 2012.
describe("the published odds of N successes before M failures", () => {
  it.each([
    [4, 2, 4, 0.63],
    [4, 2, 6, 0.84],
    [6, 3, 4, 0.68],
    [6, 3, 6, 0.89],
    [4, 3, 4, 0.83],
    [4, 3, 6, 0.95],
  ])("give %i before %i, at skill %i against 10, as %f", async (successes, failures, lore, published) => {
    const party = [{ name: "Odo", skills: { lore } }];
    const scenario = scenarioOf({ kind: "check", skill: "lore", difficulty: 10, successes, failures, party });
    const { rate } = (await simulate(scenario, { method: "exact" })).outcomes.win;
    expect(rate).toBeCloseTo(published, 2);
    expectRate((await simulate(scenario, { trials: 100_000 })).outcomes.win.rate, 100_000, rate);
  });
});
