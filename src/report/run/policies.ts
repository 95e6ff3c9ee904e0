import { groupedBy } from "../../analysis/groups.js";
import { labelsByName, policiesOn, policyLabel } from "../../analysis/policy-labels.js";
import { isBuiltIn } from "../../analysis/scenes.js";
import { BUILT_IN_POLICIES } from "../../policy/built-in.js";
import type { Policy } from "../../policy/script.js";
import { SIDES } from "../../rules/member.js";
import type { ChallengeScenario, Scenario } from "../../scenario/scenario.js";
import { neverFired, type RuleFigures } from "../../stats/result.js";
import { type Block, type Cell, type DataTable, list, table } from "../document.js";
import { formatAverage, formatCount, formatShare } from "../numbers.js";
import { listed } from "../text.js";
import { groupName } from "./members.js";
import { MOST_ROWS } from "./parts.js";

const MOST_NAMES = 6;

/** "Policies: the party plays greedy, and the opponents play random." */
export function policiesSentence(scenario: ChallengeScenario): string {
  const [party, opponents] = SIDES.map((side) =>
    listed(
      policiesOn(scenario, side).map(({ label }) => label),
      MOST_NAMES,
    ),
  );
  return `Policies: the party plays ${party}, and the opponents play ${opponents}.`;
}

function descriptionOf(policy: Policy): string | undefined {
  if (!("script" in policy)) return "A policy written in code.";
  // A changed copy of a built-in policy still carries words that may no longer be true of it.
  const isInherited = policy.script.description === BUILT_IN_POLICIES.get(policy.name)?.description;
  return isInherited && !isBuiltIn(policy) ? undefined : policy.script.description;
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
    const description = descriptionOf(policy);
    return `${policyLabel(policy)}, followed by ${listed(followers, MOST_NAMES)}. ${description ?? ""}`.trim();
  });
  return list(items);
}

/** Nothing where each policy has a single rule that always fires. */
export function firingBlocks(scenario: Scenario, rules: readonly RuleFigures[], trials: number): Block[] {
  if (rules.every(({ share, implicit }) => share === 1 && !implicit)) return [];
  const labels = labelsByName(scenario);
  const timesText = (count: number): string => (trials > 0 ? formatCount(count) : formatAverage(count, 0));
  const rows = rules.map((figures): Cell[] => [
    labels.get(figures.policy) ?? figures.policy,
    figures.implicit ? { text: figures.rule, tone: "muted" } : figures.rule,
    formatShare(figures.share, trials),
    neverFired(figures) ? { text: "0", tone: "warning" } : timesText(figures.count),
  ]);
  return [
    table(
      ["Policy", "Rule", "Share of its turns", trials > 0 ? "Times" : "Times a trial"],
      rows,
      "How often each rule fired",
    ),
  ];
}

export function firingData(rules: readonly RuleFigures[]): DataTable {
  return {
    id: "policy-rules",
    columns: ["policy", "rule", "count", "share"],
    rows: rules.map(({ policy, rule, count, share }) => [policy, rule, count, share]),
  };
}
