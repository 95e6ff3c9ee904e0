import { DEFAULT_RULESET, type Ruleset } from "../../rules/ruleset.js";
import { isMap } from "../../scenario/origins.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Files, Overrides } from "../../scenario/source.js";
import { isSame } from "../outline.js";
import { isOfRules, templateRuleset } from "../templates/plan.js";
import { settingTexts } from "../varied.js";
import { whyPassedOver } from "./own-fights.js";

/** Undefined where nothing differs. */
function changesTo(usual: unknown, value: unknown): unknown {
  if (!isMap(usual) || !isMap(value)) return isSame(usual, value) ? undefined : value;
  const changed = Object.entries(value)
    .map(([key, part]) => [key, changesTo(usual[key], part)])
    .filter(([, part]) => part !== undefined);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** A ruleset as a file would hold it: all that differs from the defaults, so that it needs no other file. */
export function writtenRuleset(rules: Ruleset): object {
  return changesTo(DEFAULT_RULESET, rules) ?? {};
}

/** The rules of the designer's challenges if they all agree, and otherwise only what `--rules` and `--set` give. */
export function rulesToFitUnder(scenarios: readonly Scenario[], overrides: Overrides, files: Files): Ruleset {
  if (scenarios.length === 0) return templateRuleset(overrides, files);
  const [first, ...others] = scenarios.filter((scenario) => !whyPassedOver(scenario));
  if (first && others.every(({ rules }) => isSame(rules, first.rules))) return first.rules;
  return templateRuleset({ ...overrides, set: settingTexts(overrides.set ?? []).filter(isOfRules) }, files);
}
