import { OUTCOMES, type Outcome } from "../../rules/setups.js";
import { sum } from "../../stats/endings.js";
import type { Result, StealthResult } from "../../stats/result.js";
import { lineChart } from "../charts/lines.js";
import { COLORS } from "../charts/theme.js";
import { type Chart, type DataTable, type Figures, table } from "../document.js";
import { formatAverage, formatCount, formatMean, formatMeanRange, formatShare, plural } from "../numbers.js";
import { capitalised, listed } from "../text.js";
import { binsOf, type Distribution, distributionData, histogram, totalsOf } from "./histogram.js";
import { outcomeSeries, RATE_AXIS } from "./outcomes.js";

type TimedResult = Exclude<Result, StealthResult>;

/** An exact solution gives almost every outcome some chance. One this slight earns no place in a legend. */
const INVISIBLE = 1e-9;

const unitOf = ({ kind }: TimedResult): string => (kind === "check" ? "attempt" : "round");

function distributions({ kind, rounds }: TimedResult): (Distribution & { outcome: Outcome; mean: number })[] {
  return OUTCOMES[kind].flatMap((outcome) => {
    const { mean = null, shares = [] } = rounds.byOutcome[outcome] ?? {};
    return mean !== null && sum(shares) > INVISIBLE ? [{ ...outcomeSeries(outcome), outcome, mean, shares }] : [];
  });
}

/** Timeouts all fall at the limit, which may be far past everything else. */
const decidedIn = (result: TimedResult): number[] =>
  totalsOf(distributions(result).filter(({ outcome }) => outcome !== "timeout"));

export function roundsFigure(result: TimedResult): Figures["items"][number] {
  const { rounds } = result;
  const note = result.method === "exact" ? "exact" : `likely ${formatMeanRange(rounds)}`;
  return { label: `Mean ${unitOf(result)}s`, value: formatMean(rounds), note };
}

/** "Rounds: 5.39 on average. At least half end within 5 rounds, 95% within 7 and 99% within 8." */
export function lengthSentence(result: TimedResult): string {
  const { p50, p95, p99 } = result.rounds.quantiles;
  const unit = unitOf(result);
  // A trial that is cut off at the round limit has not ended, though the mean and the quantiles count it.
  const cutOff = result.kind === "challenge" ? result.outcomes.timeout.rate : 0;
  const reached = [
    { rounds: p50, share: 0.5, words: "half" },
    { rounds: p95, share: 0.95, words: "95%" },
    { rounds: p99, share: 0.99, words: "99%" },
  ].filter(({ share }) => share <= 1 - cutOff);
  const bounds = [...new Map(reached.map(({ rounds, words }) => [rounds, words]))].map(([rounds, words], at) =>
    at === 0 ? `At least ${words} end within ${plural(rounds, unit)}` : `${words} within ${formatCount(rounds)}`,
  );
  const caveat = reached.length < 3 ? ", with timeouts counted at the round limit" : "";
  const mean = `${capitalised(unit)}s: ${formatMean(result.rounds)} on average${caveat}.`;
  return bounds.length > 0 ? `${mean} ${listed(bounds)}.` : mean;
}

export function roundsChart(result: TimedResult): Chart {
  const series = distributions(result);
  const unit = unitOf(result);
  const means = series.map(({ outcome, mean, shares }) => {
    const text = formatAverage(mean, sum(shares) * result.trials, result.rounds.standardDeviation);
    return `${text} for a ${outcome}`;
  });
  return histogram({
    id: "rounds",
    title: `${capitalised(unit)}s by outcome`,
    description: `The mean is ${listed(means)}.`,
    across: result.kind === "adventure" ? "Rounds, all challenges together" : `${capitalised(unit)}s`,
    up: "Share of trials",
    series,
    trials: result.trials,
    focus: decidedIn(result),
  });
}

export function decidedChart(result: TimedResult): Chart {
  const decided = decidedIn(result);
  const wins = result.rounds.byOutcome.win?.shares ?? [];
  const unit = unitOf(result);
  const ends = binsOf(decided).flatMap(({ to, label }, at) => (at > 0 && label.endsWith("+") ? [] : [to]));
  const first = decided.findIndex(Boolean);
  const marks = first < 0 ? [0, result.rounds.quantiles.p99] : [...(first > 0 ? [first - 1] : []), ...ends];
  const byThen = (shares: readonly number[]) => marks.map((x) => ({ x, y: Math.min(sum(shares.slice(0, x + 1)), 1) }));
  const lines = [
    { label: "Decided", color: COLORS.grey, points: byThen(decided) },
    { label: "Won", color: COLORS.blue, points: byThen(wins) },
  ];
  return {
    type: "chart",
    id: "decided",
    title: `Decided by each ${unit}`,
    description: `The share of all trials that are over by the end of each ${unit}, and the share already won.`,
    spec: lineChart({
      lines,
      x: { title: capitalised(unit), format: "integer" },
      y: { ...RATE_AXIS, title: "Share of trials" },
    }),
    table: table(
      [capitalised(unit), "Decided", "Won"],
      marks.map((mark, at) => [
        formatCount(mark),
        ...lines.map(({ points }) => formatShare(points[at].y, result.trials)),
      ]),
    ),
  };
}

export function roundsData({ kind, rounds }: TimedResult): DataTable {
  const lists = OUTCOMES[kind].map((outcome) => [outcome, rounds.byOutcome[outcome]?.shares ?? []]);
  return distributionData("rounds", "rounds", Object.fromEntries(lists));
}
