// How much of a ruleset's effect each house rule accounts for.
import type { Compared, CompareResult } from "../../../analysis/compare/compare.js";
import { MOST_PARTS, type Share } from "../../../analysis/compare/shares.js";
import { grain, keyOutcomes } from "../../../analysis/odds.js";
import { type Change, changeIn, isReal, mostMoved } from "../../../analysis/paired/effects.js";
import type { Kind, Outcome } from "../../../rules/setups.js";
import { sum } from "../../../stats/endings.js";
import { type Block, type Cell, type Chart, type DataTable, NO_FIGURE, paragraph } from "../../document.js";
import { cappedTable } from "../../gate/tables.js";
import { formatDifference } from "../../numbers.js";
import { changeBars, changeCell, changeText } from "../paired.js";
import { figureName } from "../words.js";

/** What the shares leave over is shown from this much of a rate. */
const NOTABLE_REST = 0.001;

/** One scenario under one ruleset. `name` tells it from the others in a report. */
export interface Attributed {
  name: string;
  kind: Kind;
  variant: Compared;
}

export const leadingOutcome = (kind: Kind, variant: Compared): Outcome =>
  mostMoved(kind, variant) ?? keyOutcomes(kind)[0];

interface Row {
  label: string;
  outcome: Outcome;
  change: Change;
  roundsChange?: Change;
}

const nameOf = ({ rule }: Share): string => rule ?? "Other rule changes";

/** The largest share first. */
function rowsOf({ kind, variant }: Attributed): Row[] {
  const outcome = leadingOutcome(kind, variant);
  const size = ({ change }: Row): number => grain(Math.abs(change.difference));
  return (variant.shares ?? [])
    .map((share) => {
      const change = share.outcomeChanges[outcome] as Change;
      return { label: nameOf(share), outcome, change, roundsChange: share.roundsChange };
    })
    .sort((a, b) => size(b) - size(a));
}

/** " Armour accounts for the most (+12.10 points)." Empty unless it is clearly ahead of the next. */
export function leadingShareSentence(attributed: Attributed): string {
  const [first, second] = rowsOf(attributed);
  if (!second || !isReal(first.change)) return "";
  const reachOf = ({ change }: Row): number => (change.high - change.low) / 2;
  const lead = Math.abs(first.change.difference) - Math.abs(second.change.difference);
  if (grain(lead - reachOf(first) - reachOf(second)) <= 0) return "";
  return ` The largest share is that of “${first.label}” (${changeText(first.change)} points).`;
}

function cellsOf(attributed: Attributed): Cell[][] {
  const { kind, variant } = attributed;
  const rows = rowsOf(attributed);
  const cells = rows.map(({ label, outcome, change, roundsChange }): Cell[] => [
    change.withinNoise && change.difference !== 0 ? { text: `${label} (noise)`, tone: "muted" } : label,
    changeCell(change, outcome),
    roundsChange ? changeText(roundsChange, 1) : NO_FIGURE,
  ]);
  const whole = changeIn(variant, leadingOutcome(kind, variant));
  const rest = whole.difference - sum(rows.map(({ change }) => change.difference));
  const text = formatDifference(rest, whole, 100);
  if (Math.abs(rest) < NOTABLE_REST || Number(text) === 0) return cells;
  return [...cells, [{ text: "Their effect on each other", tone: "muted" }, text, ""]];
}

/** `heading` says what their names are. */
export function shareBlocks(all: readonly Attributed[], heading: string, most: number): Block[] {
  const rows = all
    .filter(({ variant }) => variant.shares?.length)
    .flatMap((one) => cellsOf(one).map((cells, place) => [place === 0 ? one.name : "", ...cells]));
  const key =
    "What each house rule accounts for. Each figure is the average of the rule's effect alone and its effect on top of the others.";
  const tooMany = `Over ${MOST_PARTS} house rules change, so they were not tried one by one.`;
  return [
    ...(rows.length > 0
      ? [paragraph(key), ...cappedTable([heading, "House rule", "Change", "Rounds"], rows, most)]
      : []),
    ...(all.some(({ variant }) => variant.shares === null) ? [paragraph(tooMany, "muted")] : []),
  ];
}

/** Undefined unless there are shares to set side by side. */
export function shareChart(attributed: Attributed, id: string): Chart | undefined {
  const rows = rowsOf(attributed);
  if (rows.length < 2) return undefined;
  return {
    type: "chart",
    id,
    title: attributed.name,
    description: `Each house rule's share of the change in the ${figureName(rows[0].outcome)}.`,
    spec: changeBars(rows),
  };
}

export function sharesCsv(results: readonly (CompareResult & { file?: string })[]): DataTable[] {
  const rows = results.flatMap(({ file, name, variants }) =>
    variants.flatMap(({ label, shares }) =>
      (shares ?? []).flatMap((share) =>
        Object.entries({ ...share.outcomeChanges, rounds: share.roundsChange }).flatMap(([figure, change]) =>
          change ? [[label, file ?? name, nameOf(share), figure, change.difference, change.low, change.high]] : [],
        ),
      ),
    ),
  );
  const columns = ["ruleset", "scenario", "rule", "figure", "change", "changeLow", "changeHigh"];
  return rows.length > 0 ? [{ id: "house-rules", columns, rows }] : [];
}
