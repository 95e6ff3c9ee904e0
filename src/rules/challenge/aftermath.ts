import type { DamageType } from "../member.js";
import { helpDifficulty } from "../roller.js";
import type { Challenge } from "./challenge.js";
import { NEVER } from "./participant.js";
import type { Side } from "./side.js";

/** The highest total that the winners can treat by Taking 20 with the best score still present. */
export function aftermathReach({ rules }: Challenge, side: Side, type: DamageType): number {
  const { take20, helpers } = rules.checks;
  let best = -NEVER;
  for (let i = 0; i < side.presentCount; i++) best = Math.max(best, side.present[i].treatmentScore(type));
  if (!rules.challenge.aftermathAssist) return take20.roll + best;

  // RULING: the helpers are as unhurried as the treater, so they Take 20 as well.
  const needed = helpDifficulty(rules.checks) - take20.roll;
  let able = 0;
  for (let i = 0; i < side.presentCount; i++) if (side.present[i].treatmentScore(type) >= needed) able++;
  return take20.roll + best + helpers.bonus * Math.min(Math.max(able - 1, 0), helpers.max);
}

/** The winners treat what they can. Their damage is then the number of their lasting injuries. */
export function resolveAftermath(challenge: Challenge, winners: Side): void {
  if (winners.damage === 0) return;
  const physical = aftermathReach(challenge, winners, "physical");
  const mental = aftermathReach(challenge, winners, "mental");
  for (let i = 0; i < winners.damage; i++) {
    const wound = winners.wounds[i];
    const { patient, type, result } = wound;
    const reach = type === "physical" ? physical : mental;
    wound.treated = result <= reach;
    challenge.witness?.({
      type: "aftermath",
      patient: patient.member.name,
      wound: { type, result },
      reach: winners.presentCount > 0 ? reach : null,
      lasting: !wound.treated,
    });
  }
  winners.discardTreatedWounds();
}
