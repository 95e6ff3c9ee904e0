import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { loadScenario } from "../../src/scenario/disk.js";

const rows = JSON.parse(readFileSync("test/cases/house/expected.json", "utf8"));
const TRIALS = 50_000;

describe.each(rows)("the house rules of $file", ({ file, outcomes, meanRounds }) => {
  const { scenario } = loadScenario(`test/cases/house/${file}`);

  it("are solved to the known odds", async () => {
    const result = await simulate(scenario, { method: "exact" });
    for (const [outcome, rate] of Object.entries(outcomes)) expect(result.outcomes[outcome].rate).toBeCloseTo(rate, 9);
    if (meanRounds) expect(result.rounds.mean).toBeCloseTo(meanRounds, 8);
  });

  it("are sampled to within four standard errors of them", async () => {
    const result = await simulate(scenario, { trials: TRIALS, workers: 1 });
    for (const [outcome, rate] of Object.entries(outcomes)) {
      const error = Math.sqrt((rate * (1 - rate)) / TRIALS);
      expect(Math.abs(result.outcomes[outcome].rate - rate)).toBeLessThanOrEqual(4 * error);
    }
    // No case's length has a standard deviation above 4 rounds.
    if (meanRounds) expect(Math.abs(result.rounds.mean - meanRounds)).toBeLessThan((4 * 4) / Math.sqrt(TRIALS));
  });
});
