import { groupedBy } from "../analysis/groups.js";
import type { IdleRule, MayHaveIdleRules } from "../analysis/idle-rules.js";
import { type Block, paragraph } from "./document.js";
import { listed } from "./text.js";

const MOST_RULES = 6;
const MOST_FILES = 3;

/** "Never fired: “Flee” in cautious (rule 1 always applies first)." Undefined where there is none. */
export function idleRulesText(rules: readonly IdleRule[]): string | undefined {
  if (rules.length === 0) return undefined;
  const names = rules.map(({ policy, rule, reason }) => {
    const name = policy === undefined ? `the house rule “${rule}”` : `“${rule}” in ${policy}`;
    return reason ? `${name} (${reason})` : name;
  });
  return `${rules.every(({ reason }) => reason) ? "Can never fire" : "Never fired"}: ${listed(names, MOST_RULES)}.`;
}

export function idleRulesWarning(rules: readonly IdleRule[] = []): Block[] {
  const text = idleRulesText(rules);
  return text ? [paragraph(text, "warning")] : [];
}

/** For a suite. Files that share a policy share its warning. */
export function idleRulesByFile(scenarios: readonly (MayHaveIdleRules & { file: string })[]): Block[] {
  const warnings = scenarios.flatMap(({ file, idleRules = [] }) => {
    const text = idleRulesText(idleRules);
    return text ? { file, text } : [];
  });
  return groupedBy(warnings, ({ text }) => text).map((alike) => {
    const files = alike.map(({ file }) => file);
    return paragraph(`${listed(files, MOST_FILES)}: ${alike[0].text}`, "warning");
  });
}
