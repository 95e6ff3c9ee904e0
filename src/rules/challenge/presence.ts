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
  const { members } = side;
  let count = 0;
  for (const participant of members) {
    if (!belongsInChallenge(participant, round)) continue;
    participant.isPresent.value = true;
    count++;
  }
  side.present.value = count === members.length ? members : members.filter(isMarkedPresent);
}

function isMarkedPresent({ isPresent }: Participant): boolean {
  return isPresent.value;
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
