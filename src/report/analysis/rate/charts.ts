import { isOutlier, type RatedCreature } from "../../../analysis/rate/creatures.js";
import { rankName } from "../../../analysis/rate/ranks.js";
import type { RateResult } from "../../../analysis/rate/rate.js";
import { HEAD_COUNTS } from "../../../analysis/rate/referee.js";
import { barChart } from "../../charts/bars.js";
import { heatmap } from "../../charts/heatmap.js";
import { COLORS } from "../../charts/theme.js";
import type { Chart } from "../../document.js";
import { signedTenths, strongestFirst, tenths, winPoints } from "./words.js";

/** A longer bestiary is drawn in parts, so that every row keeps its name and figures. */
const ROWS_IN_A_CHART = 40;
/** Past this many, only the tables have every creature. */
const MOST_CHARTED = 3 * ROWS_IN_A_CHART;

const SERIES = [
  { verdict: "fits", label: "Not an outlier", color: COLORS.grey },
  { verdict: "too strong", label: "Too strong", color: COLORS.vermilion },
  { verdict: "too weak", label: "Too weak", color: COLORS.blue },
];

interface Part {
  creatures: RatedCreature[];
  /** To follow a chart's id and title. */
  id: string;
  title: string;
}

/** The creatures that the charts show, strongest first. Of too many, it is those furthest from their ranks. */
export function chartedParts(result: RateResult): Part[] {
  const oddest = result.creatures.toSorted((a, b) => Math.abs(b.offset ?? 0) - Math.abs(a.offset ?? 0));
  const kept = new Set(oddest.slice(0, MOST_CHARTED));
  const charted = strongestFirst(result).filter((creature) => kept.has(creature));
  const parts = Math.ceil(charted.length / ROWS_IN_A_CHART);
  const rows = Math.ceil(charted.length / parts);
  return Array.from({ length: parts }, (_, part) => ({
    creatures: charted.slice(part * rows, (part + 1) * rows),
    id: parts > 1 ? `-${part + 1}` : "",
    title: parts > 1 ? `, part ${part + 1} of ${parts}` : "",
  }));
}

const leftOut = ({ creatures }: RateResult): string =>
  creatures.length > MOST_CHARTED ? ` Only the ${MOST_CHARTED} creatures furthest from their ranks are drawn.` : "";

export function strengthCharts(result: RateResult): Chart[] {
  const ends = result.creatures.flatMap(({ strength, offset }) => [strength ?? 0, (strength ?? 0) - (offset ?? 0)]);
  const domain: [number, number] = [Math.floor(Math.min(0, ...ends)), Math.ceil(Math.max(1, ...ends))];
  return chartedParts(result).map(({ creatures, id, title }) => ({
    type: "chart",
    id: `strength${id}`,
    title: `Strength${title}`,
    description: `The creatures, strongest first. A notch marks the strength that its rank suggests.${leftOut(result)}`,
    spec: barChart({
      bars: creatures.map((creature) => {
        const { name, strength, offset, verdict } = creature;
        return {
          label: `${name}, ${rankName(creature)}`,
          text: isOutlier(creature) ? `${tenths(strength)} (${signedTenths(offset)})` : tenths(strength),
          value: strength ?? 0,
          ...(verdict !== "not rated" && { marker: (strength ?? 0) - (offset ?? 0) }),
        };
      }),
      axis: { title: "Skill of a plain typical heroic creature that is as hard to beat", domain },
      legend: {
        series: SERIES,
        seriesOf: creatures.map(({ verdict }) =>
          Math.max(
            SERIES.findIndex((series) => series.verdict === verdict),
            0,
          ),
        ),
      },
    }),
  }));
}

export function matrixCharts(result: RateResult, partySize: number): Chart[] {
  const ofSize = result.fights.filter((fight) => fight.partySize === partySize);
  const fightsOf = Map.groupBy(ofSize, ({ creature }) => creature);
  const sampled = ofSize.filter(({ method }) => method === "sample");
  const widest = sampled.reduce((most, { low, high }) => Math.max(most, high - low), 0);
  const within = (Math.ceil(widest * 500) / 10).toFixed(1);
  const doubt = widest > 0 ? ` Sampled figures are within ${within} points, 19 times in 20.` : "";
  return chartedParts(result).map(({ creatures, id, title }) => ({
    type: "chart",
    id: `party-of-${partySize}${id}`,
    title: `A party of ${partySize}${title}`,
    description: `How often a party of ${partySize} wins. Fair fights are outlined.${doubt}${leftOut(result)}`,
    spec: heatmap({
      columns: { title: "Head count", labels: HEAD_COUNTS.map(String) },
      rows: { title: "", labels: creatures.map(({ name }) => name) },
      cells: creatures.flatMap(({ name }, row) =>
        (fightsOf.get(name) ?? []).map(({ winRate, band }, column) => ({
          column,
          row,
          value: winRate,
          text: winPoints(winRate, result.bands),
          ...(band === "fair" && { outline: "solid" as const }),
        })),
      ),
      legend: { title: "Win, %", format: "percent" },
    }),
  }));
}

export function heroCharts({ heroes }: RateResult): Chart[] {
  const bars = heroes
    .flatMap(({ name, worth }) =>
      worth === null ? [] : { label: name, value: worth, text: signedTenths(worth * 100) },
    )
    .sort((a, b) => b.value - a.value)
    .map((bar) => ({ ...bar, color: bar.value < 0 ? COLORS.vermilion : COLORS.blue }));
  if (bars.length === 0 || bars.length > ROWS_IN_A_CHART) return [];
  const description = "What a party gains by having each hero in place of one of the others.";
  const spec = barChart({ bars, axis: { title: "Points of win rate", format: "points" } });
  return [{ type: "chart", id: "heroes", title: "Each hero's worth", description, spec }];
}
