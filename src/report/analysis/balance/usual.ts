// The fights that a report of `balance` leads with.
import type { BalanceResult } from "../../../analysis/balance/balance.js";
import type { BalanceCell } from "../../../analysis/balance/findings.js";
import { USUAL_FIGHTS } from "../../../analysis/balance/usual.js";
import { sideName, type TemplateSide } from "../../../analysis/templates/sides.js";
import { type Block, type Cell, list, NO_FIGURE, table } from "../../document.js";
import { capitalised, listed } from "../../text.js";
import { roughly } from "../words.js";

const MOST_ON_TARGET = 4;

function fightsOf({ cells }: BalanceResult, party: TemplateSide): BalanceCell[] {
  return cells.filter((cell) => !cell.party || sideName(cell.party) === sideName(party));
}

function cellText(cell: BalanceCell | undefined): Cell {
  if (!cell) return NO_FIGURE;
  const text = `${roughly(cell.winRate)} in ${cell.meanRounds.toFixed(1)}`;
  return cell.meetsTarget ? { text: `${text} (on target)`, tone: "good" } : text;
}

export function usualFightBlocks(result: BalanceResult): Block[] {
  const { usual } = result;
  const nameOf = (party: TemplateSide): string => (result.party ? "the party" : sideName(party));
  const rows = USUAL_FIGHTS.flatMap((name) => {
    const found = usual.map(({ fights }) => fights.find((fight) => fight.name === name));
    const first = found.find(Boolean);
    return first ? [[result.party ? `${name}: ${sideName(first.opponents)}` : name, ...found.map(cellText)]] : [];
  });
  const onTarget = usual.map(({ party, fights }) => {
    const met = [...fightsOf(result, party), ...fights]
      .filter(({ meetsTarget }) => meetsTarget)
      .sort((a, b) => Number(b.isLikely) - Number(a.isLikely));
    const names = [...new Set(met.map(({ opponents, winRate }) => `${sideName(opponents)} (${roughly(winRate)})`))];
    return `On target for ${nameOf(party)}: ${listed(names, MOST_ON_TARGET) || "none of the opponents tried"}.`;
  });
  const columns = ["Opponents", ...usual.map(({ party }) => capitalised(nameOf(party)))];
  return [
    ...(rows.length > 0 ? [table(columns, rows, "Win rate and mean rounds in the usual fights")] : []),
    list(onTarget),
  ];
}
