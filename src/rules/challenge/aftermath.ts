// The winners Take 20 on each of their wounds. What that cannot treat is a lasting injury.
import { type Check, type CheckResult, helpCheck, houseRulesOn, takeCheck } from "../check.js";
import type { DamageType } from "../member.js";
import type { BorneWound, Participant, Side, Tabletop } from "./cast.js";
import { treatmentCheck } from "./treat.js";

// RULING: the scene is over, so a house rule with limited uses has none for this.
function take20(check: Check, { rules }: Tabletop): CheckResult {
  const unlimited = houseRulesOn(check).filter(({ rule }) => rule.uses === null);
  return takeCheck(check, rules.checks.take20.roll, unlimited);
}

/** The highest total that the best of those still present can treat on this patient. Null if nobody is left to try. */
export function aftermathReach(patient: Participant, type: DamageType): number | null {
  const borne = { patient, wound: { type, result: 0 } };
  const totalOf = (treater: Participant, help: number): number =>
    take20(treatmentCheck(treater, borne, help), patient.tabletop).total;
  const present = patient.side.present.value;
  if (present.length === 0) return null;
  const best = present.reduce((leader, other) => (totalOf(other, 0) > totalOf(leader, 0) ? other : leader));
  return totalOf(best, helpFor(best, type));
}

// RULING: where helpers are allowed, they are as unhurried as the treater, so they Take 20 as well.
function helpFor(treater: Participant, type: DamageType): number {
  const { rules, die } = treater.tabletop;
  if (!rules.challenge.aftermathAssist) return 0;
  const { helpers } = rules.checks;
  const skill = rules.challenge.skills.treat[type];
  const able = treater.side.present.value.filter(
    (helper) =>
      helper !== treater &&
      take20(helpCheck(helper, skill, rules.checks, die, { other: treater, type }), treater.tabletop).passed,
  );
  return helpers.bonus * Math.min(able.length, helpers.max);
}

export function lasts(total: number, reach: number | null): boolean {
  return reach === null || total > reach;
}

/** Answers with the lasting injuries. `reachOf` must give what `aftermathReach` does. */
export function resolveAftermath(winners: Side, reachOf = aftermathReach): BorneWound[] {
  return winners.woundList.items.filter(({ patient, wound }) => {
    const reach = reachOf(patient, wound.type);
    const lasting = lasts(wound.result, reach);
    patient.tabletop.witness?.({
      type: "aftermath",
      patient: patient.member.name,
      wound: { ...wound },
      reach,
      lasting,
    });
    return lasting;
  });
}
