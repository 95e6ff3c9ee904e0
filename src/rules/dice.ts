const { imul } = Math;

/** A draw is a whole number below this. Thirty bits stay a small integer in every JavaScript engine. */
export const DRAW_RANGE = 2 ** 30;

/** So many ways out of so many. The favourable ways are the lowest draws, so one comparison settles a roll. */
export class Odds {
  /** Draws below this are favourable. */
  readonly cutoff: number;

  constructor(
    readonly ways: number,
    readonly of: number,
  ) {
    this.cutoff = Math.ceil((ways * DRAW_RANGE) / of) | 0;
  }
}

/** Which of up to 2^17 equally likely ways a draw falls in: draw x ways / DRAW_RANGE, in halves that fit 32 bits. */
export function wayOf(draw: number, ways: number): number {
  return (imul(draw >> 15, ways) + (imul(draw & 32767, ways) >>> 15)) >>> 15;
}

/**
 * Where the rules get their luck. Every roll has its own slot, and a slot gives the same draw all through a round, so
 * skipping or repeating one roll moves no other.
 */
export interface Dice {
  turnTo(round: number): void;
  /** A draw on which the game turns only by whether it meets `odds`. That lets a solver try both sides. */
  draw(slot: number, odds: Odds): number;
  /** One of `choices`, from 0, each as likely. */
  pick(slot: number, choices: number): number;
  /** A draw of which every bit may matter. */
  drawFreely(slot: number): number;
}

const PURPOSES = ["action", "order", "choice", "custom", "scene"] as const;
export const ROLLS_PER_PURPOSE = 16;

/** The first of a member's slots for a purpose, below 2^18. Changing one side leaves the other side's luck as it was. */
export function slotFor(purpose: (typeof PURPOSES)[number], side: 0 | 1, place: number): number {
  return ((PURPOSES.indexOf(purpose) * 2 + side) * 1024 + place) * ROLLS_PER_PURPOSE;
}
