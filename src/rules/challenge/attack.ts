import { type Dice, SLOT } from "../dice.js";
import { activate } from "./ability.js";
import { type Blow, type BlowChecks, type BlowResolver, type BlowResult, cannotResist } from "./blow.js";
import type { Participant, Weapon } from "./cast.js";
import { inflictWound } from "./wounds.js";

export function resolveAttack(
  weapon: Weapon,
  targets: readonly Participant[],
  help: number,
  dice: Dice,
  blows: BlowResolver,
): void {
  const { ability, uses } = weapon.attack;
  // RULING: a use is spent by declaring it, even if the activation then fails.
  if (uses !== null) weapon.timesUsed.add(1);
  if (ability !== null && !activate(weapon, ability, help, dice)) return;
  // Helpers aid the activation if there is one, and otherwise each attack check.
  const helpToHit = ability === null ? help : 0;
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index];
    const result = blows.resolve(weapon, target, helpToHit, dice, weapon.owner.firstSlot + SLOT.blow + index);
    const made = result.wounds > 0 ? land(result, weapon.owner, target) : 0;
    if (result.checks !== null) tellOf({ weapon, target, help: helpToHit }, result, result.checks, made);
  }
}

/** Answers with how many wounds it made, which overkill can cut short. */
function land({ wounds, wound }: BlowResult, attacker: Participant, target: Participant): number {
  let made = 0;
  while (wound !== null && made < wounds && inflictWound(target, wound)) made++;
  attacker.dealt.add(made);
  return made;
}

function tellOf(blow: Blow, { wound }: BlowResult, checks: BlowChecks, made: number): void {
  const { owner, attack } = blow.weapon;
  const whyNot = wound !== null ? "overkill" : checks.damage === null ? "miss" : "resisted";
  owner.tabletop.witness?.({
    type: "strike",
    who: owner.member.name,
    attack: attack.name,
    target: blow.target.member.name,
    hit: checks.attack.describe(),
    damage: checks.damage?.describe() ?? null,
    cannotResist: cannotResist(blow),
    result: made > 0 ? "wound" : whyNot,
    wound: made > 0 && wound !== null ? { ...wound } : null,
    ...(made > 1 && { wounds: made }),
  });
}
