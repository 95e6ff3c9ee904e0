import { LOSS, type Needed, TIMEOUT, WIN } from "../../rules/setups.js";
import { endingIndex } from "../../stats/endings.js";
import { drain, type Figures, Histogram } from "../../stats/tally.js";

/** How near the other result was when challenges ended, and how far those that timed out had got. */
export class Finishes {
  /** Laid out as the endings are, with the winner's margin in place of the rounds. */
  private readonly margins = new Histogram();
  private readonly timeoutTallies = new Float64Array(2);

  constructor(private readonly needed: Needed) {}

  record(outcome: number, successes: number, failures: number, trial: number, weight: number): void {
    const { needed } = this;
    // Multiplied by 1 or 0, since a branch on the outcome is a branch on the dice.
    const margin =
      Math.imul(needed.failures - failures, +(outcome === WIN)) +
      Math.imul(needed.successes - successes, +(outcome === LOSS));
    this.margins.add(endingIndex(outcome, Math.max(margin, 0)), trial, weight);
    if (outcome === TIMEOUT) {
      this.timeoutTallies[0] += successes * weight;
      this.timeoutTallies[1] += failures * weight;
    }
  }

  drainInto(figures: Figures): void {
    this.margins.drainInto(figures, "margins");
    figures.counts.timeoutTallies = drain(this.timeoutTallies);
  }
}
