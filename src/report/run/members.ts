import { groupedBy } from "../../analysis/groups.js";
import { grain, ROUNDING } from "../../analysis/odds.js";
import { SIDES } from "../../rules/member.js";
import { sum } from "../../stats/endings.js";
import type { ChallengeResult, MemberFigures } from "../../stats/result.js";
import { barChart, stackedBars } from "../charts/bars.js";
import { COLORS, SIDE_COLORS } from "../charts/theme.js";
import { type Chart, type DataTable, paragraph, type Section, section, table } from "../document.js";
import { formatAverage, formatCount, formatShare } from "../numbers.js";
import { capitalised, listed } from "../text.js";
import { reaches, totalsOf } from "./histogram.js";
import { RATE_AXIS } from "./outcomes.js";
import { largest, MOST_BARS, MOST_ROWS } from "./parts.js";

const MOST_NAMES = 5;
/** The middle 9 trials in 10. */
const USUALLY = [0.05, 0.95];
/** A number of wounds that is rarer than this for everyone is gathered into the last band. */
const NOTICEABLE = 0.02;
/** From unwounded to the most wounded. */
const BAND_COLORS = [COLORS.grey, COLORS.sky, COLORS.blue, COLORS.amber, COLORS.vermilion];

/** "Guard ×20", or a lone member's own name. */
export function groupName(members: readonly { name: string; group: string }[]): string {
  return members.length === 1 ? members[0].name : `${members[0].group} ×${formatCount(members.length)}`;
}

/** Counts of wounds are added up. Chances are those of one member among them. */
function together(name: string, members: readonly MemberFigures[]): MemberFigures {
  const total = (figure: "dealt" | "taken" | "treated"): number => sum(members.map((member) => member[figure]));
  const totals = { ...members[0], name, dealt: total("dealt"), taken: total("taken"), treated: total("treated") };
  if (members.some(({ wounds }) => !wounds)) return { ...totals, removed: undefined, wounds: undefined };
  const spreads = members.map(({ wounds = [] }) => ({ shares: wounds }));
  return {
    ...totals,
    removed: sum(members.map(({ removed = 0 }) => removed)) / members.length,
    wounds: totalsOf(spreads).map((shares) => shares / members.length),
  };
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

/** Both charts share one scale. */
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

/** A summed chance can miss a certainty in its last digits. */
const chanceText = (chance: number, trials: number): string => formatShare(chance > 1 - ROUNDING ? 1 : chance, trials);

/** "Chance of being removed by wounds: 98% for each of Guard ×2 and 12% for Odo." Undefined where nobody is. */
export function removalSentence({ members = [], trials }: ChallengeResult): string | undefined {
  const isAlone = new Set(members.map(({ name }) => name));
  const chances = folded(members, MOST_ROWS)
    .flatMap(({ name, removed }) => (removed ? { name, removed } : []))
    .sort((a, b) => b.removed - a.removed)
    .map(({ name, removed }) => `${chanceText(removed, trials)} for ${isAlone.has(name) ? "" : "each of "}${name}`);
  return chances.length > 0 ? `Chance of being removed by wounds: ${listed(chances, MOST_NAMES)}.` : undefined;
}

/** "Most wounded in the party: Brenna, usually with 1 to 6 at the end." Undefined where that is usually none. */
export function mostWoundedSentence({ members = [] }: ChallengeResult): string | undefined {
  const party = members.filter(({ side }) => side === "party");
  if (party.some(({ wounds }) => !wounds)) return undefined;
  const meanOf = ({ wounds = [] }: MemberFigures): number => grain(sum(wounds.map((share, count) => share * count)));
  const most = Math.max(...party.map(meanOf));
  const worst = party.filter((member) => meanOf(member) === most);
  const [fewest, highest] = USUALLY.map((part) => reaches(worst[0].wounds ?? [], part));
  const range = [...new Set([fewest, highest])].join(" to ");
  if (!(highest > 0)) return undefined;
  if (worst.length === party.length)
    return `The party usually ends with ${range} ${range === "1" ? "wound" : "wounds"}${worst.length > 1 ? " each" : ""}.`;
  const names = groupedBy(worst, ({ group }) => group).map(groupName);
  return `Most wounded in the party: ${listed(names, MOST_NAMES)}, usually with ${range}${worst.length > 1 ? " each" : ""} at the end.`;
}

/** The spread of each member's wounds. The bands are widened until the last few hold the tail. */
function spreadChart({ members = [], trials }: ChallengeResult): Chart | undefined {
  const known = (most: number): (MemberFigures & { wounds: number[] })[] =>
    folded(members, most).flatMap((row) => (row.wounds ? { ...row, wounds: row.wounds } : []));
  const rows = known(MOST_BARS * (2 / 3));
  const most = Math.max(...rows.map(({ wounds }) => wounds.findLastIndex((share) => share >= NOTICEABLE)));
  if (!(most > 0)) return undefined;
  const width = Math.ceil(most / (BAND_COLORS.length - 1));
  const bands = BAND_COLORS.slice(0, Math.ceil(most / width) + 1).map((color, band, all) => {
    const [from, to] = [band === 0 ? 0 : (band - 1) * width + 1, band * width];
    const isLast = band === all.length - 1;
    const hasMore = isLast && rows.some(({ wounds }) => wounds.length > from + 1);
    const label = hasMore ? `${from}+` : [...new Set([from, isLast ? from : to])].join("–");
    return { label, color, shareOf: (wounds: number[]) => sum(wounds.slice(from, isLast ? undefined : to + 1)) };
  });
  return {
    type: "chart",
    id: "wounds-at-end",
    title: "How wounded each one ends",
    description: "The chance of each number of wounds as the challenge ends. For a group, it is for one of them.",
    spec: stackedBars({
      stacks: rows.map(({ name, wounds, removed }) => ({
        label: name,
        values: bands.map(({ shareOf }) => shareOf(wounds)),
        text: removed ? `removed ${chanceText(removed, trials)}` : "",
      })),
      series: bands.map(({ label, color }) => ({ label, color })),
      axis: RATE_AXIS,
    }),
    table: table(
      ["Wounds", ...bands.map(({ label }) => label)],
      known(MOST_ROWS / 2).map(({ name, wounds }) => [
        name,
        ...bands.map(({ shareOf }) => chanceText(shareOf(wounds), trials)),
      ]),
    ),
  };
}

function unsolvedSentence({ members = [] }: ChallengeResult): string | undefined {
  const groups = groupedBy(
    members.filter(({ wounds }) => !wounds),
    ({ side, group }) => `${side} ${group}`,
  );
  if (groups.length === 0) return undefined;
  return `How wounded ${listed(groups.map(groupName), MOST_NAMES)} would end was too much work to solve exactly. A sampled run gives it.`;
}

export function membersSection(result: ChallengeResult): Section {
  const treaters = largest(folded(result.members ?? [], MOST_ROWS), MOST_BARS, ({ treated }) => treated)
    .filter(({ treated }) => treated > 0)
    .map(({ name, treated }) => `${name} ${formatAverage(treated, result.trials)}`);
  return section(
    "Wounds",
    woundsChart(result, "dealt"),
    woundsChart(result, "taken"),
    spreadChart(result),
    ...[removalSentence(result), unsolvedSentence(result)].map((text) => !!text && paragraph(text)),
    treaters.length > 0 && paragraph(`Wounds treated during an average trial, by treater: ${treaters.join(", ")}.`),
  );
}

export function membersData(members: readonly MemberFigures[]): DataTable {
  return {
    id: "members",
    columns: ["name", "group", "side", "dealt", "taken", "treated", "removed"],
    rows: members.map((one) => [one.name, one.group, one.side, one.dealt, one.taken, one.treated, one.removed]),
  };
}

export function woundsData(members: readonly MemberFigures[]): DataTable {
  return {
    id: "member-wounds",
    columns: ["name", "side", "wounds", "share"],
    rows: members.flatMap(({ name, side, wounds = [] }) =>
      wounds.flatMap((share, count) => (share > 0 ? [[name, side, count, share]] : [])),
    ),
  };
}
