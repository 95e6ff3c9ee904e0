import { sum } from "../../stats/endings.js";
import { stackedColumns } from "../charts/bars.js";
import type { Series } from "../charts/parts.js";
import { type Chart, type DataTable, table } from "../document.js";
import { formatCount, formatShare } from "../numbers.js";

const MOST_BINS = 20;
/** A tail that holds less than this is gathered into one column. */
const TAIL = 0.004;
const ROUND_WIDTHS = [1, 2, 5];

/** `shares[n]` is the share that came to n. */
export type Distribution = Series & { shares: readonly number[] };

interface Bin {
  label: string;
  from: number;
  /** Included. */
  to: number;
}

export function totalsOf(series: readonly Pick<Distribution, "shares">[]): number[] {
  const length = Math.max(...series.map(({ shares }) => shares.length), 0);
  return Array.from({ length }, (_, n) => sum(series.map(({ shares }) => shares[n] ?? 0)));
}

/** The first place by which that part of the whole has been reached. */
export function reaches(shares: readonly number[], part: number): number {
  const wanted = part * sum(shares);
  let reached = 0;
  return shares.findIndex((share) => {
    reached += share;
    return reached >= wanted;
  });
}

/** Columns of one width that show the bulk of `focus` in detail, and hold all of `totals`, so that no share is lost. */
export function binsOf(totals: readonly number[], focus = totals): Bin[] {
  const [first, last] = [totals.findIndex(Boolean), totals.findLastIndex(Boolean)];
  if (first < 0) return [];
  const bulk = focus.some(Boolean) ? focus : totals;
  const [low, high] = [reaches(bulk, TAIL / 4), reaches(bulk, 1 - TAIL)];
  let width = 1;
  for (let step = 1; (high - low) / width > MOST_BINS - 2; step++)
    width = ROUND_WIDTHS[step % 3] * 10 ** Math.floor(step / 3);

  const bins: Bin[] = [];
  for (let end = Math.ceil(low / width) * width; end - width < high; end += width) {
    const [from, to] = [Math.max(end - width + 1, first), Math.min(end, last)];
    bins.push({ label: [...new Set([from, to])].map(formatCount).join("–"), from, to });
  }
  if (bins[0].from > first) bins[0] = { label: `≤${formatCount(bins[0].to)}`, from: first, to: bins[0].to };
  const from = bins[bins.length - 1].to + 1;
  if (from <= last) bins.push({ label: `${formatCount(from)}${from < last ? "+" : ""}`, from, to: last });
  return bins;
}

interface Histogram extends Pick<Chart, "id" | "title" | "description"> {
  /** What is counted along the bottom, and what the shares are of. */
  across: string;
  up: string;
  series: Distribution[];
  /** Behind the shares; 0 if they are exact. */
  trials: number;
  focus?: number[];
}

export function histogram({ across, up, series, trials, focus, ...words }: Histogram): Chart {
  const stacks = binsOf(totalsOf(series), focus).map(({ label, from, to }) => ({
    label,
    values: series.map(({ shares }) => sum(shares.slice(from, to + 1))),
  }));
  return {
    type: "chart",
    ...words,
    spec: stackedColumns({ stacks, series, title: across, axis: { title: up, format: "percent" } }),
    table: table(
      [across, ...series.map(({ label }) => label || up)],
      stacks.map(({ label, values }) => [label, ...values.map((share) => formatShare(share, trials))]),
    ),
  };
}

/** One row for each number that came up, and a column for each list of shares. */
export function distributionData(id: string, across: string, lists: Record<string, readonly number[]>): DataTable {
  const series = Object.values(lists).map((shares) => ({ shares }));
  const rows = totalsOf(series).flatMap((total, n) =>
    total > 0 ? [[n, ...series.map(({ shares }) => shares[n] ?? 0)]] : [],
  );
  return { id, columns: [across, ...Object.keys(lists)], rows };
}
