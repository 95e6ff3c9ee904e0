import { type Dice, slotFor, wayOf } from "../dice.js";
import type { Roller } from "../roller.js";
import { board, firstMember, type MemberId, type SideId } from "./board.js";
import { rowOf } from "./declarations.js";
import { endOfPresent } from "./presence.js";
import { few, sortFew } from "./sort-few.js";

const { presentCount, totals, insight, declaresEarly, turn } = board;

const FIRST_SLOT = slotFor("order", 0, 0);
const TIE_BITS = 13;
/** Further below zero than any Insight result can be. */
const EARLY = -4096;
/** Up to this many are sorted by their turns with their places in the lowest bits. */
const FEW = 16;
const FEW_BITS = 4;

export function insightRoll({ die, dice }: Roller, member: MemberId): number {
  return die.rollOf(dice.drawFreely(FIRST_SLOT + rowOf(member)));
}

/** Lowest Insight result first, ties at random. Those who declare early go before all, highest result first. */
export function rollTurn(dice: Dice, ways: number, member: MemberId): number {
  const draw = dice.drawFreely(FIRST_SLOT | rowOf(member));
  const result = (totals[wayOf(draw, ways)] + insight[member]) | 0;
  const rolled = ((declaresEarly[member] === 1 ? EARLY - result : result) << TIE_BITS) | (draw & ((1 << TIE_BITS) - 1));
  turn[member] = rolled;
  return rolled;
}

/** For sorting. Should even the tie-breaks tie, the file's order decides. */
export function byTurn(a: MemberId, b: MemberId): number {
  return turn[a] - turn[b] || a - b;
}

const scratch = { waiting: new Int32Array(2 * FEW), crowd: new Float64Array(firstMember(2)) };

/**
 * Rolls for those present on one side or both, and puts them in order behind the `ahead` who are already in `line`.
 * Answers with how many are in line now.
 */
export function lineUp(roller: Roller, firstSide: SideId, lastSide: SideId, ahead: number): number {
  const { present, line } = board;
  const { waiting } = scratch;
  const keys = few;
  const { dice } = roller;
  const ways = roller.die.ways | 0;
  const size = presentCount[firstSide] + (firstSide === lastSide ? 0 : presentCount[lastSide]);
  if (size > FEW) return lineUpCrowd(roller, firstSide, lastSide, ahead);
  const end = endOfPresent(firstSide);
  const next = firstMember(lastSide);
  for (let i = firstMember(firstSide), place = 0; place < size; place++) {
    const member = present[i];
    waiting[place] = member;
    keys[place] = (rollTurn(dice, ways, member) << FEW_BITS) | place;
    i = (i + 1) | 0;
    if (i === end) i = next;
  }
  sortFew(size);
  const first = ahead | 0;
  for (let at = 0; at < size; at++) line[(first + at) | 0] = waiting[keys[at] & (FEW - 1)];
  return first + size;
}

function lineUpCrowd(roller: Roller, firstSide: SideId, lastSide: SideId, ahead: number): number {
  const { present, line } = board;
  const { crowd } = scratch;
  const ids = firstMember(2);
  let size = 0;
  for (let side = firstSide; side <= lastSide; side++) {
    for (let i = firstMember(side), end = endOfPresent(side); i < end; i++) {
      crowd[size++] = rollTurn(roller.dice, roller.die.ways, present[i]) * ids + present[i];
    }
  }
  crowd.subarray(0, size).sort();
  for (let i = 0; i < size; i++) line[ahead + i] = crowd[i] & (ids - 1);
  return ahead + size;
}
