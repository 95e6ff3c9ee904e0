// The fitted tables as a rulebook would print them, and as files.
import { Document, visit } from "yaml";
import type { TableResult } from "../../../analysis/table/table.js";
import { IMPORTANCES, TIERS } from "../../../rules/member.js";
import type { Needed } from "../../../rules/setups.js";
import { sum } from "../../../stats/endings.js";
import { type Block, type DataTable, paragraph, table } from "../../document.js";
import { markdownBlocks } from "../../render/markdown.js";
import { capitalised } from "../../text.js";
import { targetsText, templatesText } from "../templates.js";

const COUNTS = ["successes", "failures"] as const;
const CAPTIONS = {
  successes: "Successes needed, by the number of opponents",
  failures: "Failures allowed, by the size of the party",
};
const MIXED_SIDES =
  "For a mixed side, put its members in order of rank. The first brings the figure in column 1 of their own row, the second the step from column 1 to column 2 of theirs, and so on.";

function headsShown({ heads, counts }: TableResult): number[] {
  const cells = COUNTS.flatMap((count) => Object.values(counts[count]).flatMap((tiers) => Object.values(tiers)));
  return Array.from({ length: Math.max(...heads, ...cells.map(({ length }) => length - 1)) }, (_, place) => place + 1);
}

function rowsOf(
  result: TableResult,
  count: keyof Needed,
): { importance: string; tier: string; totals: number[]; eachMore: number }[] {
  const heads = headsShown(result);
  return IMPORTANCES.flatMap((importance) =>
    TIERS.map((tier) => {
      const cell = result.counts[count][importance]?.[tier] as number[];
      const adds = heads.map((place) => cell[Math.min(place, cell.length) - 1]);
      return {
        importance,
        tier,
        totals: heads.map((place) => sum(adds.slice(0, place))),
        eachMore: cell[cell.length - 1],
      };
    }),
  );
}

export function printedTables(result: TableResult): Block[] {
  const tables = COUNTS.map((count) =>
    table(
      [count === "successes" ? "Opponents" : "Party", ...headsShown(result).map(String), "Each more"],
      rowsOf(result, count).map(({ importance, tier, totals, eachMore }) => [
        `${capitalised(importance)} ${tier}`,
        ...totals.map(String),
        `+${eachMore}`,
      ]),
      CAPTIONS[count],
    ),
  );
  return [...tables, paragraph(MIXED_SIDES, "muted")];
}

export const printedMarkdown = (result: TableResult): string => markdownBlocks(printedTables(result));

export function printedCsv(result: TableResult): DataTable[] {
  return COUNTS.map((count) => ({
    id: count,
    columns: ["importance", "tier", ...headsShown(result).map(String), "eachMore"],
    rows: rowsOf(result, count).map(({ importance, tier, totals, eachMore }) => [
      importance,
      tier,
      ...totals,
      eachMore,
    ]),
  }));
}

export function rulesetText(result: TableResult): string {
  const document = new Document(result.ruleset);
  visit(document, {
    Seq(_, list) {
      list.flow = true;
    },
  });
  const lines = [
    `Count tables fitted to ${targetsText(result.targets)}.`,
    templatesText(result),
    "Each list is what a member adds in place 1, 2, 3 and so on of the side's ranking. The last entry repeats.",
  ];
  document.commentBefore = lines.map((line) => ` ${line}`).join("\n");
  return document.toString({ flowCollectionPadding: false });
}
