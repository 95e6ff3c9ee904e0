import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { solveFor } from "../../src/analysis/tune/solve.js";
import { tune } from "../../src/analysis/tune/tune.js";
import { carryOut } from "../../src/engine/carry-out.js";
import { simulate } from "../../src/engine/simulate.js";
import { solveReport, tuneReport } from "../../src/report/analysis/tune/report.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { scenarioFromObject } from "../../src/scenario/source.js";
import { caseFile, example } from "../cli/support.js";
import { runs } from "../support/runs.js";
import { caseOf } from "./support.js";

const cellAt = ({ grid }, successes, failures) =>
  grid.find((c) => c.successes === successes && c.failures === failures);
const rows = JSON.parse(readFileSync(new URL("../cases/expected.json", import.meta.url), "utf8"));

/** Passes on 9 or more: 60%. */
const climb = scenarioFromObject({
  kind: "check",
  skill: "climb",
  difficulty: 9,
  party: [{ name: "Ann", skills: { climb: 0 } }],
});

describe("the grid of counts", () => {
  it.each(rows.filter((row) => row.source === "exact" && row.needed))(
    "holds the known odds of $file with $set",
    async (row) => {
      const { successes: _s, failures: _f, ...set } = row.set;
      const result = await tune(caseOf(row.file.replace(".yaml", ""), set).scenario, {
        winRate: 0.7,
        max: 12,
        method: "exact",
      });
      const cell = cellAt(result, row.needed.successes, row.needed.failures);
      expect(result.onePass).toBe(true);
      expect(cell.winRate).toBeCloseTo(row.outcomes.win, 9);
      expect(cell.outcomes.draw.rate).toBeCloseTo(row.outcomes.draw, 9);
      expect(cell.meanRounds).toBeCloseTo(row.meanRounds, 9);
    },
  );

  it("gives in one pass just what each cell gives when played alone", async () => {
    const settings = fc.record({
      policy: fc.constantFrom("greedy", "random", "coordinated", "medic", "supporter", "focus-fire"),
      "rules.challenge.simultaneous": fc.constantFrom("draw", "party", "opponents"),
      "rules.challenge.roundLimit": fc.constantFrom(2, 100),
      "opponents.Gaberk.removeAfter": fc.constantFrom(1, "never"),
      "opponents.Lord Anton.removeAfter": fc.constantFrom(2, "never"),
      "party.Odo.wounds": fc.constantFrom([], [{ result: 12 }, { result: 20 }]),
    });
    const property = fc.property(settings, async (set) => {
      const { scenario } = caseOf("crypt", set);
      const options = { method: "sample", trials: 60 };
      const result = await tune(scenario, { ...options, winRate: 0.7, max: 4 });
      expect(result.onePass).toBe(true);
      for (const { successes, failures, outcomes, meanRounds } of result.grid) {
        const alone = await simulate({ ...scenario, successes, failures }, options);
        expect(outcomes).toEqual(alone.outcomes);
        expect(meanRounds).toBeCloseTo(alone.rounds.mean, 9);
      }
    });
    await fc.assert(property, runs(6));
  });

  it("plays cell by cell where a policy reads the counts", async () => {
    const { scenario } = caseOf("crypt-tactical");
    const result = await tune(scenario, { winRate: 0.7, max: 4, trials: 800 });
    const alone = await simulate({ ...scenario, successes: 3, failures: 4 }, { trials: 800 });
    const known = rows.find(({ file }) => file === "crypt-tactical.yaml");
    expect(result).toMatchObject({ onePass: false, method: "sample", formula: { successes: 9, failures: 9 } });
    expect(cellAt(result, 3, 4).outcomes).toEqual(alone.outcomes);
    expect(result.current).toMatchObject(known.needed);
    expect(Math.abs(result.current.winRate - known.outcomes.win)).toBeLessThan(0.03);
  });

  it("gives a check the binomial odds of N successes before M failures", async () => {
    const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
    const result = await tune(climb.scenario, { winRate: "60%", max: 5 });
    for (const { successes, failures, winRate } of result.grid) {
      const ways = Array.from(
        { length: failures },
        (_, k) => choose(successes - 1 + k, k) * 0.6 ** successes * 0.4 ** k,
      );
      expect(winRate).toBeCloseTo(
        ways.reduce((a, b) => a + b),
        12,
      );
    }
    expect(result).toMatchObject({ formula: null, recommendations: { 0: { successes: 1, failures: 1 } } });
  });

  it("covers the formula's counts and the file's own by default", async () => {
    const result = await tune(caseOf("duel", { successes: 32, failures: 34 }).scenario, {
      winRate: 0.5,
      method: "sample",
      trials: 10,
    });
    expect(result.current).toBe(cellAt(result, 32, 34));
    expect(result.grid).toContain(result.formula);
  });

  it("is the same on any number of workers", async () => {
    const { scenario } = caseOf("crypt-tactical");
    const options = { winRate: 0.7, max: 3, trials: 500 };
    expect(await tune(scenario, { ...options, workforce: { size: 3, run: carryOut } })).toEqual(
      await tune(scenario, options),
    );
  });

  it.each(["crypt", "crypt-tactical"])("gives no answer for %s once aborted", async (name) => {
    const stop = new AbortController();
    const options = { winRate: 0.7, method: "sample", signal: stop.signal, onProgress: () => stop.abort() };
    await expect(tune(caseOf(name).scenario, options)).rejects.toThrow(/abort/);
  });
});

describe("recommendations", () => {
  const { scenario } = caseOf("crypt");

  it("are all the cells that meet the target, nearest the win rate first", async () => {
    const { grid, recommendations, nearest } = await tune(scenario, { winRate: 0.7, rounds: "4..6", max: 15 });
    const expected = grid
      .filter(({ winRate, meanRounds }) => Math.abs(winRate - 0.7) <= 0.05 && meanRounds >= 4 && meanRounds <= 6)
      .sort((a, b) => Math.abs(a.winRate - 0.7) - Math.abs(b.winRate - 0.7));
    expect(expected.length).toBeGreaterThan(1);
    expect(recommendations).toEqual(expected.map((cell) => ({ ...cell, certain: true, tiedWithPrevious: false })));
    expect(nearest).toEqual([]);
  });

  it("are empty when nothing meets the target, and the nearest are marked as missing it", async () => {
    const result = await tune(scenario, { winRate: 0.7, rounds: "40..60" });
    expect(result.recommendations).toEqual([]);
    expect(result.nearest.map(({ meetsTarget }) => meetsTarget)).toEqual([false, false, false]);
    expect(tuneReport(result).headline).toMatch(/^No counts up to 15 give .* does not meet the target/);
  });

  it("say when sampling noise could change their order", async () => {
    const result = await tune(scenario, { winRate: 0.7, method: "sample", trials: 200 });
    expect(result.recommendations[1].tiedWithPrevious).toBe(true);
    expect(result.recommendations[0].certain).toBe(false);
    expect(JSON.stringify(tuneReport(result).opening)).toContain("too close for these trials to rank");
  });

  it("are found by a glance at a sampled grid, and then played for longer", async () => {
    const target = { winRate: 0.6, tolerance: "1.5%" };
    const { recommendations, grid } = await tune(climb.scenario, { ...target, method: "sample" });
    const exact = await tune(climb.scenario, { ...target, method: "exact" });
    const counts = (cells) => cells.map(({ successes, failures }) => `${successes}/${failures}`).sort();
    const surely = counts(exact.recommendations.filter(({ winRate }) => Math.abs(winRate - 0.6) < 0.01));
    expect(surely.length).toBeGreaterThan(0);
    expect(counts(recommendations)).toEqual(expect.arrayContaining(surely));
    expect(new Set(recommendations.map(({ trials }) => trials))).toEqual(new Set([40_000]));
    expect(grid.filter(({ trials }) => trials === 2_000).length).toBeGreaterThan(70);
  });

  it.each([
    [{ winRate: "70%" }, { aim: 0.7, min: 0.65, max: 0.75 }, null],
    [
      { winRate: "60..75%", rounds: "..6" },
      { aim: 0.675, min: 0.6, max: 0.75 },
      { min: null, max: 6 },
    ],
    [
      { winRate: 0.98, tolerance: 0.03, rounds: 5 },
      { aim: 0.98, min: 0.95, max: 1 },
      { min: 4.5, max: 5.5 },
    ],
  ])("aim at %o", async (options, winRate, rounds) => {
    expect((await tune(scenario, { ...options, max: 1 })).target).toEqual({ winRate, rounds });
  });

  it("aim at the file's own expectation if no target is given", async () => {
    const { target } = await tune(caseOf("crypt", { "expect.winRate": "60..80%" }).scenario, { max: 1 });
    expect(target.winRate).toEqual({ aim: 0.7, min: 0.6, max: 0.8 });
  });

  it.each([
    [{}, /no win rate to aim for/],
    [{ winRate: 70 }, /"70" is not a win rate/],
    [{ winRate: 0.7, rounds: "6..4" }, /not a range of rounds/],
    [{ winRate: "60%", tolerance: 0.5 }, /0.5% or 50%/],
    [{ winRate: "60..70%", tolerance: 0.1 }, /takes no tolerance/],
    [{ winRate: 0.7, max: 101 }, /limit is 10,000/],
    [{ winRate: 0.7, max: 2.5 }, /whole number/],
  ])("refuse %o", (options, message) => expect(tune(scenario, options)).rejects.toThrow(message));
});

describe("solving for one path", () => {
  it("finds the skill that arithmetic gives", async () => {
    const result = await solveFor(climb, { solve: "party.Ann.skills.climb", winRate: 0.8, tolerance: 0.01 });
    expect(result.recommendations.map(({ value }) => value)).toEqual([4]);
    expect(result).toMatchObject({ trend: "rises", current: { value: 0 } });
  });

  it("says when the present value already meets the target", async () => {
    const result = await solveFor(climb, { solve: "party.Ann.skills.climb=0..2", winRate: 0.64 });
    expect(solveReport(result).headline).toMatch(/to 1: .* at 0, it gives 60% .*, which also meets the target/);
  });

  it("finds every answer where the win rate goes both ways", async () => {
    const source = loadScenario(caseFile("crypt"), { set: { policy: "coordinated" } });
    const solve = "opponents.Guard.count=1..8";
    const result = await solveFor(source, { solve, winRate: "97..100%" });
    const rates = await Promise.all(
      result.grid.map(({ value }) =>
        simulate(source.with({ "opponents.Guard.count": value }).scenario, { method: "exact" }),
      ),
    );
    const meeting = rates.flatMap(({ outcomes }, index) => (outcomes.win.rate >= 0.97 ? index + 1 : []));
    expect(meeting.at(-1) - meeting[0]).toBeGreaterThanOrEqual(meeting.length);
    expect(result.recommendations.map(({ value }) => value).sort()).toEqual(meeting);
    expect(solveReport(result).headline).toContain("does not move one way only");
  });

  it.each([
    ["crypt", "opponents.Lord Anton.skills.endure", 10],
    ["crypt", "rules.counts.importance.major", 3],
    ["crypt", "opponents.Guard.count", 2],
    ["crypt", "failures", 9],
    ["duel", "party.0.skills.heal", 0],
    ["duel", "party.0.removeAfter", null],
    ["bridge", "stages.0.chance", 1],
  ])("in %s, knows that %s stands at %s and searches around that", async (name, solve, value) => {
    const result = await solveFor(caseOf(name), { solve, winRate: 0.5, method: "sample", trials: 10 });
    expect(result.current.value).toBe(value);
    expect(result.grid.length).toBeGreaterThan(15);
  });

  it("refuses a path that is unknown or not numeric", async () => {
    const attempt = (solve) => solveFor(caseOf("crypt"), { solve, winRate: 0.5 });
    await expect(attempt("opponents.Gaberk.skils.endure")).rejects.toThrow(/--solve .*Did you mean "skills"/);
    await expect(attempt("opponents.Gaberk.tier")).rejects.toThrow(/heroic, paragon, epic/);
    await expect(attempt("policy=greedy,random")).rejects.toThrow(/not all numbers/);
  });

  it("is what stealth and adventures are pointed to", async () => {
    await expect(tune(loadScenario(example("castle")).scenario, { winRate: 0.5 })).rejects.toThrow(/--solve/);
  });
});

it("advises counts that keep to the file's expected median", async () => {
  const source = caseOf("crypt", { "expect.winRate": "90%..", "expect.medianRounds": "..6" });
  const [{ successes, failures }] = (await tune(source.scenario, { max: 20 })).recommendations;
  const { rounds } = await simulate(source.with({ successes, failures }).scenario, {
    method: "exact",
    inDetail: false,
  });
  expect(rounds.quantiles.p50).toBeLessThanOrEqual(6);
});
