import { describe, expect, it } from "vitest";
import { weights } from "../../src/analysis/weights/weights.js";
import { simulate } from "../../src/engine/simulate.js";
import { BUILT_IN_POLICIES } from "../../src/policy/built-in.js";
import { weightsReport } from "../../src/report/analysis/weights/report.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { scenarioFromObject } from "../../src/scenario/source.js";
import { caseOf, fight, fighter } from "./support.js";

const names = (rows) => rows.map(({ member, skill }) => `${member} ${skill}`);

describe("weights", () => {
  it("finds a point worth a twentieth in a check, to either side, and a helper's a tenth of that", async () => {
    const source = scenarioFromObject({
      kind: "check",
      skill: "climb",
      difficulty: { against: "grease" },
      helpers: ["Bo"],
      party: [{ name: "Ann", skills: { climb: 2, sing: 9 } }, { name: "Bo" }, { name: "Cy", skills: { climb: 8 } }],
      opponents: [{ name: "Wall", skills: { grease: 3 } }],
    });
    const result = await weights(source);
    expect(names(result.weights)).toEqual(["Ann climb", "Wall grease", "Bo climb"]);
    expect(result.weights.map(({ change }) => Number(change.difference.toFixed(12)))).toEqual([0.05, -0.05, 0.005]);
    expect(names(result.unused)).toEqual(["Ann sing", "Cy climb"]);
    expect(weightsReport(result).headline).toContain("climb for Ann (+5.0 points)");
  });

  it("moves a 2d10 roll of 55% up by 9 points for Sneak and down by 10 for Perception", async () => {
    const result = await weights(caseOf("purse"));
    expect(result.weights.map(({ skill, change }) => [skill, Number(change.difference.toFixed(12))])).toEqual([
      ["perception", -0.1],
      ["sneak", 0.09],
    ]);
  });

  it("gives each weight as --set would, for whole groups and for skills that are not on the sheet", async () => {
    const source = caseOf("crypt");
    const result = await weights(source);
    expect(result.weights.find(({ member, skill }) => member === "Guard" && skill === "focus")).toMatchObject({
      count: 2,
      score: 0,
    });
    for (const { side, member, skill, score, outcomes } of result.weights) {
      const { scenario } = source.with({ [`${side}.${member}.skills.${skill}`]: score + 1 });
      expect(outcomes.win.rate).toBeCloseTo(
        (await simulate(scenario, { method: "exact", inDetail: false })).outcomes.win.rate,
        12,
      );
    }
    const sizes = result.weights.map(({ change }) => Math.abs(change.difference));
    expect(sizes.every((size, index) => index === 0 || size <= sizes[index - 1] + 1e-10)).toBe(true);
  }, 30_000);

  it.each([...BUILT_IN_POLICIES.keys()])("leaves out no skill that matters when a side plays %s", async (policy) => {
    const source = caseOf("crypt", { "policy.party": policy, successes: 12, failures: 6 });
    const tried = names((await weights(source, { method: "sample", trials: 1 })).weights);
    const skills = "melee aim persuade acting intimidate evade endure focus insight heal".split(" ");
    const left = ["party", "opponents"].flatMap((side) =>
      source.scenario[side].flatMap(({ group }) =>
        skills
          .filter((skill) => !tried.includes(`${group} ${skill}`))
          .map((skill) => `${side}.${group}.skills.${skill}=30`),
      ),
    );
    const [before, after] = await Promise.all(
      [source, source.with(left)].map(({ scenario }) => simulate(scenario, { trials: 400 })),
    );
    expect(left.length).toBeGreaterThan(0);
    expect([after.outcomes, after.rounds]).toEqual([before.outcomes, before.rounds]);
  });

  it("keeps apart two steps' opponents of one name, and carries a party member's point through every step", async () => {
    const source = loadScenario("scenarios/castle.yaml");
    const options = { method: "sample", trials: 200 };
    const result = await weights(source, options);
    const steps = result.weights.filter(({ member }) => member === "Guard").map(({ step }) => step);
    expect(new Set(steps)).toEqual(new Set(["The courtyard", "The crypt"]));
    for (const [path, member, skill] of [
      ["party.Brenna", "Brenna", "melee"],
      ["steps.The courtyard.opponents.Guard", "Guard", "perception"],
      ["opponents.Castellan", "Castellan", "melee"],
    ]) {
      const weight = result.weights.find((one) => one.member === member && one.skill === skill);
      const { scenario } = source.with({ [`${path}.skills.${skill}`]: weight.score + 1 });
      expect(weight.outcomes).toEqual((await simulate(scenario, options)).outcomes);
    }
  });

  it("marks no skill as real that exact solving shows to do nothing, and ranks noise last", async () => {
    const idle = names((await weights(caseOf("crypt"))).weights.filter(({ change }) => change.difference === 0));
    const sampled = (await weights(caseOf("crypt"), { method: "sample", trials: 1500 })).weights;
    const real = sampled.filter(({ change }) => !change.withinNoise);
    expect(idle.length * real.length).toBeGreaterThan(0);
    expect(names(real).filter((name) => idle.includes(name))).toEqual([]);
    expect(sampled.slice(0, real.length)).toEqual(real);
  });

  it("refuses more skills than the limit", async () => {
    const opponents = Array.from({ length: 400 }, (_, n) => fighter(`Orc no. ${n}`));
    await expect(weights(fight({ opponents }))).rejects.toThrow(/1,206 variants are over the limit of 1,000/);
  });
});
