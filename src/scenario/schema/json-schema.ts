import * as z from "zod";
import { rosterFile } from "./members.js";
import { policyFile } from "./policies.js";
import { rulesetFile } from "./ruleset.js";
import { scenarioFile } from "./scenarios.js";

/** The JSON Schema of scenario, roster, ruleset and policy files, for editors. It describes their tidy spelling. */
export function scenarioJsonSchema(): Record<string, unknown> {
  const anyFile = z.union([...scenarioFile.options, rosterFile, rulesetFile, policyFile]);
  return { title: "Potestas scenario", ...z.toJSONSchema(anyFile, { io: "input", target: "draft-7", reused: "ref" }) };
}
