import { describe, expect, it } from "vitest";
import { effectOf } from "../../src/analysis/paired/effects.js";
import { measurePaired } from "../../src/analysis/paired/paired.js";
import { carryOut } from "../../src/engine/carry-out.js";
import { keyOf } from "../../src/engine/seed.js";
import { caseOf, expected } from "./support.js";

const variant = (name, set = {}) => ({ label: JSON.stringify(set), scenario: caseOf(name, set).scenario });
const holds = ({ low, high }, value) => low <= value && value <= high;
const PLAYERS = { "rules.challenge.whoRolls": "players" };

/** How many of 400 separate samples have intervals that hold the truth. */
async function coverage(effectIn, truth) {
  const covered = { win: 0, rounds: 0 };
  for (let sample = 0; sample < 400; sample++) {
    const { change, roundsChange } = await effectIn(sample);
    covered.win += holds(change, truth.win) ? 1 : 0;
    covered.rounds += holds(roundsChange, truth.rounds) ? 1 : 0;
  }
  return covered;
}

// Of 400 honest intervals, 380 should hold the truth, give or take 4.4.
const isAbout95 = (count) => count >= 367 && count <= 393;

describe("paired intervals", () => {
  it("cover the exact difference in the crypt about 95% of the time", async () => {
    const [a, b] = [expected("crypt"), expected("crypt", PLAYERS)];
    const truth = { win: b.outcomes.win - a.outcomes.win, rounds: b.meanRounds - a.meanRounds };
    const scenarios = [variant("crypt").scenario, variant("crypt", PLAYERS).scenario];
    // Stretches of one run, so that the engine has to learn the fight only once.
    const run = { type: "sample", job: -1, key: keyOf("coverage"), scenarios, grid: false };
    const { win, rounds } = await coverage(async (sample) => {
      const { tallies } = await carryOut({ ...run, from: sample * 200, to: (sample + 1) * 200 });
      return effectOf("challenge", "sample", ...tallies, 1);
    }, truth);
    expect(win).toSatisfy(isAbout95);
    expect(rounds).toSatisfy(isAbout95);
  });

  it("cover a small difference between two plays that nearly always agree", async () => {
    const [before, after] = [variant("duel"), variant("duel", { "party.0.attacks.0.damageBonus": 1 })];
    const [exact] = (await measurePaired("test", before, [after], { method: "exact" })).effects;
    const truth = { win: exact.change.difference, rounds: exact.roundsChange.difference };
    const { win, rounds } = await coverage(async (sample) => {
      const options = { method: "sample", trials: 500, seed: `${sample}` };
      return (await measurePaired("test", before, [after], options)).effects[0];
    }, truth);
    expect(win).toSatisfy(isAbout95);
    expect(rounds).toSatisfy(isAbout95);
  });

  it("are far tighter than those of two separate runs", async () => {
    const after = variant("crypt", { "party.Brenna.skills.melee": 12 });
    const { effects } = await measurePaired("test", variant("crypt"), [after], { method: "sample", trials: 10_000 });
    const separate = 2 * 1.96 * Math.sqrt((2 * 0.81 * 0.19) / 10_000);
    expect(effects[0].change.high - effects[0].change.low).toBeLessThan(separate / 2);
  });

  it("call a change noise among forty variants that would count alone", () => {
    // 125 trials turned into wins and 85 out of them: 2.8 standard errors.
    const pairs = [5000, 85, 0, 0, 125, 4790];
    const tally = (wins) => ({
      trials: 1e4,
      firsts: {},
      counts: { endings: [wins, 1e4 - wins], pairs, roundGaps: [0, 0] },
    });
    const [alone, among] = [1, 40].map((count) => effectOf("check", "sample", tally(5085), tally(5125), count).change);
    expect([alone.withinNoise, among.withinNoise]).toEqual([false, true]);
    expect(among.low).toBe(alone.low);
    expect(among.difference).toBeCloseTo(0.004, 12);
  });
});

describe("measuring variants", () => {
  const many = Array.from({ length: 15 }, (_, n) => variant("duel", { successes: 1 + (n % 5), failures: 1 + (n % 6) }));

  it.each([{ trials: 3001 }, { precision: 0.009 }])("gives the same figures on any workforce with %o", async (size) => {
    const on = async (threads) => {
      let turn = 0;
      const run = (task) => new Promise((resume) => setTimeout(resume, turn++ % 3)).then(() => carryOut(task));
      const options = { method: "sample", ...size, workforce: { size: threads, run } };
      const { result, effects } = await measurePaired("test", variant("duel"), many, options);
      return { ...result, timing: null, effects };
    };
    expect(await on(5)).toEqual(await on(1));
  });

  it("gives a variant the same figures whichever others are beside it", async () => {
    const options = { method: "sample", trials: 2000 };
    const together = await measurePaired("test", variant("duel"), many, options);
    const alone = await measurePaired("test", variant("duel"), [many[13]], options);
    expect(together.effects[13].outcomes).toEqual(alone.effects[0].outcomes);
    expect(together.effects[13].change.low).toBe(alone.effects[0].change.low);
  });

  it("plays until the differences are as tight as asked, and not much longer", async () => {
    const options = { method: "sample", precision: 0.002 };
    const { effects } = await measurePaired("test", variant("duel"), [many[2]], options);
    expect(effects[0].change.high - effects[0].change.difference).toSatisfy(
      (reach) => reach <= 0.002 && reach > 0.0015,
    );
  });

  it("samples every variant if one of them cannot be solved, and names it if told to solve", async () => {
    const sharp = [
      variant("duel", { successes: 3 }),
      { ...variant("duel", { "policy.party": "tactical" }), label: "Sharp" },
    ];
    expect((await measurePaired("test", variant("duel"), sharp.slice(0, 1), {})).result.method).toBe("exact");
    const { result, effects } = await measurePaired("test", variant("duel"), sharp, { trials: 5000 });
    expect(result).toMatchObject({ method: "sample", trials: 5000 });
    expect(effects[0].outcomes.win.count).toBeGreaterThan(0);
    await expect(measurePaired("test", variant("duel"), sharp, { method: "exact" })).rejects.toThrow(/"Sharp".*reacts/);
  });

  it("throws once interrupted, rather than giving figures from part of the trials", async () => {
    const stop = new AbortController();
    const options = { method: "sample", trials: 1e9, signal: stop.signal, onProgress: () => stop.abort() };
    await expect(measurePaired("test", variant("duel"), many, options)).rejects.toThrow(/abort/);
  });
});
