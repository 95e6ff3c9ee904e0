import { SIDES } from "../../rules/member.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import type { Rate, RuleFigures } from "../../stats/result.js";
import { barChart } from "../charts/bars.js";
import { type Block, type Cell, type Chart, type DataTable, list, paragraph, table } from "../document.js";
import { formatCount, formatRate, formatRateRange, formatShare } from "../numbers.js";
import { listed } from "../text.js";
import { groupName } from "./members.js";
import { RATE_AXIS, rateBar } from "./outcomes.js";
import { groupedBy, MOST_ROWS } from "./parts.js";

/** The win rate with the party under each of some built-in policies, from careless to sharp. */
export type PolicyRange = readonly { policy: string; win: Rate }[];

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

export function rangeSentence(range: PolicyRange): string {
  const sorted = range.toSorted((a, b) => a.win.rate - b.win.rate);
  const [worst, best] = [sorted[0], sorted[sorted.length - 1]];
  if (worst.win.high >= best.win.low)
    return "The built-in policies tried make no clear difference to the party's win rate.";
  return `Depending on its policy, the party wins from ${formatRate(worst.win)} (${worst.policy}) to ${formatRate(best.win)} (${best.policy}).`;
}

export function policyRangeChart(range: PolicyRange): Chart {
  return {
    type: "chart",
    id: "policy-range",
    title: "From careless to sharp play",
    description: `${rangeSentence(range)} The opponents play as before. The thin line on a bar is its 95% interval.`,
    spec: barChart({
      bars: range.map(({ policy, win }) => rateBar(policy, win)),
      axis: { ...RATE_AXIS, title: "Win rate" },
    }),
    table: table(
      ["Policy", "Win rate", "95% interval"],
      range.map(({ policy, win }) => [policy, formatRate(win), formatRateRange(win)]),
    ),
  };
}

export function policyRangeData(range: PolicyRange): DataTable {
  return {
    id: "policy-range",
    columns: ["policy", "rate", "low", "high"],
    rows: range.map(({ policy, win }) => [policy, win.rate, win.low, win.high]),
  };
}

const neverFired = ({ count, implicit }: RuleFigures): boolean => count === 0 && !implicit;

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
