import type { Counter } from "../state.js";
import type { Participant, Side } from "./cast.js";
import { hasEnoughWoundsToLeave } from "./wounds.js";

/** Present are those who have joined by this round, and have neither withdrawn nor been removed by their wounds. */
function belongsInChallenge(participant: Participant, round: Counter): boolean {
  const { joins } = participant.member;
  if (joins > 1 && !round.isAtLeast(joins)) return false;
  return !participant.withdrawn.isAtLeast(1) && !hasEnoughWoundsToLeave(participant);
}

/** Settles who is present. It stays so until the next roll call, whatever befalls them. */
export function takeRollCall(side: Side, round: Counter): void {
  let anyoneIsMissing = false;
  for (const participant of side.members) {
    if (belongsInChallenge(participant, round)) participant.isPresent.value = true;
    else anyoneIsMissing = true;
  }
  side.present.value = anyoneIsMissing ? side.members.filter(({ isPresent }) => isPresent.value) : side.members;
}

/** Tells a witness of those who have joined or left since these were present. */
export function tellComingsAndGoings(side: Side, before: readonly Participant[]): void {
  for (const participant of side.members) {
    const { member, isPresent, withdrawn, tabletop } = participant;
    if (isPresent.value === before.includes(participant)) continue;
    const why = withdrawn.isAtLeast(1) ? "withdrew" : "removed";
    tabletop.witness?.(isPresent.value ? { type: "join", who: member.name } : { type: "leave", who: member.name, why });
  }
}
