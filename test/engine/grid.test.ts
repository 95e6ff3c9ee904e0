import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gridCells, ignoresCounts } from "../../src/engine/challenge/grid.js";
import { estimatorFor } from "../../src/engine/kinds.js";
import { measure, simulate } from "../../src/engine/simulate.js";
import { challenges, forAll } from "../support/generate.js";
import { loadCase, scenarioOf } from "../support/scenarios.js";

/** Each cell of the grid, beside a run of that cell alone. */
async function cellsAndRuns(scenario, options) {
  const { tally, method } = await measure(scenario, { ...options, grid: true });
  fc.pre(method === "exact" || options.method === undefined);
  const cells = gridCells(scenario, tally, estimatorFor(method, tally));
  expect(cells).toHaveLength(scenario.successes * scenario.failures);
  const pairs = [];
  for (const cell of cells) {
    const { successes, failures } = cell;
    pairs.push([cell, await simulate({ ...scenario, successes, failures }, { ...options, method })]);
  }
  return pairs;
}

async function expectSameSamples(scenario, trials) {
  for (const [cell, run] of await cellsAndRuns(scenario, { trials })) {
    expect(cell.outcomes).toEqual(run.outcomes);
    expect(run.rounds).toMatchObject(cell.rounds);
  }
}

describe("one pass over a grid of counts", () => {
  it("samples each cell of the crypt as a run of that cell does", () =>
    expectSameSamples(loadCase("crypt.yaml", { successes: 6, failures: 5 }), 5000));

  it("samples each cell of a generated challenge as a run of that cell does", () =>
    forAll(challenges({ ignoresCounts: true }), 30, (written) => expectSameSamples(scenarioOf(written), 200)));

  it("solves each cell to 1e-9", () =>
    forAll(challenges({ ignoresCounts: true, solvable: true }), 25, async (written) => {
      for (const [cell, run] of await cellsAndRuns(scenarioOf(written), { method: "auto", trials: 30_000 })) {
        for (const [name, { rate }] of Object.entries(run.outcomes))
          expect(cell.outcomes[name].rate).toBeCloseTo(rate, 9);
        expect(cell.rounds.mean).toBeCloseTo(run.rounds.mean, 9);
        expect(cell.rounds.standardDeviation ** 2).toBeCloseTo(run.rounds.standardDeviation ** 2, 8);
      }
    }));

  it("is known not to suit a policy that reads the counts", () => {
    expect([ignoresCounts(loadCase("crypt.yaml")), ignoresCounts(loadCase("crypt-tactical.yaml"))]).toEqual([
      true,
      false,
    ]);
  });
});
