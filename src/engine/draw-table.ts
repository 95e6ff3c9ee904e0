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

/** Leaves a draw's top six bits. */
const GUIDE_SHIFT = 24;
const GUIDES = DRAW_RANGE >> GUIDE_SHIFT;

/** Finds the result of a draw, nearly always in one step. */
export class DrawTable {
  /** By a draw's top bits, the first row that it could give; and then the rows' cutoffs. One small list stays in the processor's cache. */
  private readonly entries: number[] = [];

  constructor(weighted: Weighted) {
    const cutoffs = cutoffsOf(weighted);
    for (let top = 0, row = 0; top < GUIDES; top++) {
      while (cutoffs[row] <= top << GUIDE_SHIFT) row++;
      this.entries.push(row);
    }
    for (const cutoff of cutoffs) this.entries.push(cutoff);
  }

  rowOf(draw: number): number {
    const { entries } = this;
    let row = entries[draw >> GUIDE_SHIFT];
    while (draw >= entries[GUIDES + row]) row++;
    return row;
  }
}
