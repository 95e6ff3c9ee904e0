import { type Dice, SLOT } from "../dice.js";
import { activate } from "./ability.js";
import { type Blow, type BlowResolver, type BlowResult, cannotResist } from "./blow.js";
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
  for (let index = 0; index < targets.length; index++) {
    // Helpers aid the activation if there is one, and otherwise each attack check.
    const blow = { weapon, target: targets[index], help: ability === null ? help : 0 };
    land(blow, blows.resolve(blow, dice, weapon.owner.firstSlot + SLOT.blow + index));
  }
}

function land(blow: Blow, result: BlowResult): void {
  const attacker = blow.weapon.owner;
  let made = 0;
  while (result.wound !== null && made < result.wounds && inflictWound(blow.target, result.wound)) made++;
  attacker.dealt.add(made);
  if (attacker.tabletop.witness) tellOf(blow, result, made);
}

function tellOf(blow: Blow, { wound, checks }: BlowResult, made: number): void {
  const { owner, attack } = blow.weapon;
  if (checks === null) throw new Error("A blow that is witnessed must come with its checks");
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
