import { mean } from "simple-statistics";
import type { Compared, CompareResult } from "../../../analysis/compare/compare.js";
import { rateOf } from "../../../analysis/odds.js";
import type { SideName } from "../../../rules/member.js";
import { type Chart, paragraph, type Report, section, type Table, table } from "../../document.js";
import { formatRate } from "../../numbers.js";
import { type Matrix, rateHeatmap, roundsHeatmap } from "../grid.js";
import { effectCells, effectColumns, marked, tableKey } from "../paired.js";
import { roughly } from "../words.js";

const winRateOf = (cell: Compared): number => rateOf(cell, "win").rate;

/** From the weakest here to the strongest, on average over both sides. */
function policiesByStrength(cells: readonly Compared[]): string[] {
  const winRate = (side: SideName, name: string): number =>
    mean(cells.filter(({ policies }) => policies?.[side] === name).map(winRateOf));
  const strength = (name: string): number => winRate("party", name) - winRate("opponents", name);
  return [...new Set(cells.map(({ policies }) => policies?.party as string))].sort((a, b) => strength(a) - strength(b));
}

function matricesOf({ variants }: CompareResult): { wins: Chart; rounds: Chart; winTable: Table } {
  const names = policiesByStrength(variants);
  const at = (party: string, opponents: string): Compared =>
    variants.find(({ policies }) => policies?.party === party && policies.opponents === opponents) as Compared;
  const rows = names.map((ours) => names.map((theirs) => at(ours, theirs)));
  const matrix: Matrix = {
    columns: { title: "The opponents play", labels: names },
    rows: { title: "The party plays", labels: names },
    cells: rows.flatMap((cells, row) => cells.map((odds, column) => ({ row, column, odds }))),
  };
  const [often, long] = ["How often the party wins", "How long it lasts on average"].map(
    (what) => `${what}, for each pair of policies.`,
  );
  return {
    wins: rateHeatmap({ id: "win-rate", title: "Win rate", description: often }, matrix),
    rounds: roundsHeatmap({ id: "rounds", title: "Mean rounds", description: long }, matrix),
    // The columns go by the rows' numbers, since the names would not fit across.
    winTable: table(
      ["Party", ...names.map((_, column) => `v ${column + 1}`)],
      rows.map((cells, row) => [`${row + 1} ${names[row]}`, ...cells.map(winRateOf).map(roughly)]),
      "Win rate, with the party's policy down the side and the opponents' across",
    ),
  };
}

export function crossReport(result: CompareResult): Pick<Report, "title" | "headline" | "summary" | "sections"> {
  const { reference, variants } = result;
  const { wins, rounds, winTable } = matricesOf(result);
  const sorted = variants.toSorted((a, b) => winRateOf(a) - winRateOf(b));
  const [worst, best] = [sorted[0], sorted[sorted.length - 1]].map(
    (cell) => `${formatRate(rateOf(cell, "win"))} (${cell.label})`,
  );
  const asWritten = `As written it is ${formatRate(rateOf(reference, "win"))}.`;
  const note = paragraph(
    "Everyone on a side follows the built-in policy, whatever the file gives them or calls by that name. " +
      "Policies run from the weakest here to the strongest, on average.",
    "muted",
  );
  const rows = sorted.toReversed().map((cell) => [marked(result, cell.label, cell), ...effectCells(result, cell)]);
  return {
    title: `Policies crossed: ${result.name}`,
    headline: `Depending on how the two sides play, the win rate runs from ${worst} to ${best}. ${asWritten}`,
    summary: [winTable, note],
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
