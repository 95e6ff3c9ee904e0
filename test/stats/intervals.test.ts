import * as fc from "fast-check";
import { mean, sampleStandardDeviation } from "simple-statistics";
import { describe, expect, it } from "vitest";
import { Estimator, wilson, zFor } from "../../src/stats/intervals.js";
import { runs } from "../support/runs.js";

describe("Wilson's interval", () => {
  // Newcombe's 1998 examples, as given in the tests of the R packages ratesci and propint.
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])("for %i of %i runs from %f to %f", (count, trials, low, high) => {
    expect(wilson(count, trials)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });

  it("holds the rate, stays within 0 and 1, and mirrors itself, up to a million million trials", async () => {
    const holds = (trials, share) => {
      const count = Math.round(trials * share);
      const { low, high } = wilson(count, trials);
      expect([0, low, count / trials, high, 1]).toEqual([0, low, count / trials, high, 1].sort((a, b) => a - b));
      expect(1 - wilson(trials - count, trials).low).toBeCloseTo(high, 12);
    };
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    await fc.assert(fc.property(fc.integer({ min: 1, max: 1e12 }), share, holds), runs());
  });

  it("says nothing with no trials", () => {
    expect(wilson(0, 0)).toEqual({ low: 0, high: 1 });
  });

  it("takes the tabled normal deviates", () => {
    expect([0.95, 0.99, 0.999].map(zFor)).toEqual([1.95996, 2.57583, 3.29053].map((z) => expect.closeTo(z, 4)));
  });
});

describe("a mean", () => {
  const [values, histogram] = [
    [1, 1, 2, 4, 4, 4, 5, 5],
    [0, 2, 1, 0, 3, 2],
  ];

  it("has an interval of 1.96 standard errors, not standard deviations", () => {
    const deviation = sampleStandardDeviation(values);
    const reach = (1.959964 * deviation) / Math.sqrt(8);
    expect(new Estimator(false, 8).mean(histogram)).toEqual({
      mean: mean(values),
      standardDeviation: expect.closeTo(deviation, 12),
      low: expect.closeTo(mean(values) - reach, 5),
      high: expect.closeTo(mean(values) + reach, 5),
    });
  });

  it("has a spread but no interval when it is exact", () => {
    expect(new Estimator(true, 1).mean([0.5, 0, 0.5])).toEqual({ mean: 1, low: 1, high: 1, standardDeviation: 1 });
  });
});
