// What tuning the counts and solving for a path say alike: the target, the ranking, and how far to trust them.

import type { Measured } from "../../../analysis/grid/odds.js";
import { rateOf } from "../../../analysis/odds.js";
import type { Shortlist } from "../../../analysis/tune/search.js";
import type { Ranked, Target, Verdict } from "../../../analysis/tune/target.js";
import { type Kind, OUTCOMES } from "../../../rules/setups.js";
import { type Block, type Cell, paragraph, type Table, table } from "../../document.js";
import { formatMean, formatRate, formatTypedShare, plural } from "../../numbers.js";
import { capitalised } from "../../text.js";
import { areExact, winCells, winColumns, winText } from "../grid.js";
import { figureName, roughly, roundsName, spanOf } from "../words.js";

type Judged = Measured & Verdict;
type Listed<Found> = Shortlist<Found> & { kind: Kind; grid: Found[] };

const MOST_SHOWN = 8;
const TIMEOUTS_WORTH_A_WARNING = 0.01;

/** "a win rate of 65% to 75% in 4 to 6 rounds". */
export function targetText({ winRate: { min, max }, rounds }: Target, kind: Kind): string {
  const wins = `a ${figureName(OUTCOMES[kind][0])} of ${spanOf([min, max], formatTypedShare)}`;
  return rounds ? `${wins} in ${lengthText(rounds)} ${roundsName(kind)}` : wins;
}

/** "4 to 6", or "at most 6". */
export function lengthText(rounds: Target["rounds"]): string {
  const { min = null, max = null } = rounds ?? {};
  if (min === null) return max === null ? "any number of" : `at most ${max}`;
  return max === null ? `at least ${min}` : `${min} to ${max}`;
}

/** "68.87% in 4.43 rounds". */
export function oddsText(odds: Measured, kind: Kind): string {
  return kind === "stealth" ? winText(odds) : `${winText(odds)} in ${formatMean(odds.rounds)} ${roundsName(kind)}`;
}

export function bestOf<Found>({ recommendations, nearest }: Shortlist<Found>): Ranked<Found> {
  return recommendations[0] ?? nearest[0];
}

function verdictCell(cell: Judged, { winRate, rounds }: Target): Cell {
  const doubt = cell.certain ? "" : " (within noise)";
  if (cell.meetsTarget) return { text: `yes${doubt}`, tone: cell.certain ? "good" : "warning" };
  const faults = [
    cell.winRate < winRate.min && "too hard",
    cell.winRate > winRate.max && "too easy",
    cell.meanRounds < (rounds?.min ?? 0) && "too short",
    cell.meanRounds > (rounds?.max ?? Infinity) && "too long",
  ];
  return { text: `no: ${faults.filter(Boolean).join(", ")}${doubt}`, tone: cell.certain ? "bad" : "warning" };
}

/** The best few, and under them the rows to compare them with. */
export function rankingOf<Found extends Judged, Other extends Judged>(
  { kind, target, recommendations, nearest }: Listed<Found>,
  column: string,
  nameOf: (cell: Found | Other) => string,
  references: [label: string, cell: Other][],
): Block[] {
  const ranked = [...recommendations, ...nearest].slice(0, MOST_SHOWN);
  const isExact = areExact([...ranked, ...references.map(([, cell]) => cell)]);
  const length = kind === "stealth" ? [] : [capitalised(roundsName(kind))];
  const row = (label: string, cell: Found | Other): Cell[] => [
    label,
    nameOf(cell),
    ...winCells(cell, isExact),
    ...length.map(() => formatMean(cell.rounds)),
    verdictCell(cell, target),
  ];
  const isTied = (place: number): boolean => ranked[place].tiedWithPrevious || !!ranked[place + 1]?.tiedWithPrevious;
  const ranking: Table = table(
    [recommendations.length > 0 ? "Rank" : "Nearest", column, ...winColumns(kind, isExact), ...length, "On target"],
    [
      ...ranked.map((cell, place) => row(`${place + 1}${isTied(place) ? "=" : ""}`, cell)),
      ...references.map(([label, cell]) => row(label, cell)),
    ],
  );
  const notes = [
    recommendations.length > 1 &&
      `The nearest to ${formatTypedShare(target.winRate.aim)} comes first${length.length > 0 && !target.rounds ? ", however long or short it is" : ""}.`,
    recommendations.length > MOST_SHOWN && `In all, ${recommendations.length} meet the target.`,
    ranked.some(({ tiedWithPrevious }) => tiedWithPrevious) &&
      "Sampling noise could swap neighbours marked =. More trials may part them.",
  ].filter(Boolean);
  return [ranking, ...(notes.length > 0 ? [paragraph(notes.join(" "), "muted")] : [])];
}

export function warningsOf<Found extends Judged>(result: Listed<Found>): Block[] {
  const { recommendations, grid } = result;
  const best = bestOf(result);
  const doubtful = grid.filter(({ certain }) => !certain).length;
  const timeouts = best.outcomes.timeout && rateOf(best, "timeout");
  const warnings = [
    recommendations.length === 0 &&
      doubtful > 0 &&
      `Sampling noise could hide a match in ${plural(doubtful, "cell")}. More trials would settle it.`,
    recommendations.length > 0 &&
      !best.certain &&
      "The first choice is within sampling noise of the target's edge. More trials would settle it.",
    recommendations[1]?.tiedWithPrevious && "The first two choices are too close for these trials to rank.",
    timeouts &&
      timeouts.rate >= TIMEOUTS_WORTH_A_WARNING &&
      `With that, ${formatRate(timeouts)} of challenges reach the round limit undecided.`,
  ];
  return warnings.flatMap((text) => (text ? paragraph(text, "warning") : []));
}

/** What the grid can do, for when none of it will serve. */
export function reachOf<Found extends Judged>({ kind, grid, target }: Listed<Found>): string {
  const { winRate, rounds } = target;
  const rates = grid.map((cell) => cell.winRate);
  const right = grid.filter((cell) => cell.winRate >= winRate.min && cell.winRate <= winRate.max);
  if (rounds && right.length > 0) {
    const lengths = spanOf(
      right.map((cell) => cell.meanRounds),
      (mean) => mean.toFixed(1),
    );
    return `Those with the right win rate last ${lengths} ${roundsName(kind)}.`;
  }
  const isStraddled = rates.some((rate) => rate < winRate.min) && rates.some((rate) => rate > winRate.max);
  const figure = figureName(OUTCOMES[kind][0]);
  return isStraddled
    ? `The ${figure} jumps over the target from one step to the next.`
    : `The ${figure} only reaches ${spanOf(rates, roughly)}.`;
}

/** For the CSV: a cell's place among the recommendations, from 1. */
export function rankFinder<Found>(
  { recommendations }: Shortlist<Found>,
  key: (cell: Found) => string,
): (cell: Found) => number | undefined {
  const ranks = new Map(recommendations.map((cell, place) => [key(cell), place + 1]));
  return (cell) => ranks.get(key(cell));
}
