import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import {
  balance,
  compare,
  InputError,
  load,
  readings,
  report,
  run,
  solveFor,
  sweep,
  trace,
  tune,
  weights,
} from "../../src/index.js";
import { caseFile, folderWith, potestasJson, ROOT } from "./support.js";

const duel = caseFile("duel");
const PASSING = { "idle.mjs": 'export default { declare: () => ({ action: "pass" }) };' };

describe("the library", () => {
  it("gives what the command does", async () => {
    const result = await run(duel, { trials: 3000, seed: "007", set: { failures: 3 }, workers: 1 });
    const printed = await potestasJson(["run", duel, "--trials", "3k", "--seed", "007", "--set", "failures=3"]);
    expect({ ...result, timing: null }).toEqual({ ...printed, timing: null });
  });

  it.each([
    { trials: 0 },
    { workers: -1 },
    { precision: Number.NaN },
    { method: "guess" },
    { seed: "" },
    { trails: 5 },
    { set: [5] },
    { rules: { challenge: {} } },
  ])("refuses %o", (options) => expect(run(duel, options)).rejects.toThrow(InputError));

  it("loads a file by its URL, and refuses a misspelt option there too", () => {
    expect(load(pathToFileURL(duel)).path).toBe(duel);
    expect(() => load(duel, { sett: { failures: 3 } })).toThrow('Did you mean "set"?');
  });

  it.each(Object.entries({ tune, solveFor, sweep, balance, compare, weights, readings }))(
    "refuses a misspelt option of %s, which would otherwise answer another question",
    (_, analysis) => expect(analysis(duel, { sett: { failures: 3 } })).rejects.toThrow('Did you mean "set"?'),
  );

  it("refuses a sweep, or a solving, with no path", async () => {
    await expect(sweep(duel, {})).rejects.toThrow(InputError);
    await expect(solveFor(duel, { winRate: 0.5 })).rejects.toThrow(InputError);
  });

  it("runs and traces a custom policy", async () => {
    const options = { plugins: { idle: join(folderWith(PASSING), "idle.mjs") }, set: ["policy.party=idle"] };
    expect((await run(duel, { ...options, trials: 50, workers: 1 })).outcomes.loss.count).toBe(50);
    expect((await trace(duel, { ...options, trial: 7 })).outcome).toBe("loss");
  });

  it("returns the finished trials when its signal aborts", async () => {
    const stop = new AbortController();
    const result = await run(duel, { trials: 1e11, workers: 1, signal: stop.signal, onProgress: () => stop.abort() });
    expect(result.partial).toBe(true);
    expect(result.trials).toBeGreaterThan(0);
  });

  it("leaves the host's own Vega as it was", () => {
    const program = `
      import { textMetrics } from "vega";
      import { report } from "./dist/index.js";
      const { width } = textMetrics;
      await report(${JSON.stringify(duel)}, { trials: 100, out: ${JSON.stringify(folderWith())} });
      console.log(textMetrics.width === width);`;
    const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", program], { cwd: ROOT });
    expect(String(printed).trim()).toBe("true");
  });

  it("writes a report for each object, even of one name", async () => {
    const out = folderWith();
    const check = (difficulty) => ({ kind: "check", party: [{ name: "A", skills: { x: 1 } }], skill: "x", difficulty });
    const first = await report(check(10), { out, method: "exact" });
    const second = await report(check(15), { out, method: "exact" });
    expect(first.result.outcomes.win.rate).toBeCloseTo(0.6, 12);
    expect([first.page !== second.page, existsSync(first.page), existsSync(second.page)]).toEqual([true, true, true]);
  });
});
