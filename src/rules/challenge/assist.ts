import { helpCheck, makeCheck, type Purpose } from "../check.js";
import { type Dice, SLOT } from "../dice.js";
import type { Action, Participant } from "./cast.js";
import { turnOf } from "./order.js";

/** Rolls the checks of those who assist this ally, and answers with the bonus that they give. */
export function resolveAssists(ally: Participant, action: Action, dice: Dice): number {
  const { rules, die, witness } = ally.tabletop;
  const { max, bonus } = rules.checks.helpers;
  const skill = skillUsedIn(action, ally);
  let help = 0;
  for (const [ahead, helper] of helpersInTurn(ally, dice).entries()) {
    const names = { who: helper.member.name, ally: ally.member.name };
    if (skill === null) {
      witness?.({ type: "assist-wasted", ...names, why: "nothing-to-help" });
    } else if (ahead >= max) {
      witness?.({ type: "assist-wasted", ...names, why: "too-many-helpers" });
    } else {
      const check = helpCheck(helper, skill, rules.checks, die, { other: ally, ...natureOf(action) });
      const result = makeCheck(check, dice, helper.firstSlot + SLOT.action);
      witness?.({ type: "assist", ...names, roll: result.describe() });
      if (result.passed) help += bonus;
    }
  }
  return help;
}

// RULING: only an attack or a treatment can be helped.
function skillUsedIn(action: Action, { tabletop }: Participant): string | null {
  if (action.kind === "attack") return action.weapon.attack.skill;
  return action.kind === "treat" ? tabletop.rules.challenge.skills.treat[action.wound.wound.type] : null;
}

function natureOf(action: Action): Pick<Purpose, "type" | "isAbility"> {
  if (action.kind === "attack")
    return { type: action.weapon.attack.type, isAbility: action.weapon.attack.ability !== null };
  return action.kind === "treat" ? { type: action.wound.wound.type } : {};
}

/** Only the first four to declare count. Their turns matter only if that leaves somebody out. */
function helpersInTurn({ helpers, tabletop }: Participant, dice: Dice): readonly Participant[] {
  const { max } = tabletop.rules.checks.helpers;
  if (helpers.value.length <= max || max === 0) return helpers.value;
  return helpers.value.toSorted((a, b) => turnOf(a, dice) - turnOf(b, dice));
}
