import { type Dice, slotFor, wayOf } from "../dice.js";
import type { Roller } from "../roller.js";
import { board, firstMember, type MemberId, type SideId } from "./board.js";
import { rowOf } from "./declarations.js";
import { endOfPresent } from "./presence.js";
import { clearFew, few, sortFew } from "./sort-few.js";

const { presentCount, totals, insight, declaresEarly } = board;

const FIRST_SLOT = slotFor("order", 0, 0);
const IDS = firstMember(2);
const TIE_BITS = 13;
const TIE = (1 << TIE_BITS) - 1;
/** Further below zero than any Insight result can be. */
const EARLY = -4096;
/** Up to this many are sorted the quick way, by their turns with their places in the lowest bits. */
const FEW = 16;
const FEW_BITS = 4;
const PLACE = FEW - 1;
/** Five can line up in 120 ways. */
const HANDFUL = 5;
export const TOO_MANY_ORDERS = -1;

export function insightRoll({ die, dice }: Roller, member: MemberId): number {
  return die.rollOf(dice.drawFreely(FIRST_SLOT + rowOf(member)));
}

/** Lowest Insight result first, ties at random. Those who declare early go before all, highest result first. */
function rollTurn(dice: Dice, ways: number, member: MemberId): number {
  const draw = dice.drawFreely(FIRST_SLOT | rowOf(member));
  const result = (totals[wayOf(draw, ways)] + insight[member]) | 0;
  return ((declaresEarly[member] === 1 ? EARLY - result : result) << TIE_BITS) | (draw & TIE);
}

const scratch = { waiting: new Int32Array(2 * FEW), crowd: new Float64Array(IDS) };

/** Sorts them into this round's order of declaring. Should even the tie-breaks tie, the file's order decides. */
export function inTurn<Members extends MemberId[] | Int32Array>({ dice, die }: Roller, members: Members): Members {
  const { crowd } = scratch;
  const size = members.length;
  for (let i = 0; i < size; i++) crowd[i] = rollTurn(dice, die.ways, members[i]) * IDS + members[i];
  crowd.subarray(0, size).sort();
  for (let i = 0; i < size; i++) members[i] = crowd[i] & (IDS - 1);
  return members;
}

const presentFrom = (firstSide: SideId, lastSide: SideId): number =>
  (presentCount[firstSide] + (firstSide === lastSide ? 0 : presentCount[lastSide])) | 0;

/**
 * Rolls for those present on one side or both, and puts them in order behind the `ahead` who are already in `line`.
 * Answers with how many are in line now.
 */
export function lineUp(roller: Roller, firstSide: SideId, lastSide: SideId, ahead: number): number {
  const { line } = board;
  const { waiting } = scratch;
  const keys = few;
  const size = presentFrom(firstSide, lastSide);
  if (size > FEW) return lineUpCrowd(roller, firstSide, lastSide, ahead);
  sortTurns(roller, firstSide, lastSide, size);
  const first = ahead | 0;
  for (let at = 0; at < size; at++) line[(first + at) | 0] = waiting[keys[at] & PLACE];
  return first + size;
}

/** Tells apart the orders in which those present on one side or both can line up, if they are only a handful. */
export function numberOfOrder(roller: Roller, firstSide: SideId, lastSide: SideId): number {
  const keys = few;
  const size = presentFrom(firstSide, lastSide);
  if (size > HANDFUL) return TOO_MANY_ORDERS;
  sortTurns(roller, firstSide, lastSide, size);
  let number = 0;
  for (let at = 0; at < size; at++) number = (number << FEW_BITS) | (keys[at] & PLACE);
  return number;
}

/** Leaves the members in `waiting`, and their places in it sorted in `few`. */
function sortTurns({ dice, die }: Roller, firstSide: SideId, lastSide: SideId, size: number): void {
  const { present } = board;
  const { waiting } = scratch;
  const keys = few;
  const ways = die.ways | 0;
  const end = endOfPresent(firstSide);
  const next = firstMember(lastSide);
  clearFew();
  for (let i = firstMember(firstSide), place = 0, last = size | 0; place < last; place++) {
    const member = present[i];
    waiting[place] = member;
    keys[place] = (rollTurn(dice, ways, member) << FEW_BITS) | place;
    i = (i + 1) | 0;
    if (i === end) i = next;
  }
  sortFew(size);
}

function lineUpCrowd(roller: Roller, firstSide: SideId, lastSide: SideId, ahead: number): number {
  const { present, line } = board;
  let size = ahead;
  for (let side = firstSide; side <= lastSide; side++) {
    for (let i = firstMember(side), end = endOfPresent(side); i < end; i++) line[size++] = present[i];
  }
  inTurn(roller, line.subarray(ahead, size));
  return size;
}
