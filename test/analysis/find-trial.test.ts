import { expect, it } from "vitest";
import { findTrial } from "../../src/analysis/find-trial.js";
import { trace } from "../../src/engine/trace.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { example, potestas, potestasJson } from "../cli/support.js";

it.each(["crypt", "river", "cliff", "castle"])("finds every trial of each outcome of %s, in order", async (name) => {
  const { scenario } = loadScenario(example(name));
  const traces = await Promise.all(Array.from({ length: 40 }, (_, trial) => trace(scenario, trial, "monday")));
  const last = new Map<string, number>();
  for (const { outcome, trial } of traces) {
    expect(await findTrial(scenario, { outcome, after: last.get(outcome), seed: "monday" })).toBe(trial);
    last.set(outcome, trial);
  }
});

it("needs a trial or an outcome", async () => {
  await expect(findTrial(loadScenario(example("cliff")).scenario, {})).rejects.toThrow(
    "--trial or --outcome is required",
  );
});

it("narrates a trial by its outcome, which comes first, and says when there is none", async () => {
  const words = ["trace", example("cliff"), "--outcome"];
  const { trial } = await potestasJson([...words, "loss"]);
  const [next, none, unknown] = await Promise.all([
    potestas([...words, "Loss", "--after", `${trial}`]),
    potestas([...words, "loss", "--set", "difficulty=-50"]),
    potestas([...words, "caught"]),
  ]);
  const [heading, outcome] = next.stdout.split("\n");
  expect(Number(/trial (\d+)/.exec(heading)?.[1])).toBeGreaterThan(trial);
  expect(outcome).toContain("Outcome: a loss");
  expect([none.status, unknown.status]).toEqual([2, 2]);
  expect(none.stderr).toContain("None of trials 0 to 999,999");
  expect(unknown.stderr).toContain("win, loss");
});
