import { describe, expect, it } from "vitest";
import { checkSuite } from "../../src/analysis/gate/check.js";
import { standardFor } from "../../src/analysis/gate/plan.js";
import { recordSuite } from "../../src/analysis/gate/record.js";
import { againstBaseline } from "../../src/analysis/gate/verdicts.js";
import { upTo } from "../support/agreement.js";
import { coin, duel, figureOf, intended, judged, suiteOf } from "./support.js";

const SAMPLED = { method: "sample" };
/** A ninth of the usual trials. */
const LOOSE = { ...SAMPLED, tolerance: { rate: 0.03, rounds: 0.06 } };

/** Passes on an 11 or more, so exactly half of the time. */
const tosses = (more) => ({
  kind: "check",
  skill: "luck",
  difficulty: 11,
  party: [{ name: "Ann", skills: { luck: 0 } }],
  ...more,
});

describe("against a baseline", () => {
  it.each([
    [0.5, "pass"],
    [0.51, "pass"],
    [0.49, "pass"],
    [0.5101, "fail"],
    [0.4899, "fail"],
  ])("solves exactly, so a move from 0.5 to %s is a %s", async (chance, status) => {
    expect(await judged(coin(0.5), coin(chance))).toMatchObject({ status, method: "exact", trials: 0 });
  });

  it("passes an unchanged scenario under any seed, and catches twice the tolerance either way", async () => {
    for (const seed of upTo(4).map(String)) {
      const statuses = [];
      for (const chance of [0.44, 0.5, 0.56])
        statuses.push((await judged(coin(0.5), coin(chance), { ...LOOSE, seed })).status);
      expect(statuses).toEqual(["fail", "pass", "fail"]);
    }
  });

  it("plays to the cap on a shift of just the tolerance, and leaves it undecided", async () => {
    const verdict = await judged(coin(0.5), coin(0.51), SAMPLED, {});
    expect(verdict).toMatchObject({ status: "undecided", trials: 4_096_000 });
  });

  it("does not pass what too few trials cannot show", async () => {
    expect(await judged(coin(0.5), coin(0.5), { ...SAMPLED, maxTrials: 500 }, {})).toMatchObject({
      status: "undecided",
      trials: 500,
    });
  });

  it("shares no luck with the baseline, even under its seed", async () => {
    const options = { ...SAMPLED, tolerance: { rate: 0.5 } };
    const baseline = await recordSuite(suiteOf({ a: coin(0.5) }), options);
    const [{ trials, rates }] = baseline.scenarios;
    const check = await checkSuite(suiteOf({ a: coin(0.5) }), {
      ...SAMPLED,
      baseline,
      tolerance: { rate: 0.001 },
      maxTrials: trials,
    });
    expect(check.scenarios[0].trials).toBe(trials);
    expect(figureOf(check.scenarios[0], "caughtRate").after.value).not.toBe(rates.caught);
  });

  it("holds the mean rounds to a share of themselves", async () => {
    // Tossing until n heads takes 2n tosses on average, and 50 to 52 is a shift of 4%.
    const race = (successes) => tosses({ successes, failures: 500 });
    for (const options of [{}, { ...SAMPLED, tolerance: { rate: 0.1 } }]) {
      const verdict = await judged(race(25), race(26), options);
      expect(figureOf(verdict, "meanRounds")).toMatchObject({ verdict: "fail", tolerance: expect.closeTo(1, 1) });
      expect(figureOf(verdict, "winRate").verdict).toBe("pass");
    }
    expect((await judged(race(25), race(26), { tolerance: { rounds: 0.05 } })).status).toBe("pass");
  });

  it("lets a scenario's own tolerance overrule the suite's", async () => {
    const suite = { tolerance: { rate: 0.05 } };
    expect((await judged(coin(0.5), coin(0.53), {}, suite)).status).toBe("pass");
    expect((await judged(coin(0.5), coin(0.53, { tolerance: { rate: "2%" } }), {}, suite)).status).toBe("fail");
  });

  it("holds a scenario to its recorded tolerance, however an edit widens it", async () => {
    const own = (rate) => ({ tolerance: { rate } });
    expect(await judged(coin(0.5), coin(0.6, own("20%")))).toMatchObject({
      status: "fail",
      tolerance: { rate: 0.01 },
      unrecordedTolerance: { rate: 0.2 },
    });
    expect((await judged(coin(0.5, own("2%")), coin(0.53, own("4%")))).status).toBe("fail");
    // Removing it would widen it too, to the suite's.
    expect((await judged(coin(0.5, own("0.1%")), coin(0.505))).status).toBe("fail");
    expect((await judged(coin(0.5, own("20%")), coin(0.6, own("20%")))).status).toBe("pass");
  });

  it("says when the baseline is too coarse for a tighter tolerance", async () => {
    const verdict = await judged(
      coin(0.5),
      coin(0.5),
      { tolerance: { rate: 0.005 } },
      { ...SAMPLED, tolerance: { rate: 0.1 } },
    );
    expect(verdict).toMatchObject({ status: "undecided", notes: [expect.stringContaining("too coarse")] });
  });

  it("counts the baseline's noise", () => {
    const measured = (caught, trials) => ({ method: "sample", trials, rates: { caught } });
    const verdict = (trials) =>
      againstBaseline(measured(0.5, trials), measured(0.5, 1e9), { rate: 0.01, rounds: 0.02 }, standardFor(1, 1e9))[0]
        .verdict;
    // 3.09 standard errors of 0.5 / sqrt(n) make one point at n = 23,870.
    expect([verdict(23_000), verdict(25_000)]).toEqual(["undecided", "pass"]);
  });

  it("asks more of a fail in a larger suite", () => {
    // Two-sided tails of 0.0005 / (scenarios x 11 figures x 15 looks).
    expect(standardFor(1, 1e8).fail).toBeCloseTo(4.67, 1);
    expect(standardFor(1000, 1e8).fail).toBeCloseTo(5.93, 1);
  });
});

describe("recording", () => {
  it("keeps the noise of every figure under a twelfth of its tolerance", async () => {
    const tolerance = { rate: 0.05, rounds: 0.015 };
    const [{ trials, rounds }] = (await recordSuite(suiteOf({ a: duel() }), { ...SAMPLED, tolerance })).scenarios;
    expect(0.5 / Math.sqrt(trials)).toBeLessThanOrEqual(0.05 / 12);
    expect(rounds.deviation / Math.sqrt(trials)).toBeLessThanOrEqual((0.015 * rounds.mean) / 12);
  });

  it("refuses a tolerance that would need too many trials", async () => {
    const recording = recordSuite(suiteOf({ "a.yaml": coin(0.5) }), { ...SAMPLED, tolerance: { rate: 1e-5 } });
    await expect(recording).rejects.toThrow(/a\.yaml.*limit is 100,000,000/);
  });
});

describe.each([{}, SAMPLED])("design intent with %o", (options) => {
  const statusOf = async (written) => (await intended(written, options)).status;

  it("holds a rate to its range", async () => {
    const expected = { expect: { caughtRate: "60%..75%" } };
    const statuses = await Promise.all([0.58, 0.62, 0.73, 0.77].map((chance) => statusOf(coin(chance, expected))));
    expect(statuses).toEqual(["fail", "pass", "pass", "fail"]);
  });

  it("takes never to mean under one in a million", async () => {
    expect(await statusOf(duel({ expect: { timeoutRate: 0 } }))).toBe("pass");
    expect(await statusOf(coin("0.000001%", { expect: { caughtRate: 0, cleanRate: "100%" } }))).toBe("pass");
    expect(await statusOf(coin(0.00007, { expect: { caughtRate: 0 } }))).toBe("fail");
    expect(await statusOf(coin(0.00007, { expect: { cleanRate: "100%" } }))).toBe("fail");
  });

  it("passes a median that sits on the end of its range", async () => {
    // At 55% a time, three successes come within 4 attempts with chance 0.39, and within 5 with chance 0.59.
    const race = (medianRounds) => tosses({ difficulty: 10, successes: 3, failures: 99, expect: { medianRounds } });
    const statuses = await Promise.all(["..5", "5..", 5, "..4", "6.."].map((range) => statusOf(race(range))));
    expect(statuses).toEqual(["pass", "pass", "pass", "fail", "fail"]);
  });

  it("holds the mean rounds to their range", async () => {
    const race = (meanRounds) => tosses({ successes: 3, failures: 99, expect: { meanRounds } });
    expect([await statusOf(race("5.8..6.2")), await statusOf(race("..5.8"))]).toEqual(["pass", "fail"]);
  });
});

describe("what never passes", () => {
  it("a scenario with nothing to be held to", async () => {
    expect((await intended(duel())).status).toBe("unchecked");
    expect((await intended(duel({ expect: {} }))).status).toBe("unchecked");
  });

  it("a sampled rate that is exactly on the end of its range, which solving settles", async () => {
    const edge = coin(0.6, { expect: { caughtRate: "60%.." } });
    expect((await intended(edge, { ...SAMPLED, maxTrials: 64_000 })).status).toBe("undecided");
    expect((await intended(edge)).status).toBe("pass");
  });

  it.each([1, 2, 5, 30])("a mean of %i trials, whatever they happen to show", async (maxTrials) => {
    for (const seed of upTo(40).map(String)) {
      const verdict = await intended(duel({ expect: { meanRounds: "2..8" } }), { ...SAMPLED, maxTrials, seed });
      expect(verdict).toMatchObject({ status: "undecided", cutShort: true });
    }
  });

  it("a mean that hangs on a rare, long detour", async () => {
    // One trial in 20,000 goes on to a check of 10,000 attempts, so the true mean is 0.5.
    const party = [{ name: "Ann", skills: { luck: 0, sneak: 0 } }];
    const stalemate = { name: "Siege", kind: "check", skill: "luck", difficulty: 1, successes: 10_000 };
    const { party: _, ...yard } = coin(0.00005);
    const steps = [{ ...yard, name: "Yard", next: { clean: "win", caught: "Siege" } }, stalemate];
    const adventure = { kind: "adventure", party, steps, expect: { meanRounds: "..0.2" } };
    for (const seed of upTo(5).map(String)) {
      expect((await intended(adventure, { ...SAMPLED, maxTrials: 8000, seed })).status).not.toBe("pass");
    }
  });

  it("a scenario that is new, gone, or of another kind", async () => {
    const baseline = await recordSuite(suiteOf({ a: duel(), b: duel(), d: duel() }));
    const check = await checkSuite(suiteOf({ a: duel(), c: duel({ expect: { winRate: "1%.." } }), d: coin(0.5) }), {
      baseline,
    });
    expect(check.scenarios.map(({ status }) => status)).toEqual(["pass", "gone", "new", "new"]);
    expect(check.passed).toBe(false);
  });

  it("an empty suite", async () => {
    await expect(checkSuite([])).rejects.toThrow("no scenarios");
    await expect(recordSuite([])).rejects.toThrow("no scenarios");
  });
});
