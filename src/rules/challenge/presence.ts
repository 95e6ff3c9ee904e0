import { board, firstMember, type MemberId, NEVER, type SideId } from "./board.js";
import { firstBlowOf, lastBlowOf, rowOf } from "./declarations.js";

const { headCount, removeAfter, present, presentCount, anyRemovable, standsUntil } = board;

export const isPresent = (member: MemberId): boolean => standsUntil[member] > 0;
export const isRemovable = (member: MemberId): boolean => removeAfter[member] < NEVER;
/** One past the side's last entry in `present`. */
export const endOfPresent = (side: SideId): number => firstMember(side) + presentCount[side];

/** In file order. */
export function presentOn(side: SideId): MemberId[] {
  return Array.from(present.subarray(firstMember(side), endOfPresent(side)));
}

/** Present are those who have joined by this round, and have neither been removed by wounds nor withdrawn. */
export function rollCall(side: SideId, round: number): void {
  const { removeAfter, joins, withdrawn, standsUntil } = board;
  const end = firstMember(side) + headCount[side];
  for (let member = firstMember(side); member < end; member++) {
    standsUntil[member] = joins[member] <= round && withdrawn[member] === 0 ? removeAfter[member] : 0;
  }
  removeFallen(side);
}

/** Those with `removeAfter` wounds leave, and the lists of who is present are made afresh. */
export function removeFallen(side: SideId): void {
  const { wounds, present, standsUntil, nextBlow } = board;
  const end = (firstMember(side) + headCount[side]) | 0;
  let next = firstMember(side);
  let lastBlow = rowOf(next);
  let limits = 0;
  for (let member = next; member < end; member++) {
    const limit = standsUntil[member];
    // All bits or none, so that there is no branch on who was lucky.
    const isHere = (wounds[member] - limit) >> 31;
    standsUntil[member] = limit & isHere;
    limits |= limit & isHere;
    present[next] = member;
    next = (next - isHere) | 0;
    nextBlow[lastBlow] = firstBlowOf(member);
    lastBlow ^= (lastBlow ^ lastBlowOf(member)) & isHere;
  }
  nextBlow[lastBlow] = 0;
  presentCount[side] = next - firstMember(side);
  // NEVER is one bit, which no real limit has.
  anyRemovable[side] = limits & ~NEVER;
}
