import type { Outcome } from "../../rules/setups.js";
import type { Findings } from "../findings.js";
import type { Library } from "../library.js";
import { isDamaged, placeOf } from "../origins.js";
import type { Expectations, Scenario } from "../scenario.js";
import type { WrittenExpect } from "../schema/intent.js";
import type { WrittenRules } from "../schema/ruleset.js";
import type { WrittenScenario } from "../schema/scenarios.js";
import { resolveAdventure } from "./adventure.js";
import { Context } from "./context.js";
import { checkHouseRules } from "./house-cast.js";
import { companyOf } from "./members.js";
import { BUILT_IN_BOOK } from "./policies.js";
import { rostersOf } from "./rosters.js";
import { resolveRules } from "./rules.js";
import { resolveScene } from "./scene.js";
import { requireSide, type Table } from "./table.js";

/** A scenario as written and overridden, before its defaults are filled in and its references followed. */
export interface Draft {
  written: WrittenScenario;
  /** Laid over the scenario's own `rules`, in order. */
  ruleOverrides: WrittenRules[];
  defaultName: string;
  customPolicies: Record<string, string>;
}

/** Throws an InputError with every problem found, those found earlier included. */
export function resolve({ written, ruleOverrides, defaultName, customPolicies }: Draft, library: Library): Scenario {
  const context = new Context(library, resolveRules([written.rules, ...ruleOverrides], library), customPolicies);
  const rosters = rostersOf(written, library);
  const party = companyOf(written, "party", rosters, [], context);
  requireSide(written, "party", party, context);
  const table: Table = {
    name: written.name ?? defaultName,
    description: written.description,
    party,
    opponents: companyOf(written, "opponents", rosters, [party], context),
    usualPolicies: [],
    book: BUILT_IN_BOOK,
  };
  const scenario =
    written.kind === "adventure"
      ? resolveAdventure(written, table, rosters, context)
      : resolveScene(written, table, context);
  if (written.expect) scenario.expect = expectationsOf(written.expect, library.findings);
  if (written.tolerance) scenario.tolerance = written.tolerance;
  checkHouseRules(scenario, library.findings);
  context.finish();
  library.findings.throwIfAny();
  return scenario;
}

function expectationsOf(written: WrittenExpect, findings: Findings): Expectations {
  const expectations: Expectations = { outcomes: {} };
  for (const [key, { min = null, max = null } = {}] of Object.entries(written)) {
    const at = placeOf(written, key);
    if (min === null && max === null && !isDamaged(written, key)) {
      findings.add(at, `\`${key}\` is not a range`, "Write low..high, [low, high], or a map with `min` or `max`");
    } else if (min !== null && max !== null && min > max) {
      findings.add(at, `\`${key}\` runs from high to low`, "Put the lower end first");
    }
    if (key === "meanRounds" || key === "medianRounds") expectations[key] = { min, max };
    else expectations.outcomes[key.replace(/Rate$/, "") as Outcome] = { min, max };
  }
  return expectations;
}
