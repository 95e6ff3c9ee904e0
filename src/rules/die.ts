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
  readonly highest: number;
  private readonly waysAtLeast: number[] = [];

  constructor(text: string) {
    const spec = parseDie(text);
    if (!spec) throw new RangeError(`Not a die: ${text}`);
    const faces = Array.from({ length: spec.sides }, (_, index) => index + 1);
    let totals = [0];
    for (let rolled = 0; rolled < spec.count; rolled++) totals = totals.flatMap((sum) => faces.map((f) => sum + f));
    this.totals = Int32Array.from(totals).sort().reverse();
    this.ways = totals.length;
    this.highest = this.totals[0];
    for (let total = 0; total <= this.highest; total++) {
      this.waysAtLeast.push(this.totals.findLastIndex((rolled) => rolled >= total) + 1);
    }
  }

  /** How many of the ways make `roll + score` at least `difficulty`. No roll passes or fails by itself. */
  waysToPass(score: number, difficulty: number): number {
    const needed = difficulty - score;
    if (needed > this.highest) return 0;
    return needed <= 0 ? this.ways : this.waysAtLeast[needed];
  }
}
