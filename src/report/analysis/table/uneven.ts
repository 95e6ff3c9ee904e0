// How a fitted table fares against other opponents, and under other ways of playing.
import { THRESHOLDS } from "../../../analysis/balance/findings.js";
import { clearlyRises } from "../../../analysis/grid/odds.js";
import { groupedBy } from "../../../analysis/groups.js";
import type { TableResult } from "../../../analysis/table/table.js";
import type { BothWays, Change, PlayedOtherwise, UnevenFight } from "../../../analysis/table/uneven.js";
import { sideName } from "../../../analysis/templates/sides.js";
import { TIERS } from "../../../rules/member.js";
import { Z95 } from "../../../stats/intervals.js";
import { type Block, NO_FIGURE, paragraph, type Table, table } from "../../document.js";
import { plural } from "../../numbers.js";
import { capitalised } from "../../text.js";
import { roughly, spanOf } from "../words.js";

function changeName(change: Change, heads: number): string {
  const names: Record<Change, string> = {
    even: "An even match",
    "one fewer": "One opponent fewer",
    "one more": "One opponent more",
    "tier up": "Opponents a tier up",
    minion: "A minor heroic joins them",
    "minion who leaves": "The same, with removeAfter: 1",
    boss: `A boss and ${plural(heads, "minion")}`,
    "boss whose minions leave": "The same, with removeAfter: 1",
  };
  return names[change];
}

const bothText = ({ table: fitted, formula }: BothWays): string =>
  `${roughly(fitted.winRate)} (${roughly(formula.winRate)})`;

export function unevenBlocks({ uneven }: TableResult): Block[] {
  const { heads } = uneven[0].party;
  const rows = groupedBy(uneven, ({ change }) => change).map((fights) => [
    changeName(fights[0].change, heads),
    ...TIERS.map((tier) => {
      const fight = fights.find(({ party }) => party.tier === tier);
      return fight ? bothText(fight) : NO_FIGURE;
    }),
  ]);
  const caption = `Win rate of a typical party of ${heads}, by the table (and by the formula)`;
  return [
    table(["Opponents", ...TIERS.map(capitalised)], rows, caption),
    paragraph(
      "The boss is a major, a tier above the party where there is one. Its minions are minors of the party's tier.",
      "muted",
    ),
    ...inversionWarning(uneven),
  ];
}

/** Every wound counts against the whole side, so a member who is easy to wound weakens it, whatever the table says. */
function inversionWarning(uneven: readonly UnevenFight[]): Block[] {
  const beside = (fight: UnevenFight, change: Change): UnevenFight | undefined =>
    uneven.find((other) => other.change === change && other.party.tier === fight.party.tier);
  const evenOf = (fight: UnevenFight): UnevenFight["table"] => (beside(fight, "even") as UnevenFight).table;
  const easing = (fight: UnevenFight, cell = fight.table): number =>
    clearlyRises(evenOf(fight), cell, Z95) ? cell.winRate - evenOf(fight).winRate : 0;
  const [worst] = uneven
    .filter((fight) => fight.change === "minion" && easing(fight) >= THRESHOLDS.inversion)
    .sort((a, b) => easing(b) - easing(a));
  if (!worst?.atMost) return [];
  const leaves = beside(worst, "minion who leaves");
  const sentences = [
    `A minion can make a fight easier: one minor heroic takes an even match of ${sideName(worst.party)} from ${roughly(evenOf(worst).winRate)} to ${roughly(worst.table.winRate)}, because the party wins by wounding the softest target.`,
    easing(worst, worst.atMost) > 0
      ? `No table can remove this: even if the minion added as much as a typical opponent, it would be ${roughly(worst.atMost.winRate)}.`
      : `If it added as much as a typical opponent it would be ${roughly(worst.atMost.winRate)}, but minor conflicts would then last longer.`,
    leaves && `With removeAfter: 1 on the minion, it is ${roughly(leaves.table.winRate)}.`,
  ];
  return [paragraph(sentences.filter(Boolean).join(" "), "warning")];
}

export function playTable({ uneven, playedOtherwise, policy }: TableResult): Table {
  const keyOf = ({ change, party }: Pick<UnevenFight, "change" | "party">): string => `${change} ${party.tier}`;
  const rows = groupedBy(playedOtherwise, keyOf).map((ways) => {
    const usual = uneven.find((fight) => keyOf(fight) === keyOf(ways[0])) as UnevenFight;
    const span = (by: keyof BothWays): string =>
      spanOf(
        [usual, ...ways].map((way) => way[by].winRate),
        roughly,
      );
    const shift = (way: PlayedOtherwise): number => Math.abs(way.table.winRate - usual.table.winRate);
    const [furthest] = ways
      .filter((way) => clearlyRises(way.table, usual.table, Z95) || clearlyRises(usual.table, way.table, Z95))
      .sort((a, b) => shift(b) - shift(a));
    const name =
      usual.change === "even"
        ? `Even, ${usual.party.tier}`
        : `Boss, ${usual.party.tier}${usual.change === "boss" ? "" : ", minions leave"}`;
    return [name, span("table"), furthest ? `${furthest.policy} ${furthest.side}` : "no clear change", span("formula")];
  });
  return table(
    ["Fight", "By the table", "Moved most by", "By the formula"],
    rows,
    `Win rate if one side does not play ${policy}`,
  );
}
