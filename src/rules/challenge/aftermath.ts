import { helpDifficulty } from "../roller.js";
import type { Ruleset } from "../ruleset.js";
import { board, firstMember, firstWound, NEVER, type SideId } from "./board.js";
import type { Challenge } from "./challenge.js";
import { endOfPresent } from "./presence.js";
import { treatmentScore } from "./treat.js";
import { describeWound, endOfWounds, forType, markTreated, patientOf, totalOf, typeOf } from "./wounds.js";

const { present, presentCount } = board;

/** The highest total that a side can treat by Taking 20 with the best score still present. */
export function aftermathReach(rules: Ruleset, side: SideId, type: number): number {
  const { take20, helpers } = rules.checks;
  const end = endOfPresent(side);
  let best = -NEVER;
  for (let i = firstMember(side); i < end; i++) best = Math.max(best, treatmentScore(present[i], type));
  if (rules.challenge.aftermathAssist === false) return take20.roll + best;

  // RULING: the helpers are as unhurried as the treater, so they Take 20 as well.
  const needed = helpDifficulty(rules.checks) - take20.roll;
  let able = 0;
  for (let i = firstMember(side); i < end; i++) if (treatmentScore(present[i], type) >= needed) able++;
  return take20.roll + best + helpers.bonus * Math.min(Math.max(able - 1, 0), helpers.max);
}

/** The winners treat what they can, and mark it so. Answers with how many wounds are left as lasting injuries. */
export function resolveAftermath(challenge: Challenge, winners: SideId): number {
  const physical = aftermathReach(challenge.rules, winners, 0);
  const mental = aftermathReach(challenge.rules, winners, 1);
  return treatWithinReach(challenge, winners, physical, mental);
}

export function treatWithinReach(challenge: Challenge, winners: SideId, physical: number, mental: number): number {
  const { witness } = challenge;
  let lasting = 0;
  for (let wound = firstWound(winners), end = endOfWounds(winners); wound < end; wound++) {
    const reach = forType(typeOf(wound), physical, mental);
    const lasts = (reach - totalOf(wound)) >>> 31;
    markTreated(wound, lasts ^ 1);
    lasting = (lasting + lasts) | 0;
    witness?.({
      type: "aftermath",
      patient: challenge.participant(patientOf(wound)).member.name,
      wound: describeWound(wound),
      reach: presentCount[winners] > 0 ? reach : null,
      lasting: lasts === 1,
    });
  }
  return lasting;
}
