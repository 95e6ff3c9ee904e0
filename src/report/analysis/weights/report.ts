import { groupedBy } from "../../../analysis/groups.js";
import { keyOutcomes, rateOf } from "../../../analysis/odds.js";
import { changeIn, mostMoved } from "../../../analysis/paired/effects.js";
import type { MemberSkill, Weight, WeightsResult } from "../../../analysis/weights/weights.js";
import { SIDES, type SideName } from "../../../rules/member.js";
import type { Interval } from "../../../stats/result.js";
import { type Block, list, paragraph, type Report, section, type Table, table } from "../../document.js";
import { idleRulesWarning } from "../../idle-rules.js";
import { formatRate, plural } from "../../numbers.js";
import { listed } from "../../text.js";
import {
  changeCharts,
  effectCells,
  effectColumns,
  effectsCsv,
  helpsParty,
  marked,
  pointsText,
  subtitleOf,
  tableKey,
} from "../paired.js";
import { figureName } from "../words.js";

type CsvRow = Parameters<typeof effectsCsv>[3][number];

const MOST_ON_A_TERMINAL = 15;
const MOST_BARS = 12;
const SIDE_OWNERS = { party: "party's", opponents: "opponents'" };
/** Exact changes this close read alike. */
const LEVEL = 0.00005;
const SIDE_TITLES = { party: "The party", opponents: "The opponents" };

function who({ member, count, step }: MemberSkill): string {
  return `${member}${count > 1 ? ` ×${count}` : ""}${step === undefined ? "" : ` in “${step}”`}`;
}

function overlap(a: Interval, b: Interval): boolean {
  return a.low <= b.high + LEVEL && b.low <= a.high + LEVEL;
}

function headlineOf(result: WeightsResult): string {
  const { kind, method, reference, weights } = result;
  const [first] = keyOutcomes(kind);
  const start = `The ${figureName(first)} is ${formatRate(rateOf(reference, first))}.`;
  const best = (side: SideName): string[] => {
    const [top, next] = weights.filter((weight) => weight.side === side);
    const outcome = top && mostMoved(kind, top);
    if (!outcome) return [];
    const effect = `${kind === "stealth" ? `${outcome} ` : ""}${pointsText(changeIn(top, outcome))}`;
    const isLevel = next && mostMoved(kind, next) && overlap(changeIn(top, outcome), changeIn(next, outcome));
    const rival = isLevel ? `, about level with ${next.skill} for ${who(next)}` : "";
    return [`The ${SIDE_OWNERS[side]} most telling +1 is ${top.skill} for ${who(top)} (${effect})${rival}.`];
  };
  const findings = SIDES.flatMap(best);
  if (findings.length === 0) {
    return `${start} No one point of skill moves it${method === "exact" ? "" : " by more than luck could"}.`;
  }
  return [start, ...findings].join(" ");
}

/** A point that works against its owner nearly always does so by changing what a policy chooses. */
function backfires({ kind, weights }: WeightsResult): Block[] {
  const odd = weights.filter((weight) => {
    const outcome = mostMoved(kind, weight);
    return outcome && helpsParty(changeIn(weight, outcome), outcome) !== (weight.side === "party");
  });
  if (odd.length === 0) return [];
  const names = listed(
    odd.map((weight) => `${weight.skill} for ${who(weight)}`),
    4,
  );
  const cause =
    "That can happen when a score changes what a policy chooses, such as whom to attack or whether to treat.";
  return [paragraph(`One more point of ${names} helps the other side. ${cause}`, "warning")];
}

function togetherBlocks(result: WeightsResult): Block[] {
  const { together, method } = result;
  if (together.length === 0) return [];
  const rows = together.map((one) => [listed(one.members, 4), listed(one.skills), ...effectCells(result, one)]);
  const worth = method === "exact" ? "worth nothing" : "of no clear worth";
  return [
    paragraph(
      `These defences are ${worth} one at a time, because the enemy can turn to another attack or another target. Raised together, they do count.`,
      "warning",
    ),
    table(["Member", "+1 in each of", ...effectColumns(result)], rows),
  ];
}

function tableOf(result: WeightsResult, weights: readonly Weight[]): Table {
  const rows = weights.map((one) => [
    who(one),
    marked(result, `${one.skill} ${one.score} → ${one.score + 1}`, one),
    ...effectCells(result, one),
  ]);
  return table(["Member", "Skill", ...effectColumns(result)], rows);
}

function unusedOf({ unused }: WeightsResult): string[] {
  return groupedBy(unused, who).map((own) => `${who(own[0])}: ${own.map(({ skill }) => skill).join(", ")}`);
}

export function weightsReport(result: WeightsResult): Report {
  const { weights, unused } = result;
  const key = tableKey(result, weights);
  const rest = weights.length - MOST_ON_A_TERMINAL;
  const charts = SIDES.flatMap((side) => {
    const own = weights.filter((weight) => weight.side === side);
    const rows = own.slice(0, MOST_BARS).map((weight) => ({ ...weight, label: `${who(weight)}: ${weight.skill}` }));
    const cut = own.length > MOST_BARS ? `, top ${MOST_BARS} of ${own.length}` : "";
    return changeCharts(result, rows, { id: side, title: SIDE_TITLES[side] + cut }, weights);
  });
  return {
    title: `Skill weights: ${result.name}`,
    subtitle: subtitleOf(result),
    headline: headlineOf(result),
    opening: [...backfires(result), ...idleRulesWarning(result.idleRules)],
    summary: [
      tableOf(result, weights.slice(0, MOST_ON_A_TERMINAL)),
      ...(rest > 0 ? [paragraph(`The report has ${plural(rest, "smaller weight")} as well.`, "muted")] : []),
      ...togetherBlocks(result),
      key,
    ],
    sections: [
      section("What one more point does", ...charts),
      section("Defences that count only together", ...togetherBlocks(result)),
      section("Every skill in play", tableOf(result, weights), key),
      section(
        "Skills that nothing uses here",
        unused.length > 0 && paragraph("No rule or policy reads these in this scenario, so they were not tried."),
        unused.length > 0 && list(unusedOf(result)),
      ),
    ],
    data: result,
    csv: [
      effectsCsv(
        result,
        ["side", "member", "count", "step", "skill", "score"],
        [null, "(as written)", null, null, null, null],
        [
          ...weights.map((one): CsvRow => [[one.side, one.member, one.count, one.step, one.skill, one.score], one]),
          ...result.together.map(
            (one): CsvRow => [[one.side, one.members.join(" + "), null, null, one.skills.join(" + "), null], one],
          ),
        ],
      ),
    ],
  };
}
