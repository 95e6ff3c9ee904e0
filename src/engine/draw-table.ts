/** A draw is a whole number below this. Thirty bits stay a small integer in every JavaScript engine. */
export const DRAW_RANGE = 2 ** 30;

/** Some results, each with its chance. */
export interface Weighted {
  readonly chances: readonly number[];
}

/** A draw gives the first result whose cutoff is above it. */
export function cutoffsOf({ chances }: Weighted): number[] {
  let sum = 0;
  return chances.map((chance, row) => {
    sum += chance;
    return row === chances.length - 1 ? DRAW_RANGE : Math.round(sum * DRAW_RANGE) | 0;
  });
}

/** Leaves a draw's top eight bits. */
const GUIDE_SHIFT = 22;

/** Finds the result of a draw, nearly always in one step. */
export class DrawTable {
  private readonly cutoffs: Int32Array;
  /** By a draw's top bits, the first row that it could give. */
  private readonly guide = new Uint16Array(DRAW_RANGE >> GUIDE_SHIFT);

  constructor(weighted: Weighted) {
    this.cutoffs = Int32Array.from(cutoffsOf(weighted));
    for (let top = 0, row = 0; top < this.guide.length; top++) {
      while (this.cutoffs[row] <= top << GUIDE_SHIFT) row++;
      this.guide[top] = row;
    }
  }

  rowOf(draw: number): number {
    let row = this.guide[draw >> GUIDE_SHIFT];
    while (draw >= this.cutoffs[row]) row++;
    return row;
  }
}
