// Before and after: a bar for each figure as it is now, with a notch where the baseline had it.
import type { ScenarioCheck } from "../../analysis/gate/judge.js";
import { type Compared, tolerancesMoved, type Verdict } from "../../analysis/gate/verdicts.js";
import { barChart } from "../charts/bars.js";
import { COLORS } from "../charts/theme.js";
import type { Chart } from "../document.js";
import { capitalised } from "../text.js";
import { isRate, valueText } from "./words.js";

const MOST_BARS = 20;

const SERIES: { verdict: Verdict; label: string; color: string }[] = [
  { verdict: "fail", label: "Moved", color: COLORS.vermilion },
  { verdict: "undecided", label: "Undecided", color: COLORS.amber },
  { verdict: "pass", label: "Within tolerance", color: COLORS.blue },
];

interface Row {
  label: string;
  check: Compared;
}

const rankOf = ({ check }: Row): number => SERIES.findIndex(({ verdict }) => verdict === check.verdict);

function chartOf(id: "rates" | "rounds", title: string, all: Row[]): Chart[] {
  if (all.length === 0) return [];
  const rows = all
    .toSorted((a, b) => rankOf(a) - rankOf(b) || tolerancesMoved(b.check) - tolerancesMoved(a.check))
    .slice(0, MOST_BARS);
  const series = SERIES.filter((_, rank) => rows.some((row) => rankOf(row) === rank));
  const bars = rows.map(({ label, check: { figure, before, after } }) => ({
    label,
    text: `${valueText(figure, before)} → ${valueText(figure, after)}`,
    ...after,
    marker: before.value,
  }));
  const spec = barChart({
    bars,
    axis: id === "rates" ? { format: "percent", domain: [0, 1] } : { title: "Rounds" },
    legend: { series, seriesOf: rows.map((row) => series.indexOf(SERIES[rankOf(row)])) },
  });
  const selection = all.length > rows.length ? ` These are the ${rows.length} that moved most, of ${all.length}.` : "";
  return [
    { type: "chart", id, title, description: `The bar is now, and the notch is the baseline.${selection}`, spec },
  ];
}

/** One rate for each scenario, which is its first unless only another is in doubt, and its mean rounds. */
export function beforeAndAfter(scenarios: readonly ScenarioCheck[]): Chart[] {
  const [rates, rounds]: Row[][] = [[], []];
  for (const { name, figures } of scenarios) {
    const compared = figures.filter((check) => check.against === "baseline");
    const ofRates = compared.filter(({ figure }) => isRate(figure));
    const [rate] = SERIES.flatMap(({ verdict }) => ofRates.filter((check) => check.verdict === verdict));
    if (rate) rates.push({ label: `${capitalised(rate.figure.replace("Rate", ""))}: ${name}`, check: rate });
    for (const check of compared) if (!isRate(check.figure)) rounds.push({ label: name, check });
  }
  return [...chartOf("rates", "Outcome rates", rates), ...chartOf("rounds", "Mean rounds", rounds)];
}
