import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { solveFor } from "../../src/analysis/tune/solve.js";
import { tune } from "../../src/analysis/tune/tune.js";
import { findBestPlan } from "../../src/engine/plan.js";
import { tuneReport } from "../../src/report/analysis/tune/report.js";
import { caseOf, fight } from "./support.js";

const [ESCORT] = JSON.parse(readFileSync("test/cases/best-play/expected.json", "utf8"));
const BEST = { policy: "best", winRate: 0.7 };

describe("tuning against the best plan", () => {
  it("finds that the escort's own counts already make a 70% fight", async () => {
    const result = await tune(caseOf("best-play/escort").scenario, { ...BEST, max: 5 });
    expect(result).toMatchObject({ policy: "best", method: "exact", onePass: true });
    expect(result.current).toMatchObject({ meetsTarget: true, winRate: expect.closeTo(ESCORT.bestPlanned, 9) });
    expect(tuneReport(result).headline).toContain("plays the best plan");
  });

  it("plans for each pair by itself where the opponents read the counts", async () => {
    const timid = { timid: [{ when: "side.margin <= 1", do: "pass" }, { do: "attack" }] };
    const { scenario } = fight({ policies: timid, policy: { opponents: "timid" }, successes: 2, failures: 2 });
    const { onePass, grid } = await tune(scenario, { ...BEST, max: 3 });
    expect(onePass).toBe(false);
    expect(grid).toHaveLength(9);
    for (const { successes, failures, winRate } of grid)
      expect(winRate).toBeCloseTo((await findBestPlan({ ...scenario, successes, failures })).winRate, 9);
  });

  it("solves for one number", async () => {
    const solve = "opponents.Ogre.skills.melee=8..10";
    const { current } = await solveFor(caseOf("best-play/escort"), { ...BEST, solve });
    expect(current).toMatchObject({ value: 9, winRate: expect.closeTo(ESCORT.bestPlanned, 9) });
  });

  it("says what to do where there is no best plan", async () => {
    const reacting = fight({ policy: { opponents: "tactical" } }).scenario;
    await expect(tune(reacting, BEST)).rejects.toThrow(/out of reach.*"tactical".*exploit --save/);
    await expect(tune(caseOf("cliff").scenario, BEST)).rejects.toThrow("Only a challenge");
  });
});
