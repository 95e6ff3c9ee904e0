import type { BalanceResult } from "../../../analysis/balance/balance.js";
import type { FindingKind } from "../../../analysis/balance/findings.js";
import { sideName, type TemplateSide } from "../../../analysis/templates/sides.js";
import { TIERS } from "../../../rules/member.js";
import {
  type Block,
  type DataTable,
  list,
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
import { roughly } from "../words.js";
import { headMatrices, partyMatrices, standingMatrices, worthCharts } from "./charts.js";
import { dropText, exampleText, highlightText, leadingOf, stepName, stepWhom, worthSpan, worthText } from "./words.js";

const MOST_DROPS = 6;
const MOST_MATRICES = 4;

export function balanceReport(result: BalanceResult): Report {
  const { name, party, cells, countDrops } = result;
  const findings = findingsOf(result);
  const drops = countDrops
    .slice(0, 1)
    .map((drop) => paragraph(`Adding a member can lower a side's count: ${dropText(drop)}.`));
  return {
    title: `Balance: ${name}`,
    subtitle: `${plural(cells.length, "fight")}, ${howMeasured(result, cells, "fight")}`,
    headline: headlineOf(result),
    opening: [figuresOf(result), ...idleRulesWarning(result.idleRules)],
    summary: [
      ...findings,
      ...drops,
      worthTable(result),
      paragraph(`${castOf(result)} Set your own scores with --skill.`, "muted"),
    ],
    sections: [
      section("Findings", ...findings),
      section("What a step is worth", paragraph(worthMeaning(result)), ...worthCharts(result)),
      ...(party ? [section("Win rates and rounds", ...partyMatrices(result))] : templateSections(result)),
      section("Adding a member can lower the count", ...dropsOf(result)),
      section("Who fought", paragraph(castOf(result))),
    ],
    data: result,
    csv: csvOf(result),
  };
}

const countOf = ({ findings }: BalanceResult, kind: FindingKind): number =>
  findings.filter((one) => one.kind === kind).length;

function headlineOf(result: BalanceResult): string {
  const { cells, findings } = result;
  const [tier, importance] = [worthSpan(result, "tier"), worthSpan(result, "importance")];
  const worth =
    tier &&
    importance &&
    `A step of tier is worth ${tier} points in every skill, and a step of importance ${importance}.`;
  const foregone = `Of ${plural(cells.length, "fight")}, ${plural(countOf(result, "foregone"), "is a foregone conclusion", "are foregone conclusions")}`;
  const inversions = findings.filter(({ kind }) => kind === "inversion");
  const easier =
    inversions.length > 0
      ? `More or greater opponents can make a fight easier${inversions.every((one) => one.flipsWithPolicy) ? ", depending on the policy" : ""}.`
      : "No step to more or greater opponents was found to make a fight easier.";
  return [worth, `${foregone}.`, easier].filter(Boolean).join(" ");
}

function figuresOf(result: BalanceResult): Block {
  const { thresholds } = result;
  const notes: [FindingKind, string, string][] = [
    ["inversion", "Inversions", "steps up that are easier"],
    ["cliff", "Cliffs", `steps that cost ${thresholds.cliff * 100} points`],
    ["foregone", "Foregone", `fights past ${roughly(thresholds.foregone)} either way`],
    ["drag", "Drags", `fights of ${thresholds.drag} rounds or more`],
  ];
  return {
    type: "figures",
    items: notes.map(([kind, label, note]) => ({ label, value: formatCount(countOf(result, kind)), note })),
  };
}

function findingsOf(result: BalanceResult): Block[] {
  const { findings, highlights, undecided, policies } = result;
  const leading = leadingOf(result);
  const flips = findings.filter(({ flipsWithPolicy }) => flipsWithPolicy).length;
  const notes = [
    findings.length > 0 &&
      `Each case was also tested under ${listed(policies.crossed)}: ${flips === 0 ? "none clearly flips" : `${formatCount(flips)} of ${formatCount(findings.length)} clearly ${flips === 1 ? "flips" : "flip"}`}.`,
    highlights.length > leading.length &&
      `The report's data has ${plural(highlights.length - leading.length, "lesser pattern")} as well.`,
    undecided > 0 &&
      `${formatCount(undecided)} more were too near a threshold to tell from sampling noise, and are left out.`,
  ].filter(Boolean);
  return [
    leading.length > 0
      ? list(leading.map((highlight) => highlightText(highlight, result)))
      : paragraph("Nothing stands out."),
    ...(notes.length > 0 ? [paragraph(notes.join(" "), "muted")] : []),
  ];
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
  return table(["", "", "", ""], rows, "What a step is worth, in points of every skill");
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

function castOf({ party, skill, policies }: BalanceResult): string {
  const scores = listed(TIERS.map((tier) => `${skill[tier]} if ${tier}`));
  const who = party
    ? `The party is ${listed(party, 8)}. The file's own opponents and counts are set aside. Each opponent`
    : "Each member";
  const playing = [...new Set([...policies.party, policies.opponents])];
  const play =
    playing.length === 1
      ? `Everyone plays ${playing[0]}.`
      : `The party plays ${listed(policies.party)}, and the opponents ${policies.opponents}.`;
  return `${who} is a template with one attack and every skill at ${scores}. The rulebook gives no typical scores. ${play}`;
}

function csvOf({ cells, findings, worth, policies }: BalanceResult): DataTable[] {
  const parts = (side: TemplateSide | null): DataTable["rows"][number] => [side?.heads, side?.importance, side?.tier];
  const sideColumns = ["party", "opponents"].flatMap((side) =>
    ["Heads", "Importance", "Tier"].map((part) => side + part),
  );
  return [
    oddsCsv("fights", "challenge", cells, [...sideColumns, "successes", "failures"], (cell) => [
      ...parts(cell.party),
      ...parts(cell.opponents),
      cell.successes,
      cell.failures,
    ]),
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
