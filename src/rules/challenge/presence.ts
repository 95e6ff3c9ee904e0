import { board, firstMember, type MemberId, NEVER, type SideId } from "./board.js";

const { headCount, wounds, removeAfter, joins, withdrawn, present, presentCount, removableCount, standsUntil } = board;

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
  const end = firstMember(side) + headCount[side];
  let next = firstMember(side);
  let removable = 0;
  for (let member = next; member < end; member++) {
    // As 1 or 0, so that there is no branch on who was lucky.
    const isHere = +(wounds[member] < removeAfter[member]) & +(joins[member] <= round) & ~withdrawn[member];
    standsUntil[member] = removeAfter[member] & -isHere;
    present[next] = member;
    next += isHere;
    removable += isHere & +isRemovable(member);
  }
  presentCount[side] = next - firstMember(side);
  removableCount[side] = removable;
}
