// How the parts of a rating read.
import { type Bands, bandOf } from "../../../analysis/rate/bands.js";
import { isOutlier, type RatedCreature } from "../../../analysis/rate/creatures.js";
import { rankName } from "../../../analysis/rate/ranks.js";
import type { RateResult } from "../../../analysis/rate/rate.js";
import { NO_FIGURE } from "../../document.js";
import { formatTypedShare } from "../../numbers.js";
import { pointsOf } from "../words.js";

export const toTenths = (figure: number): number => Math.round(figure * 10) / 10 + 0;

export const tenths = (figure: number | null): string => (figure === null ? NO_FIGURE : toTenths(figure).toFixed(1));

export const signedTenths = (figure: number | null): string =>
  figure !== null && toTenths(figure) > 0 ? `+${tenths(figure)}` : tenths(figure);

/** The furthest from its rank first. */
export function outliersOf({ creatures }: RateResult): RatedCreature[] {
  return creatures.filter(isOutlier).sort((a, b) => Math.abs(b.offset ?? 0) - Math.abs(a.offset ?? 0));
}

export function strongestFirst({ creatures }: RateResult): RatedCreature[] {
  return creatures.toSorted((a, b) => (b.strength ?? -Number.MAX_VALUE) - (a.strength ?? -Number.MAX_VALUE));
}

/** "major heroic", or "minor heroic (still -2.6)" if it would be an outlier there too. */
export function suggestion({ suggestedRank }: RatedCreature, outlier: number): string {
  if (!suggestedRank) return "none is better";
  const { offset } = suggestedRank;
  return rankName(suggestedRank) + (Math.abs(offset) < outlier ? "" : ` (still ${signedTenths(offset)})`);
}

/** "1 to 3, 5". A spreadsheet would take "1-3" for a date. */
export function countsText(counts: readonly number[], link = " to "): string {
  const runs = counts.filter((count) => !counts.includes(count - 1));
  const endOf = (count: number): number => (counts.includes(count + 1) ? endOf(count + 1) : count);
  return runs.map((start) => (endOf(start) > start ? `${start}${link}${endOf(start)}` : start)).join(", ");
}

/** In whole points, which never round up into a better band. A sample cannot show that anything is certain. */
export function winPoints(winRate: number, bands: Bands): string {
  const rounded = Math.round(winRate * 100) / 100;
  const shown = bandOf(rounded, bands) === bandOf(winRate, bands) ? winRate : Math.floor(winRate * 100) / 100;
  return pointsOf(Math.min(Math.max(shown, 0.001), 0.999));
}

export function bandsText({ bands }: RateResult): string {
  const [easy, fair, hard] = [bands.easy, bands.fair, bands.hard].map(formatTypedShare);
  return `A fight is easy if the party wins at least ${easy} of the time, fair from ${fair}, hard from ${hard}, and otherwise deadly.`;
}
