import { groupedBy } from "../../analysis/groups.js";
import { OUTCOMES, type Outcome } from "../../rules/setups.js";
import type { Result } from "../../stats/result.js";
import { barChart, stackedBars } from "../charts/bars.js";
import { COLORS } from "../charts/theme.js";
import { type Chart, list, NO_FIGURE, paragraph, type Report, section, table } from "../document.js";
import { formatMean, formatRate, formatRateRange, plural } from "../numbers.js";
import { capitalised, listed } from "../text.js";
import { hasNoTrials, headline } from "./headline.js";
import { outcomeSeries, RATE_AXIS, ratesOf } from "./outcomes.js";
import { provenance } from "./report.js";

export interface Comparison {
  /** `file` tells apart scenarios of the same name. */
  runs: readonly { result: Result; file?: string }[];
  command?: string;
}

interface Entry {
  label: string;
  result: Result;
}

/** "80.7% win", "23.0% clean". */
function leadingFigure({ result }: Entry): string {
  const [[outcome, rate]] = ratesOf(result);
  return `${formatRate(rate)} ${outcome}`;
}

function conclusion(entries: readonly Entry[]): string {
  if (entries.length === 0) return "No trial finished, so there is nothing to compare.";
  const rateOf = ({ result }: Entry) => ratesOf(result)[0][1];
  const sorted = entries.toSorted((a, b) => rateOf(a).rate - rateOf(b).rate);
  const [hardest, easiest] = [sorted[0], sorted[sorted.length - 1]];
  if (rateOf(hardest).high >= rateOf(easiest).low)
    return `No scenario is clearly easier than another: “${easiest.label}” comes to ${leadingFigure(easiest)}.`;
  return `The odds run from ${leadingFigure(hardest)} in “${hardest.label}” to ${leadingFigure(easiest)} in “${easiest.label}”.`;
}

/** Stealth has outcomes of its own, so it has a chart of its own. */
function endingsChart(
  id: string,
  title: string,
  outcomes: readonly Outcome[],
  entries: readonly Entry[],
): Chart | undefined {
  if (entries.length === 0) return undefined;
  const stacks = entries.map((entry) => ({
    label: entry.label,
    text: leadingFigure(entry),
    values: ratesOf(entry.result).map(([, { rate }]) => rate),
  }));
  const series = outcomes.map(outcomeSeries);
  return {
    type: "chart",
    id,
    title,
    description: "Each bar is all of one scenario's trials, split by outcome.",
    spec: stackedBars({ stacks, series, axis: RATE_AXIS }),
    table: table(
      ["Scenario", ...series.map(({ label }) => label)],
      entries.map(({ label, result }) => {
        const rates = ratesOf(result);
        return [label, ...outcomes.map((_, at) => (rates[at] ? formatRate(rates[at][1]) : NO_FIGURE))];
      }),
    ),
  };
}

function lengthsChart(entries: readonly Entry[]): Chart | undefined {
  const bars = entries.flatMap(({ label, result }) => {
    if (result.kind !== "challenge" && result.kind !== "adventure") return [];
    const { mean, low, high } = result.rounds;
    return [{ label, value: mean, low, high, text: formatMean(result.rounds), color: COLORS.green }];
  });
  if (bars.length < 2) return undefined;
  const description = "Mean rounds, whatever the outcome.";
  return { type: "chart", id: "rounds", title: "How long they take", description, spec: barChart({ bars, axis: {} }) };
}

/** Several files' results side by side. They may be of different kinds. */
export function comparisonReport({ runs, command }: Comparison): Report {
  const namesakes = new Set(
    groupedBy(runs, ({ result }) => result.name)
      .filter(({ length }) => length > 1)
      .flat(),
  );
  const all = runs.map((run, at) => ({
    label: namesakes.has(run) ? `${run.result.name} (${run.file ?? at + 1})` : run.result.name,
    ...run,
  }));
  const entries = all.filter(({ result }) => !hasNoTrials(result));
  const interrupted = all.filter(({ result }) => result.partial).map(({ label }) => label);
  const methods = [...new Set(runs.map(({ result }) => provenance(result)))];
  const overview = table(
    ["Scenario", "Win, or clean", "95% interval", "Mean rounds"],
    entries.map(({ label, result }) => {
      const [[, rate]] = ratesOf(result);
      return [
        label,
        formatRate(rate),
        formatRateRange(rate),
        "rounds" in result ? formatMean(result.rounds) : NO_FIGURE,
      ];
    }),
  );
  return {
    title: `${plural(runs.length, "scenario")} compared`,
    subtitle: methods.length === 1 ? capitalised(methods[0]) : "Each by its own method or number of trials",
    headline: conclusion(entries),
    opening:
      interrupted.length > 0
        ? [paragraph(`Partial result: the run was interrupted during ${listed(interrupted)}.`, "warning")]
        : [],
    summary: [overview],
    sections: [
      section(
        "Outcomes",
        endingsChart(
          "outcomes",
          "How they end",
          OUTCOMES.challenge,
          entries.filter(({ result }) => result.kind !== "stealth"),
        ),
        endingsChart(
          "stealth-outcomes",
          "How the stealth attempts end",
          OUTCOMES.stealth,
          entries.filter(({ result }) => result.kind === "stealth"),
        ),
        lengthsChart(entries),
      ),
      section("Side by side", overview),
      section("Each in a sentence", list(all.map(({ label, result }) => `${label}. ${headline(result)}`))),
    ],
    command,
    data: runs.map(({ result }) => result),
    csv: [
      {
        id: "outcomes",
        columns: ["scenario", "kind", "method", "trials", "outcome", "rate", "low", "high", "meanRounds"],
        rows: entries.flatMap(({ label, result }) =>
          ratesOf(result).map(([outcome, { rate, low, high }]) => [
            label,
            result.kind,
            result.method,
            result.trials,
            outcome,
            rate,
            low,
            high,
            "rounds" in result ? result.rounds.mean : null,
          ]),
        ),
      },
    ],
  };
}
