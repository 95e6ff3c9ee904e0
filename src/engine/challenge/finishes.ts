import type { Challenge } from "../../rules/challenge/challenge.js";
import { LOSS, TIMEOUT, WIN } from "../../rules/setups.js";
import { drain, type Figures, Histogram } from "../../stats/tally.js";

/** How near the other result was when challenges ended, and how far those that timed out had got. */
export class Finishes {
  private readonly winMargins = new Histogram();
  private readonly lossMargins = new Histogram();
  private readonly timeoutTallies = new Float64Array(2);

  /** Before the aftermath. */
  record({ party, opponents }: Challenge, outcome: number, trial: number, weight: number): void {
    if (outcome === WIN) this.winMargins.add(Math.max(party.count - party.damage, 0), trial, weight);
    else if (outcome === LOSS) this.lossMargins.add(Math.max(opponents.count - opponents.damage, 0), trial, weight);
    else if (outcome === TIMEOUT) {
      this.timeoutTallies[0] += opponents.damage * weight;
      this.timeoutTallies[1] += party.damage * weight;
    }
  }

  drainInto(figures: Figures): void {
    this.winMargins.drainInto(figures, "winMargins");
    this.lossMargins.drainInto(figures, "lossMargins");
    figures.counts.timeoutTallies = drain(this.timeoutTallies);
  }
}
