import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { answersTo } from "../../src/rules/member.js";
import { listFiles } from "../../src/scenario/disk.js";
import { InputError } from "../../src/scenario/problems.js";
import { memoryFiles, openFile, scenarioFromObject } from "../../src/scenario/source.js";
import { runs } from "../support/runs.js";

const paths = listFiles(["scenarios"]).filter((path) => path.endsWith(".yaml"));
const texts = Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
const files = memoryFiles(texts);
const settings = runs(150);

/** Every value in the data, with its path. */
const partsOf = (value, path = []) => [
  { path, value },
  ...(typeof value === "object" && value
    ? Object.entries(value).flatMap(([key, part]) => partsOf(part, [...path, key]))
    : []),
];
const samples = paths
  .map((path) => ({ path, data: parse(texts[path], { merge: true }) }))
  .filter(({ data }) => data.party);
const parts = samples.flatMap(({ data }) => partsOf(data));
const key = fc.constantFrom(...new Set(parts.flatMap(({ path }) => path)), "__proto__", "constructor", "");
const value = fc.oneof(
  fc.constantFrom(...parts.map((part) => part.value), null, "", [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);
const spot = fc
  .constantFrom(...samples)
  .chain((sample) => fc.constantFrom(...partsOf(sample.data).slice(1)).map(({ path }) => ({ sample, at: path })));

function expectSound(scenario) {
  expect(partsOf(scenario).filter(({ value }) => value === undefined || Number.isNaN(value))).toEqual([]);
  for (const scene of scenario.steps?.map((step) => step.scene) ?? [scenario]) {
    const everyone = [...scene.party, ...scene.opponents];
    expect(scene.party.length).toBeGreaterThan(0);
    expect(new Set(everyone.map(({ name }) => name)).size).toBe(everyone.length);
    const named = [
      ...(scene.helpers ?? []),
      ...(scene.stages ?? []).flatMap(({ approaches }) => approaches.flatMap(({ observers }) => observers)),
      ...everyone.flatMap(({ attacks }) =>
        attacks.flatMap((attack) => attack.modifiersAgainst.map(({ target }) => target)),
      ),
    ];
    for (const name of named) expect(everyone.some((member) => answersTo(member, name))).toBe(true);
    for (const { policy } of scene.policies ? everyone : [])
      expect(scene.policies.map(({ name }) => name)).toContain(policy);
  }
}

/** Runs the property, and makes sure that it met both verdicts. */
async function acceptsOrRefusesCleanly(arbitrary, openIt) {
  const verdicts = new Set();
  await fc.assert(
    fc.property(arbitrary, (input) => {
      try {
        const source = openIt(input);
        if (source) expectSound(source.scenario);
        verdicts.add("accepted");
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.problems.length).toBeGreaterThan(0);
        for (const problem of error.problems) expect(problem.file).toBeTruthy();
        expect(error.message).not.toMatch(/undefined|\[object /);
        verdicts.add("refused");
      }
    }),
    settings,
  );
  expect(verdicts.size).toBe(2);
}

it("accepts or cleanly refuses files with text cut out and typed in", () => {
  const typed = fc.oneof(
    fc.constantFrom(..."\n\t :-,[]{}&*!|>'\"#%?", "<<: ", "---\n", "? "),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(5000)), fc.nat(12), typed), { minLength: 1, maxLength: 3 });
  return acceptsOrRefusesCleanly(fc.tuple(fc.constantFrom(...paths), edits), ([path, changes]) => {
    const text = changes.reduce(
      (old, [at, cut, added]) => old.slice(0, at % old.length) + added + old.slice((at % old.length) + cut),
      texts[path],
    );
    return openFile(path, memoryFiles({ ...texts, [path]: text })).source;
  });
});

it("accepts or cleanly refuses scenarios with a value replaced, removed or added", () =>
  acceptsOrRefusesCleanly(
    fc.tuple(spot, fc.option(key), fc.option(value, { nil: undefined })),
    ([{ sample, at }, added, part]) => {
      const data = structuredClone(sample.data);
      const holder = at.slice(0, -1).reduce((outer, inner) => outer[inner], data);
      const changed = added === null || Array.isArray(holder) ? at.at(-1) : added;
      Object.defineProperty(holder, changed, { value: part, enumerable: true });
      return scenarioFromObject(data, { path: sample.path, files });
    },
  ));

it("accepts or cleanly refuses any override", () => {
  const sources = new Map(samples.map(({ path }) => [path, openFile(path, files).source]));
  return acceptsOrRefusesCleanly(
    fc.tuple(spot, fc.array(key, { maxLength: 1 }), value),
    ([{ sample, at }, more, part]) => sources.get(sample.path).with({ [[...at, ...more].join(".")]: part }),
  );
});
