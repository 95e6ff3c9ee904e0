import { type Kind, OUTCOMES, type Outcome } from "../../rules/setups.js";
import type { Rate, Result } from "../../stats/result.js";
import { type Bar, barChart } from "../charts/bars.js";
import type { Axis, Series } from "../charts/parts.js";
import { OUTCOME_COLORS } from "../charts/theme.js";
import { type Chart, type DataTable, type Figures, type Table, table } from "../document.js";
import { formatCount, formatRate, formatRateRange } from "../numbers.js";
import { capitalised } from "../text.js";

export const RATE_AXIS: Axis = { format: "percent", domain: [0, 1] };

const MEANINGS: Record<Kind, string> = {
  challenge: "In a draw both sides are beaten in the same round. A timeout reaches the round limit.",
  stealth: "Clean: never noticed. Covered: noticed, but every cover held. Risky: got by on a Risky Success.",
  check: "A win reaches the successes needed before the failures allowed.",
  adventure: "The ending that the party's path through the steps led to.",
};

export const outcomeSeries = (outcome: Outcome): Series => ({
  label: capitalised(outcome),
  color: OUTCOME_COLORS[outcome],
});

/** In the kind's own order, the one that a headline speaks of first. */
export function ratesOf({ kind, outcomes }: Result): [Outcome, Rate][] {
  return OUTCOMES[kind].map((outcome) => [outcome, (outcomes as Record<Outcome, Rate>)[outcome]]);
}

export function rateBar(label: string, rate: Rate, color?: string): Bar {
  return { label, value: rate.rate, low: rate.low, high: rate.high, text: formatRate(rate), color };
}

export function rateFigure(label: string, rate: Rate): Figures["items"][number] {
  const range = formatRateRange(rate);
  return { label, value: formatRate(rate), note: rate.low === rate.high ? range : `likely ${range}` };
}

export function outcomesChart(result: Result): Chart {
  const bars = ratesOf(result).map(([outcome, rate]) => rateBar(capitalised(outcome), rate, OUTCOME_COLORS[outcome]));
  return {
    type: "chart",
    id: "outcomes",
    title: "How it ends",
    description: MEANINGS[result.kind],
    spec: barChart({ bars, axis: RATE_AXIS }),
  };
}

export function outcomesTable(result: Result): Table {
  const rows = ratesOf(result).map(([outcome, rate]) => [
    capitalised(outcome),
    formatRate(rate),
    ...(rate.count === undefined ? [] : [formatRateRange(rate), formatCount(rate.count)]),
  ]);
  return table(["Outcome", "Chance", "95% interval", "Trials"].slice(0, rows[0].length), rows);
}

export function outcomesData(result: Result): DataTable {
  return {
    id: "outcomes",
    columns: ["outcome", "count", "rate", "low", "high"],
    rows: ratesOf(result).map(([outcome, { count, rate, low, high }]) => [outcome, count, rate, low, high]),
  };
}
