import { type Check, makeCheck } from "../check.js";
import { type Dice, SLOT } from "../dice.js";
import { score } from "../member.js";
import type { BorneWound, Participant } from "./cast.js";
import { removeWound } from "./wounds.js";

/** Heal or Insight, against the wound's recorded total. */
export function treatmentCheck(treater: Participant, { patient, wound }: BorneWound, help: number): Check {
  const { rules, die } = treater.tabletop;
  const skill = rules.challenge.skills.treat[wound.type];
  const purpose = { kind: "treatment" as const, other: patient, type: wound.type };
  return {
    who: treater,
    skill,
    score: score(treater.member, skill),
    bonus: help,
    difficulty: wound.result,
    die,
    purpose,
  };
}

/** Being targeted is enough to spoil a treatment, even if the attack misses. */
export function isTreatmentSpoiled(treater: Participant, { patient }: BorneWound): boolean {
  return treater.timesTargeted.isAtLeast(1) || patient.timesTargeted.isAtLeast(1);
}

export function resolveTreatment(treater: Participant, borne: BorneWound, help: number, dice: Dice): void {
  const { witness } = treater.tabletop;
  const told = { who: treater.member.name, patient: borne.patient.member.name, wound: { ...borne.wound } };
  if (isTreatmentSpoiled(treater, borne)) {
    witness?.({ type: "treat-wasted", ...told, why: "spoiled" });
  } else if (!treater.side.woundList.items.includes(borne)) {
    witness?.({ type: "treat-wasted", ...told, why: "already-treated" });
  } else {
    const result = makeCheck(treatmentCheck(treater, borne, help), dice, treater.firstSlot + SLOT.action);
    witness?.({ type: "treat", ...told, roll: result.describe() });
    if (!result.passed) return;
    removeWound(borne.patient, (other) => other === borne);
    treater.treated.add(1);
  }
}
