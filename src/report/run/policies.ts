import { groupedBy } from "../../analysis/groups.js";
import { SIDES } from "../../rules/member.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { neverFired, type RuleFigures } from "../../stats/result.js";
import { type Block, type Cell, type DataTable, list, paragraph, table } from "../document.js";
import { formatCount, formatShare } from "../numbers.js";
import { listed } from "../text.js";
import { groupName } from "./members.js";
import { MOST_ROWS } from "./parts.js";

const MOST_NAMES = 6;

/** "Policies: the party plays greedy, and the opponents play random." */
export function policiesSentence(scenario: ChallengeScenario): string {
  const [party, opponents] = SIDES.map((side) =>
    listed([...new Set(scenario[side].map(({ policy }) => policy))], MOST_NAMES),
  );
  return `Policies: the party plays ${party}, and the opponents play ${opponents}.`;
}

/** Each policy, who follows it, and what it does. */
export function policiesList(scenario: ChallengeScenario): Block {
  const items = scenario.policies.slice(0, MOST_ROWS).map((policy) => {
    const followers = SIDES.flatMap((side) => {
      const members = scenario[side].filter((member) => member.policy === policy.name);
      return members.length === scenario[side].length
        ? [`the ${side}`]
        : groupedBy(members, ({ group }) => group).map(groupName);
    });
    const description = "script" in policy ? policy.script.description : "A policy written in code.";
    return `${policy.name}, followed by ${listed(followers, MOST_NAMES)}. ${description ?? ""}`.trim();
  });
  return list(items);
}

export function neverFiredWarning(rules: readonly RuleFigures[]): Block[] {
  const idle = rules.filter(neverFired).map(({ policy, rule }) => `“${rule}” in ${policy}`);
  return idle.length > 0 ? [paragraph(`Never fired: ${listed(idle, MOST_NAMES)}.`, "warning")] : [];
}

/** Nothing where each policy has a single rule that always fires. */
export function firingBlocks(rules: readonly RuleFigures[], trials: number): Block[] {
  if (rules.every(({ share, implicit }) => share === 1 && !implicit)) return [];
  const rows = rules.map((figures): Cell[] => [
    figures.policy,
    figures.implicit ? { text: figures.rule, tone: "muted" } : figures.rule,
    formatShare(figures.share, trials),
    neverFired(figures) ? { text: "0", tone: "warning" } : formatCount(figures.count),
  ]);
  return [
    table(["Policy", "Rule", "Share of its turns", "Times"], rows, "How often each rule fired"),
    ...neverFiredWarning(rules),
  ];
}

export function firingData(rules: readonly RuleFigures[]): DataTable {
  return {
    id: "policy-rules",
    columns: ["policy", "rule", "count", "share"],
    rows: rules.map(({ policy, rule, count, share }) => [policy, rule, count, share]),
  };
}
