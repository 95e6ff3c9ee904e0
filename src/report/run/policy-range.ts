// How much of the win rate rests on the way that each side plays.
import { type PolicyRate, playsBuiltIn } from "../../analysis/policy-range.js";
import { WAYS_TO_PLAY } from "../../policy/built-in.js";
import { SIDES, type SideName } from "../../rules/member.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import type { Rate } from "../../stats/result.js";
import { barChart } from "../charts/bars.js";
import { type Chart, type DataTable, table } from "../document.js";
import { formatRate, formatRateRange } from "../numbers.js";
import { RATE_AXIS, rateBar } from "./outcomes.js";

export type PolicyRange = readonly PolicyRate[];

const AS_PLAYED = "as in this run";
const OTHERS = { party: "The opponents play", opponents: "The party plays" };

/** For each side that was varied, from the lowest win rate to the highest, with the run's own among them. */
export function rangeWithOwn(scenario: ChallengeScenario, win: Rate, others: PolicyRange): PolicyRange {
  return sidesOf(others).flatMap(({ side, rates }) => {
    const policy = WAYS_TO_PLAY.find((name) => playsBuiltIn(scenario, side, name)) ?? AS_PLAYED;
    return [...rates, { side, policy, win }].sort((a, b) => a.win.rate - b.win.rate);
  });
}

function sidesOf(range: PolicyRange): { side: SideName; rates: PolicyRate[] }[] {
  return SIDES.map((side) => ({ side, rates: range.filter((one) => one.side === side) })).filter(
    ({ rates }) => rates.length > 0,
  );
}

function sideSentence(side: SideName, rates: PolicyRange): string {
  const isClear = rates.some((worse) => rates.some((better) => worse.win.high < better.win.low));
  if (!isClear) return `The ${rates.length} policies tried for the ${side} make no clear difference.`;
  const [worst, best] = [rates[0], rates[rates.length - 1]].map(({ policy, win }) => `${formatRate(win)} (${policy})`);
  return `Under the policies tried for the ${side}, the win rate runs from ${worst} to ${best}.`;
}

export function rangeSentences(range: PolicyRange): string[] {
  return sidesOf(range).map(({ side, rates }) => sideSentence(side, rates));
}

export function policyRangeCharts(range: PolicyRange): Chart[] {
  return sidesOf(range).map(({ side, rates }) => {
    const lines = rates.some(({ win }) => win.low < win.high) ? " The thin line on a bar is its 95% interval." : "";
    return {
      type: "chart",
      id: side === "party" ? "policy-range" : "policy-range-opponents",
      title: `If the ${side} played differently`,
      description: `${sideSentence(side, rates)} ${OTHERS[side]} as before.${lines}`,
      spec: barChart({
        bars: rates.map(({ policy, win }) => rateBar(policy, win)),
        axis: { ...RATE_AXIS, title: "The party's win rate" },
      }),
      table: table(
        ["Policy", "Win rate", "95% interval"],
        rates.map(({ policy, win }) => [policy, formatRate(win), formatRateRange(win)]),
      ),
    };
  });
}

export function policyRangeData(range: PolicyRange): DataTable {
  return {
    id: "policy-range",
    columns: ["policy", "rate", "low", "high", "side"],
    rows: range.map(({ side, policy, win }) => [policy, win.rate, win.low, win.high, side]),
  };
}
