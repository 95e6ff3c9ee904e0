import { slotFor } from "../dice.js";
import type { Roller } from "../roller.js";
import { board, firstMember, type MemberId, type SideId } from "./board.js";
import { rowOf } from "./declarations.js";
import { endOfPresent } from "./presence.js";

const { present, insight, declaresEarly, turn, line } = board;

const FIRST_SLOT = slotFor("order", 0, 0);
const TIE_BREAKS = 2 ** 13;
/** Further below zero than any Insight result can be. */
const EARLY = -4096;
/** Up to this many, counting who goes before whom beats sorting, because it never branches on a die. */
const FEW = 16;
const LAST = 2 ** 30 - 1;

export function insightRoll({ die, dice }: Roller, member: MemberId): number {
  return die.rollOf(dice.drawFreely(FIRST_SLOT + rowOf(member)));
}

/** Lowest Insight result first, ties at random. Those who declare early go before all, highest result first. */
export function rollTurn({ die, dice }: Roller, member: MemberId): number {
  const draw = dice.drawFreely(FIRST_SLOT + rowOf(member));
  const result = die.rollOf(draw) + insight[member];
  const rolled = ((declaresEarly[member] === 1 ? EARLY - result : result) * TIE_BREAKS + (draw & (TIE_BREAKS - 1))) | 0;
  turn[member] = rolled;
  return rolled;
}

/** For sorting. Should even the tie-breaks tie, the file's order decides. */
export function byTurn(a: MemberId, b: MemberId): number {
  return turn[a] - turn[b] || a - b;
}

const waiting = new Int32Array(firstMember(2));
const keys = new Int32Array(firstMember(2));
const wideKeys = new Float64Array(firstMember(2));

/** Rolls for those present on one side or both, and puts them in `line` in their order. Answers with how many. */
export function lineUp(roller: Roller, firstSide: SideId, lastSide: SideId): number {
  let size = 0;
  for (let side = firstSide; side <= lastSide; side++) {
    for (let i = firstMember(side), end = endOfPresent(side); i < end; i++) {
      waiting[size] = present[i];
      keys[size] = rollTurn(roller, present[i]) * FEW + (size & (FEW - 1));
      size++;
    }
  }
  if (size > FEW) sortMany(size);
  else sortFew(size);
  return size;
}

function sortFew(size: number): void {
  // Four at a time, so the list is padded with those who go after everyone.
  keys[size] = keys[size + 1] = keys[size + 2] = LAST;
  for (let i = 0; i < size; i++) {
    const key = keys[i];
    let ahead = 0;
    for (let j = 0; j < size; j = (j + 4) & 31) {
      ahead = (ahead + +(keys[j] < key) + +(keys[j + 1] < key) + +(keys[j + 2] < key) + +(keys[j + 3] < key)) | 0;
    }
    line[ahead] = waiting[i];
  }
}

function sortMany(size: number): void {
  for (let i = 0; i < size; i++) wideKeys[i] = turn[waiting[i]] * 2048 + waiting[i];
  wideKeys.subarray(0, size).sort();
  for (let i = 0; i < size; i++) line[i] = wideKeys[i] & 2047;
}
