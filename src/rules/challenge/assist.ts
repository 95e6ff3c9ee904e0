import { score } from "../member.js";
import { helpDifficulty } from "../roller.js";
import type { Action, Plan } from "./action.js";
import type { Challenge } from "./challenge.js";
import { goesBefore, rollTurn } from "./order.js";
import type { Participant } from "./participant.js";

/** Rolls the checks of everyone who helps with this action, and answers with the bonus. */
export function resolveAssists(challenge: Challenge, plan: Plan, helped: Action): number {
  const { roller, rules, witness } = challenge;
  const ally = helped.actor;
  const skill = skillOf(challenge, helped);
  const difficulty = helpDifficulty(rules.checks);

  let bonus = 0;
  for (let i = 0; i < plan.size; i++) {
    const action = plan.actions[i];
    if (!isHelping(action, ally)) continue;
    const { member, actionSlot } = action.actor;
    if (skill === null || !isAmongFirstHelpers(challenge, plan, action)) {
      const why = skill === null ? "nothing-to-help" : "too-many-helpers";
      witness?.({ type: "assist-wasted", who: member.name, ally: ally.member.name, why });
      continue;
    }
    if (roller.passes(actionSlot, score(member, skill), difficulty)) bonus += rules.checks.helpers.bonus;
    witness?.({
      type: "assist",
      who: member.name,
      ally: ally.member.name,
      roll: roller.describeLast(member, skill, 0, difficulty),
    });
  }
  return bonus;
}

function isHelping(action: Action, ally: Participant): boolean {
  return action.kind === "assist" && action.ally === ally;
}

// RULING: only an attack or a treatment can be helped.
function skillOf({ rules }: Challenge, action: Action): string | null {
  if (action.kind === "attack") return action.weapon.attack.skill;
  return action.kind === "treat" ? rules.challenge.skills.treat[action.wound.type] : null;
}

function isAmongFirstHelpers({ roller, rules }: Challenge, plan: Plan, { actor, ally }: Action): boolean {
  const { max } = rules.checks.helpers;
  if (ally.helpers <= max || max === 0) return max > 0;
  rollTurn(roller, actor);
  let ahead = 0;
  for (let i = 0; i < plan.size && ahead < max; i++) {
    const other = plan.actions[i];
    if (!isHelping(other, ally)) continue;
    rollTurn(roller, other.actor);
    if (goesBefore(other.actor, actor)) ahead++;
  }
  return ahead < max;
}
