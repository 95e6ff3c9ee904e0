// The findings of `balance` as sentences.

import type { BalanceResult } from "../../../analysis/balance/balance.js";
import { type Finding, type Highlight, isOfLength, NEWCOMERS } from "../../../analysis/balance/findings.js";
import type { Points, StepWorth } from "../../../analysis/balance/worth.js";
import { sideName, type TemplateSide } from "../../../analysis/templates/sides.js";
import { NO_FIGURE } from "../../document.js";
import { formatCount, formatNeeded } from "../../numbers.js";
import { capitalised } from "../../text.js";
import { roughly, spanOf } from "../words.js";

const MOST_OF_A_KIND = 2;

/** The few that a reader is shown: those met in likely fights, or if there are none, any. */
export function leadingOf({ highlights }: BalanceResult): Highlight[] {
  const likely = highlights.filter((one) => one.likely.cases > 0);
  const pool = likely.length > 0 ? likely : highlights;
  return pool.filter(
    (one, place) => pool.slice(0, place).filter(({ kind }) => kind === one.kind).length < MOST_OF_A_KIND,
  );
}

const partyName = (side: TemplateSide | null): string => (side ? `a party of ${sideName(side)}` : "the party");

export function stepName({ of, from, to }: StepWorth): string {
  return capitalised(`${from[of]} to ${to[of]}`);
}

export function stepWhom({ of, from }: StepWorth): string {
  return `${of === "tier" ? from.importance : from.tier}s`;
}

export function worthText(worth: Points | null): string {
  if (!worth) return NO_FIGURE;
  const reach = (worth.high - worth.low) / 2;
  return reach < 0.05 ? worth.points.toFixed(1) : `${worth.points.toFixed(1)} ± ${reach.toFixed(1)}`;
}

/** The finding's own fights, as an example. */
export function exampleText(finding: Finding): string {
  const [first, second] = finding.cells;
  const party = partyName(first.party);
  const versus = first.isEven && first.party && !second ? "against its equals" : `against ${sideName(first.opponents)}`;
  if (second)
    return `${party} wins ${roughly(first.winRate)} ${versus}, ${finding.kind === "inversion" ? "but" : "and"} ${roughly(second.winRate)} against ${sideName(second.opponents)}`;
  const figure = isOfLength(finding) ? `takes ${first.meanRounds.toFixed(1)} rounds` : `wins ${roughly(first.winRate)}`;
  return `${party} ${figure} ${versus}, at ${formatNeeded(first)}`;
}

/** The finding in a few words. */
export function highlightTitle({ kind, pattern }: Highlight): string {
  const [from, to] = pattern.replace(" opponents", "").split(" to ");
  switch (kind) {
    case "off-target":
      return `Even matches are ${pattern}`;
    case "inversion":
      if (pattern === NEWCOMERS.minion) return "A minion makes a fight easier";
      if (pattern === NEWCOMERS.drop) return "A newcomer who lowers the count makes it easier";
      return `${capitalised(to)} opponents are easier than ${from}`;
    case "cliff":
      return `From ${from} to ${to} opponents is a cliff`;
    case "foregone":
      return pattern === "won" ? "Some fights are all but won" : "Some fights are all but hopeless";
    case "drag":
      return "Some fights drag";
  }
}

/** "3 of 6": among likely fights, if it is met in any. */
export function shareText(highlight: Highlight): string {
  const { cases, outOf } = highlight.likely.cases > 0 ? highlight.likely : highlight;
  return `${formatCount(cases)} of ${formatCount(outOf)}`;
}

export function casesText(highlight: Highlight): string {
  return `${shareText(highlight)} ${highlight.likely.cases > 0 ? "likely cases" : "cases, none of them likely"}`;
}

export function exampleSentence({ worst }: Highlight): string {
  const failing = worst.underPolicies.filter(({ verdict }) => verdict === "fails").map(({ policy }) => policy);
  return `${capitalised(exampleText(worst))}.${failing.length > 0 ? ` Not so if everyone plays ${failing.join(" or ")}.` : ""}`;
}

/** "1.6 to 5.2", or null if no such step has a worth. */
export function worthSpan({ worth: { steps } }: BalanceResult, of: StepWorth["of"]): string | null {
  const points = steps.flatMap((step) => (step.of === of && step.worth ? step.worth.points : []));
  return points.length === 0 ? null : spanOf(points, (figure) => figure.toFixed(1));
}
