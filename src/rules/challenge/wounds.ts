import type { Wound } from "../member.js";
import type { BorneWound, Participant } from "./cast.js";

/** Each wound is a success or a failure against its bearer's side. */
export function addWound(patient: Participant, wound: Wound): void {
  patient.wounds.add(1);
  patient.side.wounds.add(1);
  patient.side.woundList.add({ patient, wound });
}

/** Removes the patient's oldest wound that matches, and with it one success or failure. */
export function removeWound(patient: Participant, matches: (borne: BorneWound) => boolean): void {
  patient.wounds.add(-1);
  patient.side.wounds.add(-1);
  patient.side.woundList.removeFirst((borne) => borne.patient === patient && matches(borne));
}

export function hasEnoughWoundsToLeave({ removeAfter, wounds }: Participant): boolean {
  return removeAfter !== null && wounds.isAtLeast(removeAfter);
}

/** Makes a new wound, unless it is overkill. Answers with whether it did. */
export function inflictWound(target: Participant, wound: Wound): boolean {
  if (target.tabletop.rules.challenge.overkill === "wasted" && hasEnoughWoundsToLeave(target)) return false;
  addWound(target, wound);
  target.taken.add(1);
  return true;
}
