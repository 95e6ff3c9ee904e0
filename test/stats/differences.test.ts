import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pairedMeanDifference, pairedRateDifference } from "../../src/stats/differences.js";
import { runs } from "../support/runs.js";

const ends = ({ low, high }) => [low, high].map((end) => Number(end.toFixed(4)));
const cell = fc.nat(500);
const cells = fc.record({ both: cell, onlyFirst: cell, onlySecond: cell, neither: fc.integer({ min: 1, max: 500 }) });

describe("a difference of paired rates", () => {
  it("matches Newcombe's figures", () => {
    expect(ends(pairedRateDifference({ both: 20, onlyFirst: 12, onlySecond: 2, neither: 16 }))).toEqual([
      0.0562, 0.3292,
    ]);
  });

  it("holds its own figure, is never empty, and mirrors when the two are swapped", async () => {
    const property = fc.property(cells, (one) => {
      const { difference, low, high } = pairedRateDifference(one);
      const swapped = pairedRateDifference({ ...one, onlyFirst: one.onlySecond, onlySecond: one.onlyFirst });
      expect([-1 - 1e-12, low, difference, high, 1 + 1e-12]).toSatisfy((list) =>
        list.every((value, index) => index === 0 || value >= list[index - 1]),
      );
      expect(high).toBeGreaterThan(low);
      expect(swapped.low).toBeCloseTo(-high, 12);
    });
    await fc.assert(property, runs(500));
  });

  it("depends on the disagreements alone in a large sample", () => {
    const { difference, high } = pairedRateDifference({ both: 5e9, onlyFirst: 3e6, onlySecond: 1e6, neither: 4.996e9 });
    expect((high - difference) * 1e10).toBeCloseTo(1.96 * Math.sqrt(4e6), -1);
  });
});

describe("a difference of paired means", () => {
  it("reaches two standard errors, not two standard deviations", () => {
    // Gaps of 3 and -1 by turns: the mean is 1 and the standard deviation 2.
    const { difference, high } = pairedMeanDifference(10_000, 50_000, 10_000);
    expect(difference).toBe(1);
    expect(high).toBeCloseTo(1 + (1.96 * 2) / 100, 4);
  });

  it("leaves room for a gap that no trial showed", () => {
    expect(pairedMeanDifference(0, 0, 1000).high).toBeCloseTo(0.0028, 4);
  });
});
