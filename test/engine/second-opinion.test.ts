// bench/plain.mjs shares no code with the engine, and rolls every die one by one. It breaks ties by the order
// of the file, so it is a second opinion only where they do not matter.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { expectMean, expectRate } from "../support/agreement.js";
import { forAll } from "../support/generate.js";
import { ROOT, scenarioOf } from "../support/scenarios.js";
import { tieFreeChallenges } from "../support/tie-free.js";

const [OURS, THEIRS] = [20_000, 3000];
const folder = mkdtempSync(join(tmpdir(), "potestas-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function playPlainly(written) {
  const file = join(folder, "scenario.json");
  writeFileSync(file, JSON.stringify(written));
  const { stdout } = await promisify(execFile)(process.execPath, ["bench/plain.mjs", file, `${THEIRS}`], { cwd: ROOT });
  return JSON.parse(stdout);
}

it("agrees with a plain second implementation on generated challenges of mixed policies", () =>
  forAll(tieFreeChallenges, 10, async (written) => {
    const [plain, ours] = await Promise.all([playPlainly(written), simulate(scenarioOf(written), { trials: OURS })]);
    expect(ours.needed).toEqual(plain.needed);
    for (const [name, { rate }] of Object.entries(plain.outcomes)) {
      expectRate(ours.outcomes[name].rate, OURS, rate, name, THEIRS);
    }
    expectMean(ours.rounds.mean, OURS, plain.rounds.mean, ours.rounds.standardDeviation, "rounds", THEIRS);
    const { meanPerWin, shares } = ours.lastingInjuries;
    if (meanPerWin === null || plain.lastingInjuries.meanPerWin === null) return;
    const deviation = Math.sqrt(shares.reduce((sum, share, n) => sum + share * (n - meanPerWin) ** 2, 0));
    const [wins, theirWins] = [ours.outcomes.win.count, plain.outcomes.win.rate * THEIRS];
    expectMean(meanPerWin, wins, plain.lastingInjuries.meanPerWin, deviation, "lasting injuries", theirWins);
  }));
