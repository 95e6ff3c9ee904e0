// From the tallies of a reference and a variant to the figures of each, and the differences between them.

import { type Kind, OUTCOMES, type Outcome } from "../../rules/setups.js";
import {
  type Difference,
  type PairedCells,
  pairedMeanDifference,
  pairedRateDifference,
} from "../../stats/differences.js";
import { OUTCOME_SLOTS } from "../../stats/endings.js";
import { Z95 } from "../../stats/intervals.js";
import type { Method } from "../../stats/result.js";
import type { Tally } from "../../stats/tally.js";
import { grain, keyOutcomes, type Odds, oddsOf, ROUNDING, rateOf, zForTests } from "../odds.js";

/** The variant's figure less the reference's, with its own 95% interval. */
export interface Change extends Difference {
  /** Whether luck could explain it, given how many variants were tried. Never true of an exact result. */
  withinNoise: boolean;
}

export interface Effect extends Odds {
  /** In the first outcome: `win`, or `clean` for stealth. */
  change: Change;
  outcomeChanges: Partial<Record<Outcome, Change>>;
  roundsChange?: Change;
}

/** `among` is the number of variants that are judged together. */
export function effectOf(kind: Kind, method: Method, reference: Tally, variant: Tally, among: number): Effect {
  const [before, after] = [reference, variant].map((tally) => oddsOf(kind, method, tally));
  const { pairs, roundGaps } = variant.counts;
  const outcomes: readonly Outcome[] = OUTCOMES[kind];
  const changes = outcomes.map((name, outcome) =>
    method === "exact"
      ? exactChange(rateOf(after, name).rate - rateOf(before, name).rate)
      : sampledChange((z) => pairedRateDifference(cellsOf(pairs, outcome), z), among),
  );
  const outcomeChanges = Object.fromEntries(outcomes.map((name, outcome) => [name, changes[outcome]]));
  const effect = { ...after, change: changes[0], outcomeChanges };
  if (!before.rounds || !after.rounds) return effect;
  const roundsChange =
    method === "exact"
      ? exactChange(after.rounds.mean - before.rounds.mean)
      : sampledChange((z) => pairedMeanDifference(roundGaps[0], roundGaps[1], variant.trials, z), among);
  return { ...effect, roundsChange };
}

export function changeIn({ outcomeChanges }: Effect, outcome: Outcome): Change {
  return outcomeChanges[outcome] as Change;
}

export function isReal({ difference, withinNoise }: Change): boolean {
  return difference !== 0 && !withinNoise;
}

/** The key outcome that moved furthest, if any really moved. */
export function mostMoved(kind: Kind, effect: Effect): Outcome | undefined {
  const size = (outcome: Outcome): number => Math.abs(changeIn(effect, outcome).difference);
  return keyOutcomes(kind)
    .filter((outcome) => isReal(changeIn(effect, outcome)))
    .reduce<Outcome | undefined>((best, one) => (best && size(best) + ROUNDING >= size(one) ? best : one), undefined);
}

/** Largest real effect first, either way, and then whatever is within noise. */
export function ranked<Row extends Effect>(kind: Kind, rows: readonly Row[]): Row[] {
  const size = (row: Row): number => {
    const outcome = mostMoved(kind, row);
    const moved = outcome ? 1 + Math.abs(changeIn(row, outcome).difference) : Math.abs(row.change.difference);
    return grain(moved);
  };
  return rows.toSorted((a, b) => size(b) - size(a));
}

function exactChange(gap: number): Change {
  const difference = Math.abs(gap) < ROUNDING ? 0 : gap;
  return { difference, low: difference, high: difference, withinNoise: false };
}

/** Among forty variants that do nothing, two 95% intervals would miss zero, so the mark uses Bonferroni's wider one. */
function sampledChange(differenceAt: (z: number) => Difference, among: number): Change {
  const { low, high } = differenceAt(zForTests(among));
  return { ...differenceAt(Z95), withinNoise: low <= 0 && high >= 0 };
}

/** The first of the pair is the variant. */
function cellsOf(pairs: readonly number[], outcome: number): PairedCells {
  const cells = { both: 0, onlyFirst: 0, onlySecond: 0, neither: 0 };
  pairs.forEach((count, index) => {
    const inReference = Math.floor(index / OUTCOME_SLOTS) === outcome;
    if (index % OUTCOME_SLOTS === outcome) cells[inReference ? "both" : "onlyFirst"] += count;
    else cells[inReference ? "onlySecond" : "neither"] += count;
  });
  return cells;
}
