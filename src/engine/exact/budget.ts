import { formatCount } from "../../scenario/counting.js";
import { InputError } from "../../scenario/problems.js";

export const EXACT_LIMITS = {
  /** Arrangements of the table, times the pairs of tallies. */
  states: 5_000_000,
  /** A step moves some chance from one state to another, and takes a few nanoseconds. */
  steps: 100_000_000,
} as const;

/** Why a scenario has to be sampled instead. */
export class Unsolvable extends InputError {
  /** `steps` is set where a budget ran out. */
  constructor(
    readonly reason: string,
    readonly steps?: number,
  ) {
    super({ message: `This cannot be solved exactly: ${reason}`, remedy: "Use --method sample, or --method auto" });
  }
}

/** Counts work rather than time, so that what is solved and what is refused is the same on every machine. */
export class Budget {
  spent = 0;

  constructor(private readonly steps: number = EXACT_LIMITS.steps) {}

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.steps)
      throw new Unsolvable(`its states need over ${formatCount(this.steps)} steps to work through`, this.steps);
  }

  allowStates(states: number): void {
    if (states > EXACT_LIMITS.states) throw new Unsolvable(`it has over ${formatCount(EXACT_LIMITS.states)} states`);
  }
}
