import { groupedBy } from "../../analysis/groups.js";
import { SIDES } from "../../rules/member.js";
import { sum } from "../../stats/endings.js";
import type { ChallengeResult, MemberFigures } from "../../stats/result.js";
import { barChart } from "../charts/bars.js";
import { SIDE_COLORS } from "../charts/theme.js";
import { type Chart, type DataTable, paragraph, type Section, section, table } from "../document.js";
import { formatAverage, formatCount } from "../numbers.js";
import { capitalised } from "../text.js";
import { largest, MOST_BARS, MOST_ROWS } from "./parts.js";

/** "Guard ×20", or a lone member's own name. */
export function groupName(members: readonly { name: string; group: string }[]): string {
  return members.length === 1 ? members[0].name : `${members[0].group} ×${formatCount(members.length)}`;
}

function together(name: string, members: readonly MemberFigures[]): MemberFigures {
  const total = (figure: "dealt" | "taken" | "treated"): number => sum(members.map((member) => member[figure]));
  return { ...members[0], name, dealt: total("dealt"), taken: total("taken"), treated: total("treated") };
}

/** A row for each group. A side with more than `most` keeps its busiest, and one row for all the others. */
function folded(members: readonly MemberFigures[], most: number): MemberFigures[] {
  return SIDES.flatMap((side) => {
    const groups = groupedBy(
      members.filter((member) => member.side === side),
      ({ group }) => group,
    );
    const busyness = (group: MemberFigures[]): number =>
      sum(group.map(({ dealt, taken, treated }) => dealt + taken + treated));
    const kept = groups.length > most ? largest(groups, most - 1, busyness) : groups;
    const others = groups.filter((group) => !kept.includes(group)).flat();
    const rows = kept.map((group) => together(groupName(group), group));
    return others.length > 0 ? [...rows, together(`${formatCount(others.length)} others`, others)] : rows;
  });
}

/** Undefined for an exact result, which has no figures by member. Both charts share one scale. */
function woundsChart({ members, trials }: ChallengeResult, figure: "dealt" | "taken"): Chart | undefined {
  if (!members) return undefined;
  const rows = folded(members, MOST_BARS * (2 / 3));
  const most = Math.max(...rows.flatMap(({ dealt, taken }) => [dealt, taken]));
  return {
    type: "chart",
    id: `wounds-${figure}`,
    title: figure === "dealt" ? "Who dealt the wounds" : "Who took them",
    description: `Wounds ${figure} in an average trial. A group counts as one.`,
    spec: barChart({
      bars: rows.map((row) => ({ label: row.name, value: row[figure], text: formatAverage(row[figure], trials) })),
      axis: { domain: [0, Math.ceil(most) || 1] },
      legend: {
        series: SIDES.map((side) => ({ label: capitalised(side), color: SIDE_COLORS[side] })),
        seriesOf: rows.map(({ side }) => SIDES.indexOf(side)),
      },
    }),
    table: table(
      ["Member", "Side", "Dealt", "Taken", "Treated"],
      folded(members, MOST_ROWS / 2).map(({ name, side, dealt, taken, treated }) => [
        name,
        side,
        ...[dealt, taken, treated].map((mean) => formatAverage(mean, trials)),
      ]),
    ),
  };
}

export function membersSection(result: ChallengeResult): Section {
  const treaters = largest(folded(result.members ?? [], MOST_ROWS), MOST_BARS, ({ treated }) => treated)
    .filter(({ treated }) => treated > 0)
    .map(({ name, treated }) => `${name} ${formatAverage(treated, result.trials)}`);
  return section(
    "Wounds",
    woundsChart(result, "dealt"),
    woundsChart(result, "taken"),
    treaters.length > 0 && paragraph(`Wounds treated during an average trial, by treater: ${treaters.join(", ")}.`),
  );
}

export function membersData(members: readonly MemberFigures[]): DataTable {
  return {
    id: "members",
    columns: ["name", "group", "side", "dealt", "taken", "treated"],
    rows: members.map(({ name, group, side, dealt, taken, treated }) => [name, group, side, dealt, taken, treated]),
  };
}
