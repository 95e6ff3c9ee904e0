// What a fitted table misses, and why.

import { worstOf } from "../../../analysis/gate/verdicts.js";
import type { Measured } from "../../../analysis/grid/odds.js";
import { ROUNDING } from "../../../analysis/odds.js";
import type { EvenMatch, FittedCell, FittedScenario, TableResult } from "../../../analysis/table/table.js";
import { sideName } from "../../../analysis/templates/sides.js";
import { distance } from "../../../analysis/tune/tune.js";
import type { Needed } from "../../../rules/setups.js";
import { type Block, type Cell, list, paragraph, table } from "../../document.js";
import { plural } from "../../numbers.js";
import { findingText } from "../../run/intent.js";
import { listed } from "../../text.js";
import { roughly } from "../words.js";

export const countsText = ({ successes, failures }: Needed): string => `${successes} before ${failures}`;

/** "73% in 4.2 rounds". */
export const resultText = ({ winRate, meanRounds }: Measured): string =>
  `${roughly(winRate)} in ${meanRounds.toFixed(2)} rounds`;

export function hasWinRate({ targets }: TableResult, { winRate }: FittedCell): boolean {
  const { min, max } = targets.typical.winRate;
  return winRate >= min - ROUNDING && winRate <= max + ROUNDING;
}

export function offAim({ targets }: TableResult, { winRate }: FittedCell): number {
  return Math.abs(winRate - targets.typical.winRate.aim);
}

function whyText({ whyMissed: why, table: cell }: EvenMatch | FittedScenario): string {
  switch (why?.cause) {
    case "no counts":
      return distance(why.nearest, cell) === 0
        ? "No table can meet it, because no whole counts come nearer than these."
        : `No table can meet it, because no whole counts do: the nearest are ${countsText(why.nearest)}, for ${resultText(why.nearest)}.`;
    case "conflict":
      return `Counts of ${countsText(why.wants)} would meet it, but it cannot be met together with ${why.rival}, unless a side's total may fall as it grows or rises in rank.`;
    case "trade-off":
      return `Counts of ${countsText(why.wants)} would meet it, but no way was found to give those without a total falling, or a worse miss elsewhere.`;
    case "not found":
      return "None of the counts that were played meets it.";
    default:
      return "It lies at the edge of what the fit aimed for.";
  }
}

function remedyFor({ whyMissed }: EvenMatch): string {
  return whyMissed?.cause === "no counts"
    ? "Small counts move the win rate in large steps, so a wider range of win rates or of rounds would let more be met."
    : "Fewer fights to meet, or a wider target, would leave the fit more room.";
}

/** The furthest from the win rate first. */
export function missedMatches(result: TableResult): EvenMatch[] {
  const missOf = ({ table: cell }: EvenMatch): number => (hasWinRate(result, cell) ? 0 : offAim(result, cell));
  return result.matches.filter(({ whyMissed }) => whyMissed).sort((a, b) => missOf(b) - missOf(a));
}

export function missBlocks(result: TableResult, most: number): Block[] {
  const missed = missedMatches(result);
  if (missed.length === 0) return [];
  const shown = missed.slice(0, most);
  const items = shown.map(
    (match) =>
      `${sideName(match)} a side: ${resultText(match.table)}, at ${countsText(match.table)}. ${whyText(match)}`,
  );
  const remedies = new Set(shown.map(remedyFor));
  const rest =
    missed.length > most
      ? [`The report has ${plural(missed.length - most, "smaller miss", "smaller misses")} as well.`]
      : [];
  return [
    paragraph("Even matches that miss the target:"),
    list(items),
    paragraph([...remedies, ...rest].join(" "), "muted"),
  ];
}

const VERDICTS = {
  pass: { text: "met", tone: "good" },
  fail: { text: "missed", tone: "bad" },
  undecided: { text: "too close to call", tone: "warning" },
} as const satisfies Record<string, Cell>;

export const verdictOn = ({ expectations }: FittedScenario): keyof typeof VERDICTS => worstOf(expectations);

export function ownFightBlocks({ scenarios, passedOver }: TableResult): Block[] {
  if (scenarios.length === 0) return [];
  const rows = scenarios.map((fight): Cell[] => [
    fight.name,
    countsText(fight.table),
    resultText(fight.table),
    VERDICTS[verdictOn(fight)],
    resultText(fight.formula),
  ]);
  const misses = scenarios
    .filter((fight) => verdictOn(fight) === "fail")
    .map((fight) => {
      const { name, expectations } = fight;
      const findings = expectations.filter(({ verdict }) => verdict === "fail").map(findingText);
      return `“${name}”: ${findings.join("; ")}. ${whyText(fight)}`;
    });
  const skipped = passedOver.map(({ name, reason }) => `“${name}” (${reason})`);
  return [
    table(["Fight", "Counts", "Result", "Expectations", "By the formula"], rows, "Your own fights"),
    ...(misses.length > 0 ? [list(misses)] : []),
    ...(skipped.length > 0 ? [paragraph(`Not fitted: ${listed(skipped, 8)}.`, "muted")] : []),
  ];
}
