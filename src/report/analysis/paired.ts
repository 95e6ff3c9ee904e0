// What the reports of `compare`, `weights` and `readings` share: changes as words, table cells, bars and CSV.

import { keyOutcomes, type Odds, rateOf } from "../../analysis/odds.js";
import type { Alteration } from "../../analysis/paired/alterations.js";
import { type Change, changeIn, type Effect, isReal } from "../../analysis/paired/effects.js";
import type { PairedResult } from "../../analysis/paired/paired.js";
import { OUTCOMES, type Outcome } from "../../rules/setups.js";
import { barChart } from "../charts/bars.js";
import { COLORS } from "../charts/theme.js";
import { type Block, type Cell, type Chart, type DataTable, paragraph } from "../document.js";
import { formatCount, formatDifference, formatDifferenceRange, formatRate, plural } from "../numbers.js";
import { capitalised } from "../text.js";
import { figureName, roundsName } from "./words.js";

type Paired = PairedResult<string>;

const POINTS = 100;
const MARGIN = 1.05;
const DIRECTIONS = [
  { label: "Helps the party", color: COLORS.blue },
  { label: "Hurts the party", color: COLORS.vermilion },
  { label: "Within noise", color: COLORS.grey },
];

export function subtitleOf({ kind, method, trials, seed }: Paired): string {
  const how = `${plural(trials, "trial")} each on the same luck, seed ${seed}`;
  return `${capitalised(kind)}, ${method === "exact" ? "solved exactly" : how}`;
}

/** "the win rate from 80.69% to 97.05%". */
export function movement({ reference }: Paired, effect: Effect, outcome: Outcome): string {
  const [from, to] = [reference, effect].map((odds) => formatRate(rateOf(odds, outcome)));
  return `the ${figureName(outcome)} from ${from} to ${to}`;
}

/** "+16.36". Only no change at all reads as a bare 0. */
export function changeText(change: Change, scale = POINTS): string {
  return change.difference === 0 ? "0" : formatDifference(change.difference, change, scale);
}

/** "+16.36 points", with its interval if it has one. */
export function pointsText(change: Change): string {
  const range = change.low === change.high ? "" : `, 95% interval ${formatDifferenceRange(change, POINTS)}`;
  return `${changeText(change)} points${range}`;
}

export function helpsParty(change: Change, outcome: Outcome): boolean {
  return change.difference > 0 !== (outcome === "caught");
}

export function changeCell(change: Change, outcome: Outcome): Cell {
  return { text: changeText(change), tone: isReal(change) ? (helpsParty(change, outcome) ? "good" : "bad") : "muted" };
}

function isNoise({ kind }: Paired, effect: Effect): boolean {
  return keyOutcomes(kind).every((outcome) => changeIn(effect, outcome).withinNoise);
}

/** The headings of `effectCells`. */
export function effectColumns({ kind, method, reference }: Paired): string[] {
  const interval = method === "sample" ? ["95% interval"] : [];
  const outcomes = keyOutcomes(kind).flatMap((outcome) => [capitalised(outcome), "Change", ...interval]);
  return [...outcomes, ...(reference.rounds ? [capitalised(roundsName(kind))] : [])];
}

/** Each key outcome's rate and its change in points, then the change in rounds. */
export function effectCells({ kind, method }: Paired, effect: Effect): Cell[] {
  const outcomes = keyOutcomes(kind).flatMap((outcome): Cell[] => {
    const change = changeIn(effect, outcome);
    const cells = [formatRate(rateOf(effect, outcome)), changeCell(change, outcome)];
    return method === "exact" ? cells : [...cells, { text: formatDifferenceRange(change, POINTS), tone: "muted" }];
  });
  return [...outcomes, ...roundsCells(effect)];
}

/** A row's name, with the mark for noise. */
export function marked(result: Paired, name: string, effect: Effect): Cell {
  return isNoise(result, effect) ? { text: `${name} (noise)`, tone: "muted" } : name;
}

function roundsCells({ roundsChange: change }: Effect): Cell[] {
  if (!change) return [];
  const text = changeText(change, 1);
  return [isReal(change) ? text : { text, tone: "muted" }];
}

/** How to read a table of `effectCells`. */
export function tableKey(result: Paired, effects: readonly Effect[]): Block {
  const rounds = `; ${capitalised(roundsName(result.kind))} is the change in the mean`;
  const units = `Change is in percentage points${result.reference.rounds ? rounds : ""}.`;
  const allowing = effects.length > 1 ? `, given that ${formatCount(effects.length)} were tried` : "";
  const noise = ` A change marked as noise could be luck${allowing}. More trials may show a small one.`;
  return paragraph(effects.some((effect) => isNoise(result, effect)) ? units + noise : units, "muted");
}

/** Bars either way from 0, coloured by whom they help, on an axis that would hold all of `scale`. */
export function changeBars(
  rows: readonly { label: string; outcome: Outcome; change: Change }[],
  scale: readonly Change[] = rows.map(({ change }) => change),
): Chart["spec"] {
  const bars = rows.map(({ label, change }) => {
    const { difference: value, low, high } = change;
    return { label, text: changeText(change), value, low, high };
  });
  const legend = {
    series: DIRECTIONS.slice(0, rows.some(({ change }) => change.withinNoise) ? 3 : 2),
    seriesOf: rows.map(({ change, outcome }) => (change.withinNoise ? 2 : helpsParty(change, outcome) ? 0 : 1)),
  };
  const ends = scale.flatMap(({ low, high }) => [low, high]);
  const [least, most] = [Math.min(0, ...ends), Math.max(0, ...ends)];
  const domain: [number, number] = least === most ? [-0.01, 0.01] : [least * MARGIN, most * MARGIN];
  return barChart({ bars, legend, axis: { title: "Percentage points", format: "points", domain } });
}

/** A chart of the change in each key outcome, on an axis that would hold all of `scale`. */
export function changeCharts(
  { kind, method, reference }: Paired,
  rows: readonly (Effect & { label: string })[],
  { id, title }: Pick<Chart, "id" | "title">,
  scale: readonly Effect[] = rows,
): Chart[] {
  const outcomes = rows.length === 0 ? [] : keyOutcomes(kind);
  return outcomes.map((outcome) => {
    const changes = rows.map((row) => changeIn(row, outcome));
    const from = `The change in the ${figureName(outcome)}, from ${formatRate(rateOf(reference, outcome))}.`;
    const noise = changes.some(({ withinNoise, low, high }) => withinNoise && low * high > 0)
      ? " Among this many, a line must clear 0 by some way to count."
      : "";
    return {
      type: "chart",
      id: outcomes.length > 1 ? `${id}-${outcome}` : id,
      title: outcomes.length > 1 ? `${title}: ${outcome}` : title,
      description: method === "exact" ? from : `${from} Each line is a 95% interval.${noise}`,
      spec: changeBars(
        rows.map(({ label }, index) => ({ label, outcome, change: changes[index] })),
        scale.map((effect) => changeIn(effect, outcome)),
      ),
    };
  });
}

/** A table of numbers or a list of names is shown whole, as "1/2/3". A member or an attack is not. */
export function valueText(value: unknown): string {
  if (value === null) return "none";
  if (typeof value !== "object") return String(value);
  const parts = Object.values(value);
  if (
    parts.length > 0 &&
    parts.every((part) => typeof part !== "object") &&
    (Array.isArray(value) || !("name" in value))
  )
    return parts.join("/");
  return Array.isArray(value) ? `a list of ${parts.length}` : "present";
}

export function alterationText({ path, before, after }: Alteration): string {
  const [was, is] = [before, after].map(valueText);
  if (before === null && is === "present") return `${path} added`;
  return after === null && was === "present" ? `${path} removed` : `${path} ${was} → ${is}`;
}

type Row = DataTable["rows"][number];

/** The reference and then each variant, led by the columns that name it. */
export function effectsCsv(result: Paired, naming: string[], referenceNames: Row, rows: [Row, Effect][]): DataTable {
  const outcomes: readonly Outcome[] = OUTCOMES[result.kind];
  const figures = [...outcomes, ...(result.reference.rounds ? ["rounds"] : [])];
  const parts = ["", "Change", "ChangeLow", "ChangeHigh", "WithinNoise"];
  const cells = (value: number, change?: Change): Row => [
    value,
    change?.difference,
    change?.low,
    change?.high,
    change?.withinNoise,
  ];
  const rowOf = (names: Row, odds: Odds & Partial<Effect>): Row => [
    ...names,
    result.method,
    result.trials,
    ...outcomes.flatMap((outcome) => cells(rateOf(odds, outcome).rate, odds.outcomeChanges?.[outcome])),
    ...(odds.rounds ? cells(odds.rounds.mean, odds.roundsChange) : []),
  ];
  return {
    id: result.analysis,
    columns: [...naming, "method", "trials", ...figures.flatMap((figure) => parts.map((part) => figure + part))],
    rows: [rowOf(referenceNames, result.reference), ...rows.map(([names, effect]) => rowOf(names, effect))],
  };
}
