import { type Dice, SLOT } from "../../rules/dice.js";
import type { Witness } from "../../rules/events.js";
import type { StealthSetup } from "../../rules/setups.js";
import { Stealth } from "../../rules/stealth/attempt.js";
import type { Crossing } from "../../rules/stealth/layout.js";

/** For each stage, the approach to take. */
export type Route = (number | "random")[];

/** A stealth attempt together with the party's choice of approaches. RULING: the party keeps together. */
export class Walk {
  readonly stealth: Stealth;

  constructor(
    setup: StealthSetup,
    private readonly dice: Dice,
    witness?: Witness,
  ) {
    this.stealth = new Stealth(setup, dice, witness);
  }

  /** Null if the stage does not happen. */
  enter(stage: number, approach: Route[number]): Crossing | null {
    const { stealth } = this;
    if (!stealth.happens(stage)) return null;
    const crossing = stealth.crossings[stage][typeof approach === "number" ? approach : this.anyApproach(stage)];
    stealth.enter(crossing);
    return crossing;
  }

  private anyApproach(stage: number): number {
    this.dice.turnTo(stage);
    return this.dice.pick(this.stealth.crossings[stage].length, SLOT.otherChoice);
  }
}
