import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseVariation } from "../../src/analysis/grid/variation.js";
import { sweep } from "../../src/analysis/sweep/sweep.js";
import { simulate } from "../../src/engine/simulate.js";
import { sweepReport } from "../../src/report/analysis/sweep/report.js";
import { chartsOf } from "../../src/report/document.js";
import { renderHtml } from "../../src/report/render/html.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { example } from "../cli/support.js";
import { runs } from "../support/runs.js";
import { caseOf } from "./support.js";

describe("what to vary", () => {
  it.each([
    ["a=1..4", [1, 2, 3, 4]],
    ["a = -1 .. 1", [-1, 0, 1]],
    ["a=0..1:0.25", [0, 0.25, 0.5, 0.75, 1]],
    ["a=0.1..0.3:0.1", [0.1, 0.2, 0.3]],
    ["a=0..100%:50%", [0, 0.5, 1]],
    ["a=8, 1..2, 2", [1, 2, 8]],
    ["a=greedy, tactical,", ["greedy", "tactical"]],
    ["a=3,never", [3, "never"]],
    ["a=[1,2],[1,2,4]", ["[1,2]", "[1,2,4]"]],
    ["a=../house.yaml,to the death", ["../house.yaml", "to the death"]],
    [`a=Odo's,"Tom, the cat",Ann's`, ["Odo's", '"Tom, the cat"', "Ann's"]],
  ])("reads %s", (text, values) => expect(parseVariation(text)).toEqual({ path: "a", values }));

  it.each([
    ["a", /not a path and its values/],
    ["a=5..1", /runs backwards/],
    ["a=1..", /needs a number at each end/],
    ["a=0.1..0.5", /needs a step/],
    ["a=1..5:0", /never gets anywhere/],
    ["a=1..1e300", /limit is 10,000/],
  ])("refuses %s", (text, message) => expect(() => parseVariation(text)).toThrow(message));

  it("reaches the end of any range of hundredths, with no binary dust", async () => {
    const property = fc.property(
      fc.integer({ min: -500, max: 500 }),
      fc.integer({ min: 1, max: 99 }),
      fc.nat(40),
      (from, step, steps) => {
        const { values } = parseVariation(`a=${from / 100}..${(from + step * steps) / 100}:${step / 100}`);
        expect(values).toEqual(Array.from({ length: steps + 1 }, (_, n) => (from + step * n) / 100));
      },
    );
    await fc.assert(property, runs());
  });
});

describe("a sweep", () => {
  it("gives Sneak against Perception the odds of 2d10", async () => {
    const result = await sweep(caseOf("purse"), {
      vary: ["party.0.skills.sneak=2..8", "opponents.0.skills.perception=3,5,9"],
    });
    const totals = Array.from({ length: 100 }, (_, n) => (n % 10) + Math.floor(n / 10) + 2);
    expect(result.cells).toHaveLength(21);
    for (const { values, outcomes } of result.cells) {
      expect(outcomes.clean.rate).toBeCloseTo(
        totals.filter((total) => total + values[0] >= 11 + values[1]).length / 100,
        12,
      );
    }
    expect(result.axes.map(({ trend }) => trend)).toEqual(["rises", "falls"]);
    // Caught by missing by 3 or more: on 3 or less of 2d10 at best, and 15 or less at worst.
    expect(sweepReport(result).headline).toContain("The chance of being caught is 3% to 85%.");
  });

  it("varies named values, and says which method each cell took", async () => {
    const result = await sweep(caseOf("crypt"), { vary: ["policy=greedy,random,tactical"], trials: 5000 });
    expect(result.method).toBe("mixed");
    expect(result.cells.map(({ method }) => method)).toEqual(["exact", "exact", "sample"]);
    expect(result.cells[0].winRate).toBeCloseTo(0.806895714078, 9);
    expect(result.cells[1].winRate).toBeCloseTo(0.937304033371, 9);
  });

  it("gives an adventure's cell just what a run gives", async () => {
    const castle = loadScenario(example("castle"));
    const { cells } = await sweep(castle, {
      vary: ["rules.checks.opposedBase=9..10"],
      trials: 500,
      method: "sample",
      seed: "x",
    });
    const alone = await simulate(castle.with({ "rules.checks.opposedBase": 9 }).scenario, { trials: 500, seed: "x" });
    expect(cells[0].outcomes).toEqual(alone.outcomes);
  });

  it("gives each cell of a batch its own figures, whether solved or sampled", async () => {
    const source = caseOf("duel");
    const { cells } = await sweep(source, { vary: ["successes=1..16", "policy=tactical,greedy,medic"], trials: 50 });
    expect(cells.slice(0, 3).map(({ method }) => method)).toEqual(["sample", "exact", "sample"]);
    for (const { values, method, outcomes } of cells.slice(0, 9)) {
      const { scenario } = source.with({ successes: values[0], policy: values[1] });
      expect(outcomes).toEqual((await simulate(scenario, { method, trials: 50 })).outcomes);
    }
  });

  it("says where the win rate passes an even chance", async () => {
    const result = await sweep(caseOf("cliff"), { vary: ["party.Corin.skills.athletics=0..10"] });
    // 39% at a score of 4, and 5 points for each one more.
    expect(sweepReport(result).headline).toMatch(/rises from 19% to 69%\. It passes an even chance between 6 and 7\./);
  });

  it("does not take noise for a trend", async () => {
    const options = { vary: ["party.0.skills.melee=5..6"], method: "sample", trials: 30 };
    expect(sweepReport(await sweep(caseOf("duel"), options)).headline).toContain("no more than sampling noise");
  });

  it.each([
    [[], /one or two paths, not 0/],
    [["successes=1..2", "Successes=3"], /varied twice/],
    [["successes=1..101", "failures=1..100"], /10,100 cells, and the limit is 10,000/],
    [["successes=1..3", "policy.party=greedy,tacticl"], /--vary policy.party=tacticl.*Did you mean "tactical"/],
  ])("refuses %o before it plays anything", async (vary, message) => {
    const workforce = { size: 1, run: () => Promise.reject(new Error("It played")) };
    await expect(sweep(caseOf("crypt"), { vary, workforce })).rejects.toThrow(message);
  });

  it.each([
    ["duel", ["successes=1..3"], ["outcomes", "rounds"]],
    ["duel", ["successes=2"], ["win", "rounds"]],
    ["duel", ["name=<script>,b", "successes=1..3"], ["win", "rounds", "lines"]],
    ["purse", ["active=sneaker,observer"], ["clean", "caught"]],
  ])("draws %s over %o", async (name, vary, charts) => {
    const report = sweepReport(await sweep(caseOf(name), { vary }));
    expect(chartsOf(report).map(({ id }) => id)).toEqual(charts);
    expect(await renderHtml(report)).not.toMatch(/<script|NaN|undefined/);
  });
});
