// Why a fitted table misses a fight.
import type { Needed } from "../../rules/setups.js";
import type { Measured } from "../grid/odds.js";
import type { Goal } from "./goals.js";
import { isAtLeast } from "./sheet.js";

export type WhyMissed =
  /** No pair of counts meets it, so no table can. `nearest` is the pair that misses by least. */
  | { cause: "no counts"; nearest: Needed & Measured }
  /** Some counts meet it, and some meet `rival`, but no table whose totals never fall gives both. */
  | { cause: "conflict"; rival: string; wants: Needed & Measured }
  /** Some counts meet it, but the search found no way to give them that did not cost more elsewhere. */
  | { cause: "trade-off"; wants: Needed & Measured }
  /** Something in play reads the counts, so only some pairs were played, and none of those meets it. */
  | { cause: "not found" };

const COUNTS = ["successes", "failures"] as const;

/** Best first. */
function cellsOf(goal: Goal): (Needed & Measured)[] {
  return goal.options
    .flatMap((counts) => goal.cast.measuredAt(counts) ?? [])
    .sort((a, b) => goal.costAt(a) - goal.costAt(b));
}

/** `met` are the goals that the table does meet, the most important first. */
export function whyMissed(goal: Goal, met: readonly Goal[]): WhyMissed {
  const cells = cellsOf(goal);
  const meeting = cells.filter((cell) => goal.isMetBy(cell));
  const [wants] = meeting;
  if (!wants)
    return goal.cast.isComplete && cells[0] ? { cause: "no counts", nearest: cells[0] } : { cause: "not found" };
  const rival =
    goal.cast.isComplete && met.find((other) => other.cast.isComplete && !canBothBeMet(goal, meeting, other));
  return rival ? { cause: "conflict", rival: rival.name, wants } : { cause: "trade-off", wants };
}

/** A side that has all that another has, and more, can never have the lower count. */
function canBothBeMet(goal: Goal, meeting: readonly Needed[], other: Goal): boolean {
  const ties = COUNTS.filter((count) => [goal, other].every(({ cast }) => cast.scenario[count] === null)).map(
    (count) => ({
      count,
      atLeast: isAtLeast(goal.sides[count], other.sides[count]),
      atMost: isAtLeast(other.sides[count], goal.sides[count]),
    }),
  );
  if (!ties.some(({ atLeast, atMost }) => atLeast || atMost)) return true;
  const agree = (ours: Needed, theirs: Needed): boolean =>
    ties.every(
      ({ count, atLeast, atMost }) =>
        !(atLeast && ours[count] < theirs[count]) && !(atMost && ours[count] > theirs[count]),
    );
  return other.options.some(
    (theirs) => meeting.some((ours) => agree(ours, theirs)) && other.isMetBy(other.cast.estimateAt(theirs)),
  );
}
