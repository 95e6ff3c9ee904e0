import { mean } from "simple-statistics";
import type { Compared, CompareResult } from "../../../analysis/compare/compare.js";
import { groupedBy } from "../../../analysis/groups.js";
import { grain, rateOf } from "../../../analysis/odds.js";
import { isReal } from "../../../analysis/paired/effects.js";
import { SIDES, type SideName } from "../../../rules/member.js";
import { type Chart, paragraph, type Report, section, type Table, table } from "../../document.js";
import { formatRate } from "../../numbers.js";
import { type Matrix, rateHeatmap, roundsHeatmap } from "../grid.js";
import { effectCells, effectColumns, marked, tableKey } from "../paired.js";
import { roughly } from "../words.js";

const winRateOf = (cell: Compared): number => rateOf(cell, "win").rate;

/** Eight names do not fit across a terminal. */
const COLUMNS_IN_A_TABLE = 4;

/** A side's policies, from the one that serves it worst on average to the one that serves it best. */
function rankingFor(side: SideName, cells: readonly Compared[]): { name: string; average: number }[] {
  return groupedBy(cells, ({ policies }) => policies?.[side] as string)
    .map((own) => ({ name: own[0].policies?.[side] as string, average: mean(own.map(winRateOf)) }))
    .sort((a, b) => (grain(a.average) - grain(b.average)) * (side === "party" ? 1 : -1));
}

function matricesOf({ variants }: CompareResult): { wins: Chart; rounds: Chart; winTables: Table[] } {
  const [ours, theirs] = SIDES.map((side) => rankingFor(side, variants));
  const at = (party: string, opponents: string): Compared =>
    variants.find(({ policies }) => policies?.party === party && policies.opponents === opponents) as Compared;
  const rows = ours.map((party) => theirs.map((opponents) => at(party.name, opponents.name)));
  const header = [...theirs.map(({ name }) => name), "Average"];
  const body = [
    ...ours.map(({ name, average }, row) => ({ name, rates: [...rows[row].map(winRateOf), average] })),
    { name: "Average", rates: [...theirs.map(({ average }) => average), mean(variants.map(winRateOf))] },
  ];
  const part = (from: number, to: number | undefined, caption: string): Table =>
    table(
      ["Party", ...header.slice(from, to)],
      body.map(({ name, rates }) => [name, ...rates.slice(from, to).map(roughly)]),
      caption,
    );
  const matrix: Matrix = {
    columns: { title: "The opponents play", labels: theirs.map(({ name }) => name) },
    rows: { title: "The party plays", labels: ours.map(({ name }) => name) },
    cells: rows.flatMap((cells, row) => cells.map((odds, column) => ({ row, column, odds }))),
  };
  const [often, long] = ["How often the party wins", "How long it lasts on average"].map(
    (what) => `${what}, for each pair of policies.`,
  );
  return {
    wins: rateHeatmap({ id: "win-rate", title: "Win rate", description: often }, matrix),
    rounds: roundsHeatmap({ id: "rounds", title: "Mean rounds", description: long }, matrix),
    winTables: [
      part(0, COLUMNS_IN_A_TABLE, "Win rate, with the party's policy down the side and the opponents' across"),
      part(COLUMNS_IN_A_TABLE, undefined, "Continued"),
    ],
  };
}

/** `sorted` runs from the lowest win rate to the highest. Sharing their luck can part two whose intervals overlap. */
function policiesMatter(sorted: readonly Compared[]): boolean {
  const [lowest, highest] = [sorted[0], sorted[sorted.length - 1]].map((cell) => rateOf(cell, "win"));
  if (grain(lowest.rate) === grain(highest.rate)) return false;
  return lowest.high < highest.low || sorted.some(({ change }) => isReal(change));
}

export function crossReport(result: CompareResult): Pick<Report, "title" | "headline" | "summary" | "sections"> {
  const { reference, variants } = result;
  const { wins, rounds, winTables } = matricesOf(result);
  const sorted = variants.toSorted((a, b) => winRateOf(a) - winRateOf(b));
  const [worst, best] = [sorted[0], sorted[sorted.length - 1]].map(
    (cell) => `${formatRate(rateOf(cell, "win"))} (${cell.label})`,
  );
  const range = policiesMatter(sorted)
    ? `Depending on how the two sides play, the win rate runs from ${worst} to ${best}.`
    : `The ${variants.length} pairs of built-in policies make no ${result.method === "exact" ? "" : "clear "}difference to the win rate.`;
  const asWritten = `As written it is ${formatRate(rateOf(reference, "win"))}.`;
  const note = paragraph(
    "Everyone on a side follows the built-in policy, whatever the file gives them or calls by that name. " +
      "Each side's policies run from the one that serves it worst on average to the one that serves it best.",
    "muted",
  );
  const rows = sorted.toReversed().map((cell) => [marked(result, cell.label, cell), ...effectCells(result, cell)]);
  return {
    title: `Policies crossed: ${result.name}`,
    headline: `${range} ${asWritten}`,
    summary: [...winTables, note],
    sections: [
      section("Every policy against every other", wins, rounds, note),
      section(
        "Each pair, against the scenario as written",
        table(["Party against opponents", ...effectColumns(result)], rows),
        tableKey(result, variants),
      ),
    ],
  };
}
