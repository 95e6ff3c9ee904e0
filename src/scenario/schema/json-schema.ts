import * as z from "zod";
import { houseRule } from "./house.js";
import { rosterFile } from "./members.js";
import { policyFile } from "./policies.js";
import { rulesetFile } from "./ruleset.js";
import { scenarioFile } from "./scenarios.js";

/** The JSON Schema of scenario, roster, ruleset and policy files, for editors. It describes their tidy spelling. */
export function scenarioJsonSchema(): Record<string, unknown> {
  const anyFile = z.union([...scenarioFile.options, rosterFile, rulesetFile, policyFile]);
  const schema = z.toJSONSchema(anyFile, {
    io: "input",
    target: "draft-7",
    reused: "ref",
    override({ zodSchema, jsonSchema }) {
      // This is how a file drops a house rule that an earlier one has.
      if (zodSchema === houseRule) Object.assign(jsonSchema, { type: ["object", "null"] });
    },
  });
  return { title: "Potestas scenario", ...schema };
}
