import type { BorneWound } from "../../../rules/challenge/cast.js";
import { drawAt, offsetOf } from "../../trial-dice.js";
import { GradedWound } from "../grading.js";

/** What happened along a walk, for those who need more than how it ended. */
export class Journal {
  /** Four numbers at the start and after each part: the two tallies, and how many of each side are present. */
  standings: number[] = [];
  /** Oldest first. */
  wounds: BorneWound[] = [];

  clear(): void {
    this.standings = [];
    this.wounds = [];
  }

  addStanding(successes: number, failures: number, party: number, opponents: number): void {
    this.standings.push(successes, failures, party, opponents);
  }

  /** A table does not tell one wound's total from another's, so each is found again from its draw. */
  addWounds(made: readonly BorneWound[], roundOrigin: number, salt: number): void {
    for (const { patient, wound } of made) {
      const real = wound instanceof GradedWound ? wound.madeBy(drawAt(roundOrigin, salt, offsetOf(wound.slot))) : wound;
      this.wounds.push({ patient, wound: real });
    }
  }
}
