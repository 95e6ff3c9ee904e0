import type { Participant } from "../rules/challenge/cast.js";
import { turnOf } from "../rules/challenge/order.js";
import type { Dice } from "../rules/dice.js";

/** Up to this many, counting who goes before each is quicker than sorting, whose every comparison is a coin toss. */
const FEW = 24;

/** Lines members up to declare. The list that it answers with is good until it is asked again. */
export class TurnOrder {
  private readonly turns: Float64Array;
  /** One for each length, since making a list takes as long as filling it. */
  private readonly lines: Participant[][] = [];

  constructor(heads: number) {
    this.turns = new Float64Array(heads);
  }

  of(some: readonly Participant[], others: readonly Participant[], dice: Dice): readonly Participant[] {
    const { turns } = this;
    const count = some.length + others.length;
    const memberAt = (index: number): Participant => (index < some.length ? some[index] : others[index - some.length]);
    for (let index = 0; index < count; index++) turns[index] = turnOf(memberAt(index), dice);
    if (count > FEW) return [...turns.subarray(0, count).keys()].sort((a, b) => turns[a] - turns[b]).map(memberAt);

    this.lines[count] ??= [...some, ...others];
    const line = this.lines[count];
    for (let index = 0; index < count; index++) {
      const turn = turns[index];
      let ahead = 0;
      for (let other = 0; other < index; other++) ahead += +(turns[other] <= turn);
      for (let other = index + 1; other < count; other++) ahead += +(turns[other] < turn);
      line[ahead] = memberAt(index);
    }
    return line;
  }
}
