import * as fc from "fast-check";
import { expect, it } from "vitest";
import {
  formatCount,
  formatDifference,
  formatDifferenceInFull,
  formatDifferenceRange,
  formatMean,
  formatMeanRange,
  formatRate,
  formatRateInFull,
  formatRateRange,
  formatShare,
} from "../../src/report/numbers.js";
import { wilson } from "../../src/stats/intervals.js";
import { runs } from "../support/runs.js";

const sampled = (count, trials) => ({ count, rate: count / trials, ...wilson(count, trials) });
const exact = (rate) => ({ rate, low: rate, high: rate });
const counts = fc
  .integer({ min: 2, max: 2 ** 31 - 1 })
  .chain((trials) => fc.tuple(fc.integer({ min: 1, max: trials - 1 }), fc.constant(trials)));

it("prints a decimal only where the trials support it, and no more than one", () => {
  const rates = [sampled(81, 100), sampled(806_912, 1e6), sampled(80_691_234, 1e8)];
  expect(rates.map(formatRate)).toEqual(["81%", "80.7%", "80.7%"]);
  expect(formatRateRange(rates[2])).toBe("80.6–80.7%");
  expect(formatRateRange(rates[1])).toBe("80.6–80.8%");
  expect(formatMean({ mean: 5.3925, low: 5.2, high: 5.6 })).toBe("5.4");
});

it("prints an exact figure to one place, or none if it is whole", () => {
  expect([0.806895714, 0.39, 0.454034, 0, 1].map((rate) => formatRate(exact(rate)))).toEqual([
    "80.7%",
    "39%",
    "45.4%",
    "0%",
    "100%",
  ]);
  expect([1e-9, 1 - 1e-9].map((rate) => formatRate(exact(rate)))).toEqual(["<0.01%", ">99.99%"]);
});

it("keeps more digits for what is tiny, and for what is set against a limit", () => {
  expect([0.0004, 0.9996].map((rate) => formatRate(exact(rate)))).toEqual(["0.04%", "99.96%"]);
  expect(formatRateRange(sampled(0, 1e6))).toBe("0–0.0004%");
  expect([0.1636, -0.0004].map((change) => formatDifference(change, exact(change), 100))).toEqual(["+16.4", "-0.04"]);
  expect(formatRateInFull(exact(0.8996))).toBe("89.96%");
  expect(formatDifferenceInFull(0.0102, exact(0.0102), 100)).toBe("+1.02");
});

it("never shows as impossible or certain what both happened and did not", async () => {
  await fc.assert(
    fc.property(counts, ([count, trials]) => {
      for (const text of [formatRate(sampled(count, trials)), formatShare(count / trials, trials)]) {
        expect(text).not.toMatch(/^(0|100)(\.0+)?%$/);
      }
    }),
    runs(500),
  );
});

it("shows a range that holds the whole interval", async () => {
  await fc.assert(
    fc.property(counts, ([count, trials]) => {
      const rate = sampled(count, trials);
      const [low, high] = formatRateRange(rate).split("–").map(Number.parseFloat);
      expect(low).toBeLessThanOrEqual(rate.low * 100 + 1e-7);
      expect(high).toBeGreaterThanOrEqual(rate.high * 100 - 1e-7);
    }),
    runs(500),
  );
});

it("signs a difference, but not one that rounds to nothing", () => {
  expect(formatDifference(0.0234, { low: 0.021, high: 0.026 }, 100)).toBe("+2.3");
  expect(formatDifference(-0.0001, { low: -0.003, high: 0.003 }, 100)).toBe("0.0");
  expect(formatDifferenceRange({ low: -0.0012, high: 0.0071 }, 100)).toBe("-0.2 to +0.8");
});

it("groups thousands, past 2^32 too", () => {
  expect([999, 1000, 2 ** 33, 1234.5678].map(formatCount)).toEqual(["999", "1,000", "8,589,934,592", "1,234.5678"]);
});

it("never shows a mean outside its own range", () => {
  const rounds = { mean: 4.006, low: 4.0043, high: 4.0077 };
  expect([formatMean(rounds), formatMeanRange(rounds)]).toEqual(["4.01", "4.00–4.01"]);
});
