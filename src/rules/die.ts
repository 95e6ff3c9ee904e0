import { Odds, wayOf } from "./dice.js";

/** Keeps the equally likely ways of an attack's two rolls well within one draw. */
export const MAX_DIE_WAYS = 1296;

export interface DieSpec {
  count: number;
  sides: number;
}

/** Reads "d20" or "3d6"; null for anything else, or for dice that can fall in over MAX_DIE_WAYS ways. */
export function parseDie(text: string): DieSpec | null {
  const match = /^([1-9]\d?)?d([1-9]\d{0,3})$/.exec(text);
  if (!match) return null;
  const spec = { count: Number(match[1] ?? 1), sides: Number(match[2]) };
  return spec.sides ** spec.count <= MAX_DIE_WAYS ? spec : null;
}

/** Dice as the list of equally likely ways in which they can fall, highest total first. */
export class Die {
  readonly totals: Int32Array;
  readonly ways: number;
  private readonly beyondReach: number;
  private readonly oddsOfAtLeast: Odds[] = [];

  constructor(text: string) {
    const spec = parseDie(text);
    if (!spec) throw new RangeError(`Not a die: ${text}`);
    const faces = Array.from({ length: spec.sides }, (_, index) => index + 1);
    let totals = [0];
    for (let rolled = 0; rolled < spec.count; rolled++) totals = totals.flatMap((sum) => faces.map((f) => sum + f));
    this.totals = Int32Array.from(totals).sort().reverse();
    this.ways = totals.length;
    this.beyondReach = this.totals[0] + 1;
    for (let total = 0; total <= this.beyondReach; total++) {
      this.oddsOfAtLeast.push(new Odds(this.totals.findLastIndex((rolled) => rolled >= total) + 1, this.ways));
    }
  }

  /** The odds that `roll + score` is at least `difficulty`. No roll passes or fails by itself. */
  oddsOfPassing(score: number, difficulty: number): Odds {
    return this.oddsOfAtLeast[Math.max(0, Math.min(difficulty - score, this.beyondReach))];
  }

  chanceOfPassing(score: number, difficulty: number): number {
    return this.oddsOfPassing(score, difficulty).ways / this.ways;
  }

  rollOf(draw: number): number {
    return this.totals[wayOf(draw, this.ways)];
  }
}
