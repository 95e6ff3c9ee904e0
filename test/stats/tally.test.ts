import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ENDINGS, Endings, endingIndex } from "../../src/stats/endings.js";
import { Estimator } from "../../src/stats/intervals.js";
import { emptyTally, mergeTallies } from "../../src/stats/tally.js";
import { runs } from "../support/runs.js";

const lists = (entry) => fc.dictionary(fc.constantFrom("a", "b"), fc.array(entry), { noNullPrototype: true });
const tallies = fc.record({ trials: fc.nat(), counts: lists(fc.nat()), firsts: lists(fc.option(fc.nat())) });

describe("tallies", () => {
  it("add their counts, and keep the earliest trial of each", () => {
    const one = { trials: 3, counts: { a: [1, 2] }, firsts: { a: [9, 0] } };
    const other = { trials: 4, counts: { a: [3, 0, 1], b: [4] }, firsts: { a: [5, null, 6] } };
    expect(mergeTallies(one, other)).toEqual({ trials: 7, counts: { a: [4, 2, 1], b: [4] }, firsts: { a: [5, 0, 6] } });
  });

  it("merge alike in any order and grouping", async () => {
    const holds = (a, b, c) => {
      expect(mergeTallies(mergeTallies(a, b), c)).toEqual(
        mergeTallies(mergeTallies(c, emptyTally()), mergeTallies(b, a)),
      );
    };
    await fc.assert(fc.property(tallies, tallies, tallies, holds), runs());
  });

  it("lose not one trial past 2^32", () => {
    const of = (trials) => ({ trials, counts: { a: [trials] }, firsts: {} });
    expect(mergeTallies(of(2 ** 40), of(1))).toEqual(of(2 ** 40 + 1));
  });
});

describe("endings", () => {
  it("give each outcome's rate, and the fewest rounds within which a share of the trials was over", () => {
    const counts = [];
    counts[endingIndex(0, 1)] = 25;
    counts[endingIndex(0, 2)] = 25;
    counts[endingIndex(1, 3)] = 45;
    counts[endingIndex(3, 9)] = 5;
    const endings = new Endings("challenge", { counts: { [ENDINGS]: counts }, firsts: {} }, new Estimator(false, 100));
    expect(Object.values(endings.outcomes()).map(({ rate }) => rate)).toEqual([0.5, 0.45, 0, 0.05]);
    expect(endings.rounds()).toMatchObject({
      mean: 2.55,
      quantiles: { p5: 1, p25: 1, p50: 2, p75: 3, p95: 3, p99: 9 },
      byOutcome: { win: { mean: 1.5, shares: [0, 0.25, 0.25] }, draw: { mean: null, shares: [] } },
    });
  });
});
