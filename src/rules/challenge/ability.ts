import { type Check, makeCheck } from "../check.js";
import { type Dice, SLOT } from "../dice.js";
import { type Ability, sumOf } from "../member.js";
import type { Weapon } from "./cast.js";

/** In a challenge there is always haste, and each failure makes the next attempt harder. */
export function activationCheck(weapon: Weapon, ability: Ability, help: number): Check {
  const { rules, die } = weapon.owner.tabletop;
  const { difficulty, haste, paragonEffect, perFailure } = rules.challenge.ability;
  const atFirst = difficulty + haste + (ability.effect === "paragon" ? paragonEffect : 0) + sumOf(ability.modifiers);
  return {
    who: weapon.owner,
    skill: weapon.attack.skill,
    score: weapon.score,
    bonus: help,
    difficulty: atFirst + perFailure * weapon.failures.value,
    die,
    purpose: { kind: "activation", type: weapon.attack.type, isAbility: true, attacker: weapon.owner },
  };
}

/** One check for the whole action, which is lost on a failure. */
export function activate(weapon: Weapon, ability: Ability, help: number, dice: Dice): boolean {
  const { owner, attack } = weapon;
  const result = makeCheck(activationCheck(weapon, ability, help), dice, owner.firstSlot + SLOT.action);
  owner.tabletop.witness?.({ type: "activate", who: owner.member.name, attack: attack.name, roll: result.describe() });
  if (!result.passed && anotherFailureMatters(weapon, ability)) weapon.failures.add(1);
  return result.passed;
}

/** Failures are not counted once the best roll, with all the help allowed, falls short. That keeps a fight's states few. */
function anotherFailureMatters(weapon: Weapon, ability: Ability): boolean {
  const { challenge, checks } = weapon.owner.tabletop.rules;
  if (weapon.owner.houseRules?.on.activation.length) return true;
  if (challenge.ability.perFailure <= 0) return challenge.ability.perFailure < 0;
  const atBest = activationCheck(weapon, ability, Math.max(0, checks.helpers.max * checks.helpers.bonus));
  return atBest.die.totals[0] + atBest.score + atBest.bonus >= atBest.difficulty;
}
