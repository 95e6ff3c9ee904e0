import type { Action } from "./action.js";
import type { Challenge } from "./challenge.js";

/** Being targeted is enough to spoil a treatment, even if the attack misses. */
export function isTreatmentSpoiled({ actor, wound }: Action): boolean {
  return actor.timesTargeted > 0 || wound.patient.timesTargeted > 0;
}

export function resolveTreatment({ roller, rules, witness }: Challenge, action: Action, help: number): void {
  const { actor, wound } = action;
  const { patient, type, result } = wound;
  const told = witness && { who: actor.member.name, patient: patient.member.name, wound: { type, result } };

  if (isTreatmentSpoiled(action) || wound.treated) {
    if (told)
      witness({ type: "treat-wasted", ...told, why: isTreatmentSpoiled(action) ? "spoiled" : "already-treated" });
    return;
  }
  if (roller.passes(actor.actionSlot, actor.treatmentScore(type) + help, result)) {
    wound.treated = true;
    patient.wounds--;
    actor.treated++;
  }
  if (told) {
    const skill = rules.challenge.skills.treat[type];
    witness({ type: "treat", ...told, roll: roller.describeLast(actor.member, skill, help, result) });
  }
}
