import { describe, expect, it } from "vitest";
import { measurePaired } from "../../src/analysis/paired/paired.js";
import { sweep } from "../../src/analysis/sweep/sweep.js";
import { tune } from "../../src/analysis/tune/tune.js";
import { load } from "../../src/library/load.js";
import { caseFile } from "../cli/support.js";
import { upTo } from "../support/agreement.js";

const source = load(caseFile("duel"));

/** Options that stop the work once this much progress has been made. */
function stoppedAt(enough, more = {}) {
  const stop = new AbortController();
  const onProgress = ({ done }) => done >= enough && stop.abort();
  return { method: "sample", keepsPartial: true, signal: stop.signal, onProgress, ...more };
}

describe("a stopped analysis", () => {
  it.each([2, 14])("of %i variants gives just what fewer trials would", async (count) => {
    const [reference, ...variants] = upTo(count + 1).map((n) => ({
      label: `${n}`,
      scenario: source.with([`successes=${n + 1}`]).scenario,
    }));
    const measure = (options) => measurePaired("compare", reference, variants, options);
    const { result, effects } = await measure(stoppedAt(200_000, { trials: 1e10 }));
    expect(result.partial).toBe(true);
    expect(effects).toEqual((await measure({ method: "sample", trials: result.trials })).effects);
    await expect(measure(stoppedAt(1, { trials: 1e10, keepsPartial: false }))).rejects.toThrow("abort");
  });

  it("keeps the whole rows of a sweep", async () => {
    const options = { method: "sample", trials: 9000 };
    const { partial, axes, cells } = await sweep(source, {
      ...stoppedAt(8),
      ...options,
      vary: ["successes=1..9", "failures=1..3"],
    });
    const whole = await sweep(source, { ...options, vary: ["successes=1..2", "failures=1..3"] });
    expect({ partial, axes, cells }).toEqual({ partial: true, axes: whole.axes, cells: whole.cells });
  });

  it("keeps the trials of a grid of counts", async () => {
    const options = { method: "sample", winRate: 0.5, max: 5 };
    const { partial, grid } = await tune(source.scenario, { ...stoppedAt(0), ...options, trials: 1e10 });
    expect(partial).toBe(true);
    expect(grid).toEqual((await tune(source.scenario, { ...options, trials: grid[0].trials })).grid);
  });
});
