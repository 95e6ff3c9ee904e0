import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { simulate } from "../../src/engine/simulate.js";
import { BUILT_IN_POLICIES } from "../../src/policy/built-in.js";
import * as script from "../../src/policy/script.js";
import { TERMS } from "../../src/policy/terms.js";
import { ROOT, scenarioOf } from "../support/scenarios.js";

const page = readFileSync(`${ROOT}docs/policies.md`, "utf8");
const crypt = parse(readFileSync(`${ROOT}test/cases/crypt.yaml`, "utf8"));
const examples = (language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, text]) => text);

describe("the manual of policies", () => {
  it("has every built-in policy, and every word of the language", () => {
    const words = [...BUILT_IN_POLICIES.keys(), ...TERMS.keys(), ...Object.values(script).filter(Array.isArray).flat()];
    expect(words.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
  });

  it.each(examples("yaml").map((text) => parse(text)))(
    "has an example for $policy whose every rule fires",
    async (example) => {
      const { policyRules } = await simulate(scenarioOf({ ...crypt, ...example }), { trials: 1000 });
      const own = policyRules.filter(({ policy }) => policy in example.policies);
      expect(own.length).toBeGreaterThan(1);
      expect(own.filter(({ count }) => count === 0)).toEqual([]);
    },
  );

  it("has a custom policy that plays", async () => {
    const customPolicies = { grudge: `data:text/javascript,${encodeURIComponent(examples("js")[0])}` };
    const { members } = await simulate(scenarioOf({ ...crypt, policy: "grudge" }, { customPolicies }), { trials: 100 });
    expect(members[0].dealt).toBeGreaterThan(0);
  });
});
