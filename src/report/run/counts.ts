import { type CountShare, deriveCount } from "../../rules/counts.js";
import type { SideName } from "../../rules/member.js";
import type { ChallengeSetup } from "../../rules/setups.js";
import { sum } from "../../stats/endings.js";
import { paragraph, type Section, section, type Table, table } from "../document.js";
import { formatCount } from "../numbers.js";
import { groupName } from "./members.js";
import { MOST_BARS, MOST_ROWS } from "./parts.js";

const COUNTS = {
  opponents: { key: "successes", title: "Successes needed" },
  party: { key: "failures", title: "Failures allowed" },
} as const;

/** Tenths in a house rule's table multiply into binary dust. */
const tidy = (value: number): number => Number(value.toPrecision(12));

/** "Successes needed: 6 + 2 + 0 + 1 = 9, from the opponents." */
export function countSentence(setup: ChallengeSetup, side: SideName): string {
  const { key, title } = COUNTS[side];
  const { total, shares } = deriveCount(setup[side], side, setup.rules.counts);
  const terms = shares.map(({ adds }) => tidy(adds)).filter((adds) => adds !== 0 || shares.length <= MOST_BARS);
  const exact = tidy(sum(terms));
  const working = terms.length > 1 && terms.length <= MOST_ROWS ? `${terms.join(" + ")} = ` : "";
  const derived = `${working}${formatCount(exact)}${exact === total ? "" : `, rounded up to ${formatCount(total)}`}`;
  const given = setup[key];
  const byTable = shares.some(({ isFromTable }) => isFromTable) ? ", by the count table" : "";
  return given === null
    ? `${title}: ${derived}, from the ${side}${byTable}.`
    : `${title}: ${formatCount(given)}, set by hand. The ${side} would give ${derived}${byTable}.`;
}

function countTable(setup: ChallengeSetup, side: SideName): Table {
  const { shares } = deriveCount(setup[side], side, setup.rules.counts);
  // In a large side, neighbours who add nothing share a row.
  const runs: CountShare[][] = [];
  for (const share of shares) {
    const run = runs.at(-1);
    if (shares.length > MOST_BARS && run?.[0].adds === 0 && share.adds === 0) run.push(share);
    else runs.push([share]);
  }
  const hasTable = shares.some(({ isFromTable }) => isFromTable);
  const sourceOf = (some: CountShare[]): string[] =>
    hasTable ? [[...new Set(some.map(({ isFromTable }) => (isFromTable ? "table" : "formula")))].join(" and ")] : [];
  const rows = runs.slice(0, MOST_ROWS).map((run) => {
    const members = run.map(({ member }) => member);
    const isOneGroup = members.every(({ group }) => group === members[0].group);
    return [
      run.length > 1 ? `${run[0].place}–${run[run.length - 1].place}` : String(run[0].place),
      isOneGroup ? groupName(members) : `${formatCount(run.length)} others`,
      isOneGroup ? `${members[0].importance}, ${members[0].tier}` : "",
      String(tidy(run[0].adds)),
      ...sourceOf(run),
    ];
  });
  const rest = runs.slice(MOST_ROWS).flat();
  if (rest.length > 0) {
    rows.push([
      `${rest[0].place}–${shares.length}`,
      `${formatCount(rest.length)} others`,
      "",
      String(tidy(sum(rest.map(({ adds }) => adds)))),
      ...sourceOf(rest),
    ]);
  }
  return table(
    ["Place", "Member", "Standing", "Adds", ...(hasTable ? ["From"] : [])],
    rows,
    countSentence(setup, side),
  );
}

export function countsSection(setup: ChallengeSetup): Section {
  return section(
    "Where the counts come from",
    paragraph(
      "Each side is ranked. What a member adds depends on their importance, their tier and their place in the ranking.",
    ),
    countTable(setup, "opponents"),
    countTable(setup, "party"),
  );
}
