// How much of the win rate rests on the way that the party plays.
import type { PolicyRate } from "../../analysis/policy-range.js";
import { isBuiltIn } from "../../analysis/scenes.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import type { Rate } from "../../stats/result.js";
import { barChart } from "../charts/bars.js";
import { type Chart, type DataTable, table } from "../document.js";
import { formatRate, formatRateRange } from "../numbers.js";
import { RATE_AXIS, rateBar } from "./outcomes.js";

export type PolicyRange = readonly PolicyRate[];

function partyPlaysBuiltIn({ party, policies }: ChallengeScenario, name: string): boolean {
  return (
    policies.some((policy) => policy.name === name && isBuiltIn(policy)) && party.every(({ policy }) => policy === name)
  );
}

/** From worst to best. The run's own rate is always among them, in place of any rougher figure for the same play. */
export function rangeWithOwn(scenario: ChallengeScenario, win: Rate, builtIn: PolicyRange): PolicyRange {
  const same = builtIn.find(({ policy }) => partyPlaysBuiltIn(scenario, policy));
  const own = { policy: same?.policy ?? "as in this run", win };
  return [...builtIn.filter((one) => one !== same), own].sort((a, b) => a.win.rate - b.win.rate);
}

export function rangeSentence(range: PolicyRange): string {
  const isClear = range.some((worse) => range.some((better) => worse.win.high < better.win.low));
  if (!isClear) return "The policies tried make no clear difference to the party's win rate.";
  const [worst, best] = [range[0], range[range.length - 1]].map(({ policy, win }) => `${formatRate(win)} (${policy})`);
  return `Under the policies tried, the party wins from ${worst} to ${best}.`;
}

export function policyRangeChart(range: PolicyRange): Chart {
  return {
    type: "chart",
    id: "policy-range",
    title: "If the party played differently",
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
