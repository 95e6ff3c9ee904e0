import type { BalanceResult } from "../../../analysis/balance/balance.js";
import { type FindingKind, isLikely } from "../../../analysis/balance/findings.js";
import { sideName, type TemplateSide } from "../../../analysis/templates/sides.js";
import {
  type Block,
  type DataTable,
  NO_FIGURE,
  paragraph,
  type Report,
  type Section,
  section,
  type Table,
  table,
} from "../../document.js";
import { idleRulesWarning } from "../../idle-rules.js";
import { formatCount, plural } from "../../numbers.js";
import { listed } from "../../text.js";
import { howMeasured, oddsCsv } from "../grid.js";
import { targetsText, templatesText } from "../templates.js";
import { roughly, spanOf } from "../words.js";
import { evenMatrix, headMatrices, partyMatrices, standingMatrices, stepChart, worthCharts } from "./charts.js";
import { usualFightBlocks } from "./usual.js";
import {
  casesText,
  exampleSentence,
  exampleText,
  highlightTitle,
  leadingOf,
  shareText,
  stepName,
  stepWhom,
  worthSpan,
  worthText,
} from "./words.js";

const MOST_DROPS = 6;
const MOST_MATRICES = 4;

export function balanceReport(result: BalanceResult): Report {
  const { name, party, cells, worth } = result;
  const [usual, leading] = [usualFightBlocks(result), leadingOf(result)];
  const notes = paragraph(notesOn(result), "muted");
  const findings = leading.map((one) => [highlightTitle(one), shareText(one), exampleSentence(one)]);
  const hasSteps = worth.steps.length > 0;
  return {
    title: `Balance: ${name}`,
    subtitle: `${plural(cells.length, "fight")}, ${howMeasured(result, cells, "fight")}`,
    headline: headlineOf(result),
    opening: [figuresOf(result), ...idleRulesWarning(result.idleRules)],
    summary: [
      ...usual,
      findings.length > 0
        ? table(
            ["Finding", "Cases", "Example"],
            findings,
            `Findings, in ${leading[0].likely.cases > 0 ? "likely" : "unlikely"} fights`,
          )
        : paragraph("Nothing stands out."),
      ...(hasSteps ? [worthTable(result)] : []),
      paragraph(`${castOf(result)} Set your own scores with --skill.`, "muted"),
    ],
    sections: [
      section("Fights that a game master would run", ...usual, evenMatrix(result)),
      ...leading.map((one, place) =>
        section(
          highlightTitle(one),
          paragraph(`${exampleSentence(one)} It holds in ${casesText(one)}.`),
          stepChart(one, place),
        ),
      ),
      section("What a step is worth", hasSteps && paragraph(worthMeaning(result)), ...worthCharts(result)),
      ...(party ? [section("Win rates and rounds", ...partyMatrices(result))] : templateSections(result)),
      section("Adding a member can lower the count", ...dropsOf(result)),
      section("How this was found", paragraph(castOf(result)), notes),
    ],
    data: result,
    csv: csvOf(result),
  };
}

const likelyCount = ({ findings }: BalanceResult, kind: FindingKind): number =>
  findings.filter((one) => one.kind === kind && isLikely(one)).length;

function headlineOf(result: BalanceResult): string {
  const { cells, targets } = result;
  const [even, likely] = [cells.filter(({ isEven }) => isEven), cells.filter((cell) => cell.isLikely)];
  const onTarget = even.filter(({ meetsTarget }) => meetsTarget).length;
  const wins =
    even.length > 0 &&
    spanOf(
      even.map(({ winRate }) => winRate),
      roughly,
    );
  const [tier, importance] = [worthSpan(result, "tier"), worthSpan(result, "importance")];
  return [
    `The target is ${targetsText(targets)}.`,
    even.length === 1 &&
      `The even match ${onTarget > 0 ? "meets" : "misses"} it, at ${wins} in ${even[0].meanRounds.toFixed(1)} rounds.`,
    even.length > 1 &&
      `Even matches are won ${wins} of the time, and ${onTarget} of the ${even.length} ${onTarget === 1 ? "meets" : "meet"} it.`,
    likely.length > 0 &&
      `Of the ${plural(likely.length, "fight")} that a game master is likely to run, ${plural(likelyCount(result, "foregone"), "is a foregone conclusion", "are foregone conclusions")}.`,
    tier &&
      importance &&
      `A step of tier is worth ${tier} points in every skill, and a step of importance ${importance}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function figuresOf(result: BalanceResult): Block {
  const { thresholds } = result;
  const notes: [FindingKind, string, string][] = [
    ["inversion", "Inversions", "likely steps up that are easier"],
    ["cliff", "Cliffs", `likely steps that cost ${thresholds.cliff * 100} points`],
    ["foregone", "Foregone", `likely fights past ${roughly(thresholds.foregone)} either way`],
    ["drag", "Drags", `likely fights of ${thresholds.drag} rounds or more`],
  ];
  return {
    type: "figures",
    items: notes.map(([kind, label, note]) => ({ label, value: formatCount(likelyCount(result, kind)), note })),
  };
}

function notesOn(result: BalanceResult): string {
  const { findings, highlights, undecided, policies } = result;
  const lesser = highlights.length - leadingOf(result).length;
  const flips = findings.filter(({ flipsWithPolicy }) => flipsWithPolicy).length;
  return [
    "A fight is likely if the party is of a usual size, and its opponents are within a tier of it on paper.",
    findings.length > 0 &&
      `Each of the ${plural(findings.length, "case")} was also tested under ${listed(policies.crossed)}, and ${flips === 0 ? "none clearly depends" : plural(flips, "clearly depends", "clearly depend")} on the policy.`,
    lesser > 0 && `findings.csv has ${plural(lesser, "lesser pattern")} as well.`,
    undecided > 0 &&
      `${formatCount(undecided)} more were too near a threshold to tell from sampling noise, and are left out.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function templateSections(result: BalanceResult): Section[] {
  const party = Math.max(...result.partyHeads);
  const matrices = result.heads
    .toReversed()
    .slice(0, MOST_MATRICES)
    .flatMap((heads) => standingMatrices(result, party, heads));
  const rest = paragraph("These are for the largest party.", "muted");
  return [section("Importance and tier", ...matrices, rest), section("Head count", ...headMatrices(result))];
}

function worthMeaning({ worth: { party, heads, steps } }: BalanceResult): string {
  const gaps = steps.some(({ worth }) => !worth) ? ` A ${NO_FIGURE} means that no skill gives an even fight.` : "";
  return (
    `Set ${party ? sideName(party) : "the party"} against ${plural(heads, "opponent")} just skilled enough to be beaten half the time. ` +
    `A step is worth the points that those opponents can then lose from every skill, and keep the fight even.${gaps}`
  );
}

function worthTable({ worth: { steps } }: BalanceResult): Table {
  const rows = [...new Set(steps.map(stepName))].map((name) => [
    name,
    ...steps.filter((step) => stepName(step) === name).map((step) => `${worthText(step.worth)} for ${stepWhom(step)}`),
  ]);
  const width = Math.max(...rows.map(({ length }) => length));
  const padded = rows.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ""));
  return table(Array<string>(width).fill(""), padded, "What a step is worth, in points of every skill");
}

function dropsOf({ countDrops }: BalanceResult): Block[] {
  if (countDrops.length === 0) return [];
  const rows = countDrops
    .slice(0, MOST_DROPS)
    .map(({ side: { joinedBy, ...side }, before, after }) => [
      sideName(side),
      `a ${joinedBy?.importance} ${joinedBy?.tier}`,
      String(before),
      String(after),
    ]);
  const cause =
    "A newcomer can push a member who adds more out of the places that count. The party's own count can fall in the same way.";
  return [paragraph(cause), table(["Side", "Joined by", "Count before", "Count after"], rows)];
}

function castOf(result: BalanceResult): string {
  const { party, policies } = result;
  const who = party
    ? `The party is ${listed(party, 8)}. Templates take the place of the file's own opponents and counts. `
    : "";
  const playing = [...new Set([...policies.party, policies.opponents])];
  const play =
    playing.length === 1
      ? `Everyone plays ${playing[0]}.`
      : `The party plays ${listed(policies.party)}, and the opponents ${policies.opponents}.`;
  const house = Object.keys(result.rules.house ?? {});
  const rules =
    house.length > 0 ? ` House rules: ${listed(house, 8)}. A template scores 0 in a skill that only they read.` : "";
  return `${who}${templatesText(result)} The rulebook gives no typical scores. ${play}${rules}`;
}

function csvOf({ cells, findings, worth, policies }: BalanceResult): DataTable[] {
  const parts = (side: TemplateSide | null): DataTable["rows"][number] => [side?.heads, side?.importance, side?.tier];
  const sideColumns = ["party", "opponents"].flatMap((side) =>
    ["Heads", "Importance", "Tier"].map((part) => side + part),
  );
  return [
    oddsCsv(
      "fights",
      "challenge",
      cells,
      [...sideColumns, "successes", "failures", "meetsTarget", "isLikely"],
      (cell) => [
        ...parts(cell.party),
        ...parts(cell.opponents),
        cell.successes,
        cell.failures,
        cell.meetsTarget,
        cell.isLikely,
      ],
    ),
    {
      id: "findings",
      columns: [
        "rank",
        "kind",
        "pattern",
        "finding",
        "size",
        "method",
        "flipsWithPolicy",
        ...policies.crossed.flatMap((name) => [name, `${name}Size`, `${name}Method`, `${name}Trials`]),
      ],
      rows: findings.map((finding, place) => [
        place + 1,
        finding.kind,
        finding.pattern,
        exampleText(finding),
        finding.size,
        finding.cells.some(({ method }) => method === "sample") ? "sample" : "exact",
        finding.flipsWithPolicy,
        ...finding.underPolicies.flatMap(({ verdict, size, method, trials }) => [verdict, size, method, trials]),
      ]),
    },
    {
      id: "worth",
      columns: ["step", "for", "points", "low", "high", "method"],
      rows: worth.steps.map((step) => [
        stepName(step),
        stepWhom(step),
        step.worth?.points,
        step.worth?.low,
        step.worth?.high,
        step.worth?.method,
      ]),
    },
  ];
}
