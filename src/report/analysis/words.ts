// The words that the reports of all the analyses share.
import type { Kind, Outcome } from "../../rules/setups.js";

export function figureName(outcome: Outcome): string {
  if (outcome === "win") return "win rate";
  return outcome === "caught" ? "chance of being caught" : `chance of a ${outcome} attempt`;
}

export const roundsName = (kind: Kind): string => (kind === "check" ? "attempts" : "rounds");

/** Whole points, where only 0 and 1 themselves read as "0" and "100". */
export function pointsOf(rate: number): string {
  if (rate > 0 && rate < 0.005) return "<1";
  return rate >= 0.995 && rate < 1 ? ">99" : (rate * 100).toFixed(0);
}

/** For a sentence, where a hundredth of a point would be clutter. */
export const roughly = (rate: number): string => `${pointsOf(rate)}%`;

/** "4 to 6", or "4" where the least and the most read alike. */
export function spanOf(figures: readonly number[], text: (figure: number) => string): string {
  return [...new Set([Math.min(...figures), Math.max(...figures)].map(text))].join(" to ");
}
