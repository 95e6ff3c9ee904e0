import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { carryOut } from "../../src/engine/carry-out.js";
import { summarise } from "../../src/engine/kinds.js";
import { Sampler } from "../../src/engine/sampler.js";
import { simulate } from "../../src/engine/simulate.js";
import { withPool } from "../../src/engine/threads/pool.js";
import { trace } from "../../src/engine/trace.js";
import { mergeTallies } from "../../src/stats/tally.js";
import { total, upTo, withoutTiming } from "../support/agreement.js";
import { EVERY_KIND, forAll } from "../support/generate.js";
import { withHouseRules } from "../support/generate-house.js";
import { countsInResult, countsInTraces } from "../support/recount.js";
import { runs } from "../support/runs.js";
import { loadCase, scenarioOf } from "../support/scenarios.js";
import { narrate } from "../support/table.js";

const run = async (scenario, options) => withoutTiming(await simulate(scenario, options));
const resultOf = (scenario, tally) => withoutTiming(summarise(scenario, tally, { method: "sample", seed: "potestas" }));

async function shard(scenarios, from, trials) {
  const sampler = new Sampler(scenarios, { from });
  await sampler.extendTo(trials);
  return sampler.tallies;
}

/** Five lanes whose answers come back out of order. */
function unrulyWorkforce() {
  let tasks = 0;
  return {
    size: 5,
    async run(task) {
      for (let turns = (tasks++ * 7) % 5; turns > 0; turns--) await new Promise(setImmediate);
      return carryOut(structuredClone(task));
    },
  };
}

it.each(Object.keys(EVERY_KIND))("each %s with house rules gives the same result on any number of lanes", (kind) =>
  forAll(withHouseRules(EVERY_KIND[kind]), 6, async (written) => {
    const scenario = scenarioOf(written);
    const split = await run(scenario, { trials: 400, workforce: unrulyWorkforce(), blockMs: 0.2 });
    expect(split).toEqual(await run(scenario, { trials: 400 }));
  }),
);

describe.each(Object.entries(EVERY_KIND))("each %s gives the same result", (_, arbitrary) => {
  const sizes = fc.array(fc.integer({ min: 1, max: 1100 }), { minLength: 2, maxLength: 4 });

  it("in any shards, merged in any order", () =>
    forAll(fc.tuple(arbitrary, sizes), 15, async ([written, parts]) => {
      const scenario = scenarioOf(written);
      const shards = await Promise.all(parts.map((size, i) => shard([scenario], total(parts.slice(0, i)), size)));
      const merged = shards.flat().reduceRight((a, b) => mergeTallies(a, JSON.parse(JSON.stringify(b))));
      expect(resultOf(scenario, merged)).toEqual(await run(scenario, { trials: total(parts) }));
    }));

  it("in blocks of any size that finish in any order", () =>
    forAll(arbitrary, 10, async (written) => {
      const scenario = scenarioOf(written);
      const split = await run(scenario, { trials: 700, workforce: unrulyWorkforce(), blockMs: 0.2 });
      expect(split).toEqual(await run(scenario, { trials: 700 }));
    }));

  it("beside another scenario as alone", () =>
    forAll(fc.tuple(arbitrary, arbitrary), 10, async (pair) => {
      const scenarios = pair.map((written) => scenarioOf(written));
      const tallies = await shard(scenarios, 0, 1100);
      for (const i of [0, 1])
        expect(resultOf(scenarios[i], tallies[i])).toEqual(await run(scenarios[i], { trials: 1100 }));
    }));
});

describe("worker threads", () => {
  it.each([true, false])(
    "give the results of one thread, and stop for a precision at the same trial (this one joins in: %s)",
    (canJoinIn) =>
      withPool({ workers: 3, canJoinIn }, async (workforce) => {
        await workforce.start();
        const cases = ["crypt.yaml", "crypt-tactical.yaml", "bridge.yaml"].map((file) => loadCase(file));
        const samples = [
          ...Object.values(EVERY_KIND).map((kind) => fc.sample(kind, runs(2))),
          ...Object.values(EVERY_KIND).map((kind) => fc.sample(withHouseRules(kind), runs(1))),
        ];
        const generated = (await Promise.all(samples)).flat();
        for (const scenario of [...cases, ...generated.map((written) => scenarioOf(written))]) {
          for (const options of [{ trials: 5001 }, { precision: 0.01 }]) {
            expect(await run(scenario, { ...options, workforce })).toEqual(await run(scenario, options));
          }
        }
      }),
  );
});

describe("a run to a precision", () => {
  it.each([
    ["an even duel", {}],
    ["a foregone conclusion", { successes: 1, failures: 30 }],
  ])("ends that tight on %s, as the plain run of as many trials", async (_, set) => {
    const scenario = loadCase("duel.yaml", set);
    const result = await run(scenario, { precision: 0.004 });
    const { rate, low, high } = result.outcomes.win;
    expect(Math.max(rate - low, high - rate)).toBeLessThanOrEqual(0.004);
    expect(result.trials).toBeLessThanOrEqual(1000 + 1.05 * rate * (1 - rate) * (1.96 / 0.004) ** 2);
    expect(result).toEqual(await run(scenario, { trials: result.trials }));
    expect(result).toEqual(await run(scenario, { precision: 0.004, workforce: unrulyWorkforce(), blockMs: 1 }));
  });

  it("stops at its cap of trials", async () => {
    expect((await run(loadCase("duel.yaml"), { precision: 1e-5, trials: 2500 })).trials).toBe(2500);
  });
});

describe("a sampler", () => {
  it("answers an interruption with the first trials, marked as partial", async () => {
    const [scenario, stop] = [loadCase("crypt.yaml"), new AbortController()];
    const onProgress = ({ done }) => done > 500 && stop.abort();
    const { partial, ...result } = await run(scenario, { trials: 1e9, signal: stop.signal, onProgress });
    expect(partial).toBe(true);
    expect(result).toEqual(await run(scenario, { trials: result.trials }));
  });

  it("loses no figure when it gives up a shortcut that most trials leave", async () => {
    const scenario = loadCase("siege.yaml", { policy: "coordinated" });
    const tooShortToGiveUp = await Promise.all(upTo(4).map((n) => shard([scenario], 1500 * n, 1500)));
    const merged = tooShortToGiveUp.flat().reduce(mergeTallies);
    expect(resultOf(scenario, merged)).toEqual(await run(scenario, { trials: 6000 }));
  });

  it("pairs two scenarios trial by trial", async () => {
    const scenarios = [loadCase("duel.yaml"), loadCase("duel.yaml", { "party.Brenna.skills.melee": 8 })];
    const [first, second] = scenarios.map((scenario) => [...narrate(scenario, 0, 1500)]);
    const place = ({ outcome }) => ["win", "loss", "draw", "timeout"].indexOf(outcome);
    const length = ({ events }) => events.filter(({ type }) => type === "round").length;
    const cells = first.map((trial, i) => 4 * place(trial) + place(second[i]));
    const gaps = first.map((trial, i) => length(second[i]) - length(trial));
    expect((await shard(scenarios, 0, 1500))[1].counts).toMatchObject({
      pairs: upTo(16).map((cell) => cells.filter((one) => one === cell).length),
      roundGaps: [total(gaps), total(gaps.map((gap) => gap * gap))],
    });
  });

  it.each([2 ** 31 - 50, 2 ** 32 - 50, 1e12 - 100])(
    "plays and names the trials from %i as a trace does",
    async (from) => {
      const scenario = loadCase("crypt.yaml");
      const result = resultOf(scenario, (await shard([scenario], from, 100))[0]);
      const traces = await Promise.all(upTo(100).map((i) => trace(scenario, from + i)));
      expect(countsInResult(result)).toEqual(countsInTraces(scenario, traces));
      for (const { trial } of result.notableTrials) expect(traces[trial - from]).toBeDefined();
    },
  );

  it("keeps a tally whose size does not grow with the trials", async () => {
    const scenario = loadCase("crypt.yaml", { "rules.challenge.roundLimit": 6 });
    const entries = async (trials) => {
      const [{ counts, firsts }] = await shard([scenario], 0, trials);
      return [...Object.values(counts), ...Object.values(firsts)].flat().length;
    };
    expect(await entries(300_000)).toBeLessThan(1.2 * (await entries(3000)));
  });
});
