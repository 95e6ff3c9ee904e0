import { mean } from "simple-statistics";
import type { Compared, CompareResult } from "../../../analysis/compare/compare.js";
import { rateOf } from "../../../analysis/paired/effects.js";
import type { SideName } from "../../../rules/member.js";
import { heatmap } from "../../charts/heatmap.js";
import type { Axis } from "../../charts/parts.js";
import { type Chart, paragraph, type Report, section, type Table, table } from "../../document.js";
import { formatRate } from "../../numbers.js";
import { effectCells, effectColumns, marked, tableKey } from "../paired.js";

type Measure = { value(cell: Compared): number; text(value: number): string };

const WIN: Measure = {
  value: (cell) => rateOf(cell, "win").rate,
  // A matrix has room for whole points only, and what can happen must not read as never.
  text: (rate) =>
    rate > 0 && rate < 0.005 ? "<1%" : rate < 1 && rate >= 0.995 ? ">99%" : `${Math.round(rate * 100)}%`,
};
const ROUNDS: Measure = { value: (cell) => cell.rounds?.mean ?? 0, text: (rounds) => rounds.toFixed(1) };

class Matrix {
  /** From the weakest here to the strongest, on average over both sides. */
  private readonly names: string[];

  constructor(private readonly cells: readonly Compared[]) {
    const winRate = (side: SideName, name: string): number =>
      mean(cells.filter(({ policies }) => policies?.[side] === name).map(WIN.value));
    const strength = (name: string): number => winRate("party", name) - winRate("opponents", name);
    const names = new Set(cells.map(({ policies }) => policies?.party as string));
    this.names = [...names].sort((a, b) => strength(a) - strength(b));
  }

  /** The columns go by the rows' numbers, since the names would not fit across. */
  table({ value, text }: Measure, caption?: string): Table {
    const rows = this.names.map((ours, row) => [
      `${row + 1} ${ours}`,
      ...this.names.map((theirs) => text(value(this.at(ours, theirs)))),
    ]);
    return table(["Party", ...this.names.map((_, column) => `v ${column + 1}`)], rows, caption);
  }

  chart(measure: Measure, legend: Axis, words: Pick<Chart, "id" | "title" | "description">): Chart {
    const cells = this.names.flatMap((ours, row) =>
      this.names.map((theirs, column) => {
        const value = measure.value(this.at(ours, theirs));
        return { row, column, value, text: measure.text(value) };
      }),
    );
    const columns = { title: "The opponents play", labels: this.names };
    const spec = heatmap({ columns, rows: { title: "The party plays", labels: this.names }, cells, legend });
    return { type: "chart", ...words, spec, table: this.table(measure) };
  }

  private at(party: string, opponents: string): Compared {
    return this.cells.find(({ policies }) => policies?.party === party && policies.opponents === opponents) as Compared;
  }
}

export function crossReport(result: CompareResult): Pick<Report, "title" | "headline" | "summary" | "sections"> {
  const { reference, variants } = result;
  const matrix = new Matrix(variants);
  const sorted = variants.toSorted((a, b) => WIN.value(a) - WIN.value(b));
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
    summary: [matrix.table(WIN, "Win rate, with the party's policy down the side and the opponents' across"), note],
    sections: [
      section(
        "Every policy against every other",
        matrix.chart(
          WIN,
          { title: "Win rate", format: "percent" },
          { id: "win-rate", title: "Win rate", description: "How often the party wins, for each pair of policies." },
        ),
        matrix.chart(
          ROUNDS,
          { title: "Mean rounds" },
          { id: "rounds", title: "Rounds", description: "How long it takes on average, for each pair of policies." },
        ),
        note,
      ),
      section(
        "Each pair, against the scenario as written",
        table(["Party against opponents", ...effectColumns(result)], rows),
        tableKey(result, variants),
      ),
    ],
  };
}
