// A diff's findings as text.
import type { Share } from "../../analysis/diff/causes.js";
import type { DescribedEdit } from "../../analysis/diff/describe.js";
import type { ScenarioDiff, SuiteDiff } from "../../analysis/diff/diff.js";
import { keyOutcomes, type Odds, rateOf } from "../../analysis/odds.js";
import { type Change, isReal } from "../../analysis/paired/effects.js";
import type { Kind, Outcome } from "../../rules/setups.js";
import { fieldText } from "../gate/words.js";
import { capitalised, listed } from "../text.js";

const MOST_CHANGES = 4;

/** One of a scenario's figures, before and after. A reviewer has no use for more than a tenth of a point. */
export interface Figure {
  /** Null for the mean rounds. */
  outcome: Outcome | null;
  name: string;
  change: Change;
  valueIn(odds: Odds): string;
  shareIn(share: Share): number;
  shiftText(shift: number): string;
}

function signed(value: number, decimals: number): string {
  const size = Math.abs(value).toFixed(decimals);
  if (Number(size) === 0) return value === 0 ? "0" : `<${(10 ** -decimals).toFixed(decimals)}`;
  return `${value < 0 ? "-" : "+"}${size}`;
}

export function rateText(rate: number): string {
  if (rate === 0 || rate === 1) return `${rate * 100}%`;
  const text = (rate * 100).toFixed(1);
  return `${{ "0.0": "<0.1", "100.0": ">99.9" }[text] ?? text}%`;
}

export function rateFigure(outcome: Outcome, change: Change): Figure {
  return {
    outcome,
    name: `${outcome} rate`,
    change,
    valueIn: (odds) => rateText(rateOf(odds, outcome).rate),
    shareIn: ({ outcomes }) => outcomes[outcome] ?? 0,
    shiftText: (shift) => `${signed(shift * 100, 1)} points`,
  };
}

export function roundsFigure(change: Change): Figure {
  return {
    outcome: null,
    name: "mean rounds",
    change,
    valueIn: ({ rounds }) => (rounds?.mean ?? 0).toFixed(2),
    shareIn: ({ rounds }) => rounds,
    shiftText: (shift) => signed(shift, 2),
  };
}

/** The rate that tells most of the move. The win rate stands for it unless another moved over twice as far. */
export function leadingRate({ kind, outcomeChanges = {} }: ScenarioDiff): Figure {
  const keys: readonly Outcome[] = keyOutcomes(kind as Kind);
  const figures = Object.entries(outcomeChanges).map(([outcome, change]) => rateFigure(outcome as Outcome, change));
  const weight = ({ outcome, change }: Figure): number =>
    isReal(change) ? Math.abs(change.difference) * (keys.includes(outcome as Outcome) ? 2 : 1) : 0;
  return figures.reduce((best, figure) => (weight(figure) > weight(best) * (1 + 1e-9) ? figure : best));
}

/** The leading rate, unless only the rounds moved. */
export function leadingFigure(scenario: ScenarioDiff): Figure {
  const rate = leadingRate(scenario);
  return isReal(rate.change) || !scenario.roundsChange ? rate : roundsFigure(scenario.roundsChange);
}

/** "successes 9 → 11", for each count that changed. */
export function countsText({ counts }: ScenarioDiff): string {
  const texts = counts.map(({ step, before, after }) => {
    const changed = (["successes", "failures"] as const).filter((count) => before[count] !== after[count]);
    return `${step ? `${step}: ` : ""}${changed.map((count) => `${count} ${before[count]} → ${after[count]}`).join(", ")}`;
  });
  return texts.join("; ");
}

/** "challenge.whoRolls: attacker → players", "Troll: skills.melee 8 → 10" or "House rule Luck added". */
export function editText({ subject, name, how, changes }: DescribedEdit): string {
  const title = subject === "house rule" || subject === "policy" ? `${capitalised(subject)} ${name}` : name;
  if (changes.length === 0) return `${title} ${how}`;
  const valueText = (value: unknown): string => (value === null ? "not set" : fieldText(value));
  const texts = changes.map(
    ({ path, before, after }) => `${path && `${path} `}${valueText(before)} → ${valueText(after)}`,
  );
  const more = texts.length > MOST_CHANGES ? `, and ${texts.length - MOST_CHANGES} more` : "";
  return `${title}: ${texts.slice(0, MOST_CHANGES).join(", ")}${more}`;
}

export function whyUnexercised({ subject, usedIn, neverApplies }: SuiteDiff["unexercised"][number]): string {
  if (usedIn.length === 0)
    return subject === "rule" ? "It changes no scenario's rules" : `No scenario uses this ${subject}`;
  if (subject === "rule") return "It changes no scenario's outcome or length";
  return `It ${neverApplies ? "never applies" : "makes no difference"} in ${listed(usedIn, 3)}`;
}
