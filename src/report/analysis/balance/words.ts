// The findings of `balance` as sentences.

import type { BalanceResult, CountDrop } from "../../../analysis/balance/balance.js";
import { type Finding, type Highlight, NEWCOMERS } from "../../../analysis/balance/findings.js";
import type { Points, StepWorth } from "../../../analysis/balance/worth.js";
import { sideName, type TemplateSide } from "../../../analysis/templates/sides.js";
import { NO_FIGURE } from "../../document.js";
import { formatCount, formatNeeded } from "../../numbers.js";
import { capitalised, listed } from "../../text.js";
import { pointsOf, roughly, spanOf } from "../words.js";

const MOST_OF_A_KIND = 2;

/** The few that a reader is shown. */
export function leadingOf({ highlights }: BalanceResult): Highlight[] {
  return highlights.filter(
    (one, place) => highlights.slice(0, place).filter(({ kind }) => kind === one.kind).length < MOST_OF_A_KIND,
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

export function dropText({ side, before, after }: CountDrop): string {
  const { joinedBy, ...rest } = side;
  return `${sideName(rest)} need ${before}, but with a ${joinedBy?.importance} ${joinedBy?.tier} beside them, ${after}`;
}

/** The finding's own fights, as an example. */
export function exampleText({ kind, cells: [first, second] }: Finding): string {
  const versus = `against ${sideName(first.opponents)}`;
  const party = partyName(first.party);
  if (second) {
    return `${party} wins ${roughly(first.winRate)} ${versus} (count ${first.successes}), and ${roughly(second.winRate)} against ${sideName(second.opponents)} (count ${second.successes})`;
  }
  const counts = `at ${formatNeeded(first)}`;
  return `${party} ${kind === "drag" ? `takes ${first.meanRounds.toFixed(1)} rounds` : `wins ${roughly(first.winRate)}`} ${versus}, ${counts}`;
}

function claimText({ kind, pattern, cases, outOf, worst }: Highlight, { thresholds }: BalanceResult): string {
  const share = `${formatCount(cases)} of ${formatCount(outOf)}`;
  const step = Object.values(NEWCOMERS).includes(pattern)
    ? capitalised(pattern)
    : `Going from ${pattern}${/\d/.test(pattern) ? "" : " opponents"}`;
  switch (kind) {
    case "inversion":
      return `Inversion. ${step} makes the fight easier in ${share} cases. At worst,`;
    case "cliff":
      return `Cliff. ${step} costs the party ${pointsOf(thresholds.cliff)} points or more in ${share} cases. At worst,`;
    case "drag":
      return `Drag. ${share} fights last ${thresholds.drag} rounds or more on average. At worst,`;
    case "foregone": {
      const edge =
        pattern === "won" ? `${roughly(thresholds.foregone)} or more` : `${roughly(1 - thresholds.foregone)} or less`;
      const [{ successes, failures }] = worst.cells;
      const misleads = pattern === "won" ? successes >= failures : successes <= failures;
      return `Foregone. The party wins ${edge} in ${share} fights. ${misleads ? "The counts mislead most where" : "For example,"}`;
    }
  }
}

function flipText({ cases, flips, flippedBy, worst }: Highlight): string {
  if (flips === 0) return "";
  const { kind, cells, underPolicies } = worst;
  const sizeText = (size: number): string => {
    if (cells.length > 1)
      return `the step makes it ${pointsOf(Math.abs(size))} points ${size > 0 ? "easier" : "harder"}`;
    return kind === "drag" ? `it takes ${size.toFixed(1)} rounds` : `it is ${roughly(size)}`;
  };
  const own = underPolicies
    .filter(({ verdict }) => verdict === "fails")
    .map(({ policy, size }) => `under ${policy} ${sizeText(size)}`);
  if (cases === 1) return ` This flips with the policy: ${listed(own)}.`;
  const share = ` ${flips} of the ${cases} ${flips === 1 ? "flips" : "flip"} with the policy (${flippedBy.join(", ")})`;
  if (own.length > 0) return `${share}, that one too: ${listed(own)}.`;
  return underPolicies.every(({ verdict }) => verdict === "holds") ? `${share}, but not that one.` : `${share}.`;
}

export function highlightText(highlight: Highlight, result: BalanceResult): string {
  return `${claimText(highlight, result)} ${exampleText(highlight.worst)}.${flipText(highlight)}`;
}

/** "1.6 to 5.2", or null if no such step has a worth. */
export function worthSpan({ worth: { steps } }: BalanceResult, of: StepWorth["of"]): string | null {
  const points = steps.flatMap((step) => (step.of === of && step.worth ? step.worth.points : []));
  return points.length === 0 ? null : spanOf(points, (figure) => figure.toFixed(1));
}
