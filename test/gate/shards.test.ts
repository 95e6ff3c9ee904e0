import { describe, expect, it } from "vitest";
import { checkSuite, mergeChecks } from "../../src/analysis/gate/check.js";
import { recordSuite } from "../../src/analysis/gate/record.js";
import { mergeRuns, parseShard, runShard } from "../../src/analysis/shard.js";
import { simulate } from "../../src/engine/simulate.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { upTo, withoutTiming } from "../support/agreement.js";
import { ROOT, scenarioOf } from "../support/scenarios.js";
import { coin, duel, suiteOf, viaJson } from "./support.js";

const filesOf = (count, make) =>
  Promise.all(
    upTo(count).map(async (n) => ({ file: `${n + 1}.json`, document: viaJson(await make({ index: n + 1, count })) })),
  );

const runShards = (count, options = {}, scenario = scenarioOf(duel())) =>
  filesOf(count, (shard) => runShard(scenario, shard, { trials: 100, ...options }));

describe("a sharded run", () => {
  it.each(["ambush", "river", "cliff", "castle"])("of %s merges, in any order, into the unsplit run", async (name) => {
    const { scenario } = loadScenario(`${ROOT}scenarios/${name}.yaml`);
    for (const [trials, count] of [
      [1001, 3],
      [3, 5],
    ]) {
      const { result } = mergeRuns((await runShards(count, { trials, seed: "s" }, scenario)).reverse());
      expect(JSON.stringify(withoutTiming(result))).toBe(
        JSON.stringify(withoutTiming(await simulate(scenario, { trials, seed: "s" }))),
      );
    }
  });

  it.each(["0/4", "5/4", "1", "1/0", "a/b", "1.5/4", "1/9999999"])("is not %s", (text) => {
    expect(() => parseShard(text)).toThrow("is not a shard");
  });

  it.each([{ precision: 0.01 }, { method: "exact" }, { method: "auto" }])("refuses %o", async (options) => {
    await expect(runShards(2, options)).rejects.toThrow("--shard cannot go with");
  });

  it("names a shard that is missing or doubled", async () => {
    const [a, b, c] = await runShards(3);
    expect(() => mergeRuns([a, c])).toThrow("Shard 2/3 is missing");
    expect(() => mergeRuns([a, b, c, { ...b, file: "again.json" }])).toThrow(
      "again.json: Shard 2/3 is doubled: 2.json",
    );
  });

  it.each([
    ["seed", () => runShards(3, { seed: "other" })],
    ["number of trials", () => runShards(3, { trials: 99 })],
    ["number of shards", () => runShards(4)],
    ["scenario", () => runShards(3, {}, scenarioOf(duel({ successes: 3 })))],
    ["ruleset", () => runShards(3, {}, scenarioOf(duel({ rules: { checks: { die: "2d10" } } })))],
  ])("names the odd one out, with another %s", async (term, others) => {
    const [[stranger], [, ...rest]] = [await others(), await runShards(3)];
    expect(() => mergeRuns([stranger, ...rest])).toThrow(
      new RegExp(`^1.json: This shard has a different ${term} from 2.json`),
    );
  });

  it.each([
    ["from another version", ({ shard }) => Object.assign(shard, { version: "0.0.1" })],
    ["from another version", ({ shard }) => Object.assign(shard, { format: 1 })],
    ["damaged", ({ shard }) => shard.tally.counts.endings.push(1)],
    ["not a shard", (document) => Object.assign(document, { shard: undefined })],
  ])("refuses a file that is %s", async (fault, spoil) => {
    const files = await runShards(2);
    spoil(files[1].document);
    expect(() => mergeRuns(files)).toThrow(new RegExp(`^2.json: .*${fault}`));
  });

  it("refuses a shard that was interrupted", async () => {
    const [[whole], [, cut]] = [await runShards(2), await runShards(2, { signal: AbortSignal.abort() })];
    expect(() => mergeRuns([whole, cut])).toThrow("2.json: This shard is partial");
  });
});

describe("a sharded check", () => {
  const options = { method: "sample", tolerance: { rate: 0.05, rounds: 0.1 }, maxTrials: 16_000 };
  const before = suiteOf({ a: coin(0.5), b: duel(), c: coin(0.2), e: coin(0.5) });
  const after = suiteOf({ a: coin(0.7), b: duel(), d: duel(), e: coin(0.55) });

  it.each([1, 2, 7])("in %i parts merges into the unsplit check", async (count) => {
    const terms = { ...options, baseline: await recordSuite(before, options) };
    const whole = await checkSuite(after, terms);
    expect(whole.scenarios.map(({ status }) => status)).toEqual(["fail", "pass", "gone", "new", "undecided"]);
    const merged = mergeChecks((await filesOf(count, (shard) => checkSuite(after, { ...terms, shard }))).reverse());
    expect(JSON.stringify(withoutTiming(merged))).toBe(JSON.stringify(withoutTiming(whole)));
  });

  it("refuses a shard that was held to another baseline, or is of a run", async () => {
    const shardsFor = async (suite) => {
      const baseline = await recordSuite(suite);
      return filesOf(2, (shard) => checkSuite(after, { baseline, shard }));
    };
    const [[first], [, second]] = [await shardsFor(before), await shardsFor(after)];
    expect(() => mergeChecks([first, second])).toThrow("different baseline");
    const [, ofRun] = await runShards(2);
    expect(() => mergeChecks([first, ofRun])).toThrow("different command");
  });
});
