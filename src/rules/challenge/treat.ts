import { board, type MemberId, type WoundId } from "./board.js";
import type { Challenge } from "./challenge.js";
import { rowOf, subjectOf } from "./declarations.js";
import { describeWound, isTreated, markTreated, patientOf, totalOf, typeOf } from "./wounds.js";

const { timesTargeted, treatment, wounds, takenBesides, treated } = board;

export function treatmentScore(treater: MemberId, type: number): number {
  return treatment[2 * treater + type];
}

/** The lowest roll that would do, without help. */
export function rollToTreat(treater: MemberId, wound: WoundId): number {
  return totalOf(wound) - treatmentScore(treater, typeOf(wound));
}

/** Being targeted is enough to spoil a treatment, even if the attack misses. */
export function isTreatmentSpoiled(treater: MemberId, wound: WoundId): boolean {
  return timesTargeted[treater] > 0 || timesTargeted[patientOf(wound)] > 0;
}

export function resolveTreatment(challenge: Challenge, treater: MemberId, help: number): void {
  const wound = subjectOf(treater);
  const wasted = isTreatmentSpoiled(treater, wound) ? "spoiled" : isTreated(wound) ? "already-treated" : null;
  if (wasted === null && challenge.roller.passes(rowOf(treater), help, rollToTreat(treater, wound))) {
    markTreated(wound, 1);
    wounds[patientOf(wound)]--;
    takenBesides[patientOf(wound)]++;
    treated[treater]++;
  }
  if (challenge.witness !== undefined) tellTreatment(challenge, treater, help, wasted);
}

function tellTreatment(
  challenge: Challenge,
  treater: MemberId,
  help: number,
  why: "spoiled" | "already-treated" | null,
): void {
  const { roller, rules, witness } = challenge;
  const { member } = challenge.participant(treater);
  const wound = describeWound(subjectOf(treater));
  const told = { who: member.name, patient: challenge.participant(patientOf(subjectOf(treater))).member.name, wound };
  const skill = rules.challenge.skills.treat[wound.type];
  witness?.(
    why === null
      ? { type: "treat", ...told, roll: roller.describeLast(member, skill, help, wound.result) }
      : { type: "treat-wasted", ...told, why },
  );
}
