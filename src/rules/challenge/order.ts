import type { Roller } from "../roller.js";
import type { Participant } from "./participant.js";

const TIE_BREAKS = 2 ** 16;
/** Further below zero than any Insight result can be. */
const EARLY = -4096;
/** Up to this many, counting who goes before whom beats sorting, because it never branches on a die. */
const FEW = 16;

export function insightRoll({ die, dice }: Roller, participant: Participant): number {
  return die.rollOf(dice.drawFreely(participant.orderSlot));
}

/** Lowest Insight result first, ties at random. Those who declare early go before all, highest result first. */
export function rollTurn({ die, dice }: Roller, participant: Participant): void {
  const draw = dice.drawFreely(participant.orderSlot);
  const result = die.rollOf(draw) + participant.insight;
  const place = participant.declaresEarly === true ? EARLY - result : result;
  participant.turn = place * TIE_BREAKS + (draw & (TIE_BREAKS - 1));
}

/** Should even the tie-breaks tie, the file's order decides. */
export function goesBefore(a: Participant, b: Participant): boolean {
  return a.turn < b.turn || (a.turn === b.turn && a.orderSlot < b.orderSlot);
}

/** Some of those present, lined up to declare. */
export class Line {
  size = 0;
  /** The first `size`, after `rollInsight`. */
  readonly inOrder: Participant[] = [];
  private readonly waiting: Participant[] = [];
  private readonly turns = new Int32Array(FEW);

  clear(): void {
    this.size = 0;
  }

  add(participant: Participant): void {
    if (this.size === this.inOrder.length) this.inOrder.push(participant);
    this.waiting[this.size++] = participant;
  }

  rollInsight(roller: Roller): void {
    const { size, waiting, inOrder, turns } = this;
    for (let i = 0; i < size; i++) rollTurn(roller, waiting[i]);
    if (size > FEW) {
      const sorted = waiting.slice(0, size).sort((a, b) => a.turn - b.turn);
      for (let i = 0; i < size; i++) inOrder[i] = sorted[i];
      return;
    }
    for (let i = 0; i < size; i++) turns[i] = waiting[i].turn;
    for (let i = 0; i < size; i++) {
      const turn = turns[i];
      let ahead = 0;
      for (let j = 0; j < i; j++) ahead += (turns[j] - turn - 1) >>> 31;
      for (let j = i + 1; j < size; j++) ahead += (turns[j] - turn) >>> 31;
      inOrder[ahead] = waiting[i];
    }
  }
}
