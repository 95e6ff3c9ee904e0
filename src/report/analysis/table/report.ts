import type { EvenMatch, TableResult } from "../../../analysis/table/table.js";
import type { BothWays } from "../../../analysis/table/uneven.js";
import { STANDINGS, sideName } from "../../../analysis/templates/sides.js";
import { type Chart, type DataTable, paragraph, type Report, section, type Table, table } from "../../document.js";
import { idleRulesWarning } from "../../idle-rules.js";
import { plural } from "../../numbers.js";
import { howMeasured, type Matrix, oddsCsv, rateHeatmap, roundsHeatmap } from "../grid.js";
import { targetsText, templatesText } from "../templates.js";
import { roughly, spanOf } from "../words.js";
import { hasWinRate, missBlocks, offAim, ownFightBlocks, verdictOn } from "./misses.js";
import { printedCsv, printedMarkdown, printedTables } from "./printed.js";
import { playTable, unevenBlocks } from "./uneven.js";

const MISSES_ON_A_TERMINAL = 3;
const WAYS = ["table", "formula"] as const;
const WAY_NAMES = { table: "this table", formula: "the rulebook's formula" };

const onTarget = (matches: readonly EvenMatch[], way: keyof BothWays): number =>
  matches.filter((match) => match[way].meetsTarget).length;

function headlineOf({ targets, matches, scenarios }: TableResult): string {
  const [met, undecided] = ["pass", "undecided"].map(
    (verdict) => scenarios.filter((fight) => verdictOn(fight) === verdict).length,
  );
  const doubt = undecided > 0 ? `, and ${plural(undecided, "is", "are")} too close to call` : "";
  const own =
    scenarios.length > 0
      ? ` It meets the expectations of ${met} of your ${plural(scenarios.length, "fight")}${doubt}.`
      : "";
  return `For ${targetsText(targets)}, this table meets the target in ${onTarget(matches, "table")} of ${matches.length} even matches, and the rulebook's formula in ${onTarget(matches, "formula")}.${own}`;
}

function qualityTable(result: TableResult): Table {
  const { matches } = result;
  const typical = matches.filter(({ importance }) => importance === "typical");
  const row = (title: string, textOf: (way: keyof BothWays) => string): string[] => [title, ...WAYS.map(textOf)];
  const rows = [
    row("Win rate and rounds on target", (way) => `${onTarget(matches, way)} of ${matches.length}`),
    row(
      "Win rate on target",
      (way) => `${matches.filter((match) => hasWinRate(result, match[way])).length} of ${matches.length}`,
    ),
    row("Win rates of typical sides", (way) =>
      spanOf(
        typical.map((match) => match[way].winRate),
        roughly,
      ),
    ),
    row("Furthest from the aim", (way) => {
      const worst = matches.reduce((a, b) => (offAim(result, b[way]) > offAim(result, a[way]) ? b : a));
      return `${roughly(worst[way].winRate)}, ${sideName(worst)}`;
    }),
  ];
  return table(["", "This table", "The formula"], rows, "How good it is in even matches");
}

function chartsOf({ matches, heads }: TableResult): Chart[] {
  const names = STANDINGS.map(({ importance, tier }) => `${importance} ${tier}`);
  const matrixOf = (way: keyof BothWays): Matrix => ({
    columns: { title: "Members on each side", labels: heads.map(String) },
    rows: { title: "Both sides are", labels: names },
    cells: matches.map((match) => ({
      column: heads.indexOf(match.heads),
      row: names.indexOf(`${match.importance} ${match.tier}`),
      odds: match[way],
      ...(!match[way].meetsTarget && way === "table" && { outline: "solid" as const }),
    })),
  });
  const outlined = matches.some(({ whyMissed }) => whyMissed) ? " An outlined match misses the target." : "";
  return [
    ...WAYS.map((way) =>
      rateHeatmap(
        {
          id: `win-rate-${way}`,
          title: `Win rate by ${WAY_NAMES[way]}`,
          description: `How often the party beats its equals.${way === "table" ? outlined : ""}`,
        },
        matrixOf(way),
      ),
    ),
    roundsHeatmap(
      {
        id: "rounds-table",
        title: "Length by this table",
        description: `How long an even match lasts on average.${outlined}`,
      },
      matrixOf("table"),
    ),
  ];
}

function matchesCsv({ matches }: TableResult): DataTable {
  const cells = matches.flatMap((match) => WAYS.map((way) => ({ ...match[way], way, match })));
  const columns = ["heads", "importance", "tier", "countsFrom", "successes", "failures", "meetsTarget"];
  return oddsCsv("even-matches", "challenge", cells, columns, ({ match, way, successes, failures, meetsTarget }) => [
    match.heads,
    match.importance,
    match.tier,
    way,
    successes,
    failures,
    meetsTarget,
  ]);
}

export function tableReport(result: TableResult): Report {
  const { matches, policy } = result;
  const [printed, quality, own] = [printedTables(result), qualityTable(result), ownFightBlocks(result)];
  const [uneven, play] = [unevenBlocks(result), playTable(result)];
  const cast = paragraph(
    `${templatesText(result)} Templates play ${policy}. The rulebook gives no typical scores, so set your own with --skill.`,
    "muted",
  );
  return {
    title: result.name,
    subtitle: `${matches.length} even matches, ${howMeasured(
      result,
      matches.map((match) => match.table),
      "match",
    )}`,
    headline: headlineOf(result),
    opening: idleRulesWarning(result.idleRules),
    summary: [...printed, ...own, quality, ...missBlocks(result, MISSES_ON_A_TERMINAL), ...uneven, play, cast],
    sections: [
      section("The tables", ...printed),
      section("Your own fights", ...own),
      section("Even matches", quality, ...chartsOf(result), ...missBlocks(result, matches.length)),
      section("Other opponents", ...uneven),
      section("Other ways of playing", play),
      section("Who fought", cast),
    ],
    data: result,
    csv: [...printedCsv(result), matchesCsv(result)],
    markdown: [{ id: "tables", text: printedMarkdown(result) }],
  };
}
