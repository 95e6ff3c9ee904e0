// One attack on one target: an attack check, and after a hit a damage check.
import { type Check, type CheckResult, makeCheck } from "../check.js";
import { type Dice, SLOT } from "../dice.js";
import type { CheckKind } from "../house/house-rule.js";
import { answersTo, score, sumOf, type Wound } from "../member.js";
import type { Participant, Weapon } from "./cast.js";

export interface Blow {
  weapon: Weapon;
  target: Participant;
  /** The bonus from assists. */
  help: number;
}

export interface BlowResult {
  /** How many it makes, unless they are overkill. Each is `wound`. */
  wounds: number;
  wound: Wound | null;
  /** For a witness. Null where the result was looked up. */
  checks: BlowChecks | null;
}

export interface BlowChecks {
  attack: CheckResult;
  /** Null after a miss. */
  damage: CheckResult | null;
}

/** Whatever gives the result of `resolveBlow`. The engine runs that once for each way the dice can fall, and keeps a table. */
export interface BlowResolver {
  resolve(weapon: Weapon, target: Participant, help: number, dice: Dice, slot: number): BlowResult;
}

export function resolveBlow(blow: Blow, dice: Dice, slot: number): BlowResult {
  const attack = makeCheck(attackCheck(blow), dice, slot);
  if (!favoursAttacker(blow, attack)) return { wounds: 0, wound: null, checks: { attack, damage: null } };

  const damage = makeCheck(damageCheck(blow), dice, slot - SLOT.blow + SLOT.damage);
  const checks = { attack, damage };
  if (!favoursAttacker(blow, damage) && !cannotResist(blow)) return { wounds: 0, wound: null, checks };

  const result = targetRolls(blow) ? damage.check.difficulty : damage.total;
  // House rules can add wounds. Where the target rolls, they do so only on a check that it fails.
  const wounds = 1 + attack.extra + (targetRolls(blow) && damage.passed ? 0 : damage.extra);
  return wounds > 0
    ? { wounds, wound: { type: blow.weapon.attack.type, result }, checks }
    : { wounds: 0, wound: null, checks };
}

/** Against the defending skill. Help and circumstances bear on this check alone. */
export function attackCheck(blow: Blow): Check {
  const { attack } = blow.weapon;
  const againstTarget = attack.modifiersAgainst.filter(({ target }) => answersTo(blow.target.member, target));
  const circumstances = sumOf([...attack.modifiers, ...againstTarget.flatMap(({ modifiers }) => modifiers)]);
  return opposedCheck(
    blow,
    targetRolls(blow) ? "avoid" : "attack",
    attack.skill,
    attack.against,
    blow.help,
    circumstances,
  );
}

/** Against Endure or Focus. */
export function damageCheck(blow: Blow): Check {
  const { attack, owner } = blow.weapon;
  const resisting = owner.tabletop.rules.challenge.skills.resist[attack.type];
  return opposedCheck(blow, targetRolls(blow) ? "resist" : "damage", attack.damage, resisting, attack.damageBonus, 0);
}

/** The Difficulty is 10 plus the other's score. Where the target rolls, all that bears on the attacker is reversed. */
function opposedCheck(
  blow: Blow,
  kind: CheckKind,
  attacking: string,
  defending: string,
  bonus: number,
  circumstances: number,
): Check {
  const { target } = blow;
  const attacker = blow.weapon.owner;
  const { rules, die } = attacker.tabletop;
  const [offence, defence] = [score(attacker.member, attacking), score(target.member, defending)];
  const { type, ability } = blow.weapon.attack;
  const purpose = { kind, other: targetRolls(blow) ? attacker : target, type, isAbility: ability !== null, attacker };
  if (targetRolls(blow)) {
    const difficulty = rules.checks.opposedBase + offence + bonus - circumstances;
    return { who: target, skill: defending, score: defence, bonus: 0, difficulty, die, purpose };
  }
  const difficulty = rules.checks.opposedBase + defence + circumstances;
  return { who: attacker, skill: attacking, score: offence, bonus, difficulty, die, purpose };
}

/** Under one reading the players roll all the dice, so they roll to avoid and to resist their opponents' blows. */
function targetRolls({ target }: Blow): boolean {
  return target.side.name === "party" && target.tabletop.rules.challenge.whoRolls === "players";
}

export function favoursAttacker(blow: Blow, result: CheckResult): boolean {
  return targetRolls(blow) ? !result.passed : result.passed;
}

/** Any hit wounds a minor opponent. The damage check is still rolled, for the wound's total. */
export function cannotResist({ target }: Blow): boolean {
  const whose = target.tabletop.rules.challenge.minorsCannotResist;
  return target.member.importance === "minor" && (whose === "everyone" || whose === target.side.name);
}
