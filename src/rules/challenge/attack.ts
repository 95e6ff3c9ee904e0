import type { Dice } from "../dice.js";
import {
  board,
  enemyOf,
  firstMember,
  firstWound,
  type MemberId,
  OPPONENTS,
  PARTY,
  sideOf,
  type WoundId,
} from "./board.js";
import type { Challenge } from "./challenge.js";
import { blowsOf, rowOf, strikerOf, weaponDeclaredBy, withholdBlows } from "./declarations.js";
import { attackCheck, cannotResist, damageCheck } from "./strike-odds.js";
import { cutoffOf, targetOf, woundTotal } from "./strikes.js";
import type { Weapon } from "./weapon.js";
import { endOfWounds } from "./wounds.js";

const { declared, damage, wounds, woundLimit, woundStrike, woundDraw, wear, dealt } = board;

export function weaponInUse(challenge: Challenge, attacker: MemberId): Weapon {
  return challenge.participant(attacker).weapons[weaponDeclaredBy(attacker)];
}

/** All of an attack but its blows. Answers with the bonus that they get from helpers. */
export function readyAttack(challenge: Challenge, weapon: Weapon, help: number): number {
  const attacker = weapon.owner;
  // RULING: a use is spent by declaring, even if the activation then fails.
  if (weapon.uses !== null) {
    weapon.timesUsed++;
    wear[attacker]++;
  }
  // Helpers aid an activation if there is one, and otherwise each attack check.
  const { difficulty } = weapon;
  if (difficulty !== null) {
    activate(challenge, attacker, weapon, difficulty, help);
    return 0;
  }
  for (let slot = rowOf(attacker) + blowsOf(attacker); help !== 0 && slot > rowOf(attacker); slot--) {
    declared[slot] = challenge.strikes.withHelp(challenge, attacker, declared[slot], help);
  }
  return help;
}

/** One check for the whole action, which is lost on a failure. Each failure makes the next attempt harder. */
function activate(challenge: Challenge, attacker: MemberId, weapon: Weapon, difficulty: number, help: number): void {
  const { roller, witness } = challenge;
  if (!roller.passes(rowOf(attacker), weapon.score + help, difficulty)) {
    withholdBlows(attacker);
    weapon.failures++;
    wear[attacker]++;
  }
  if (witness === undefined) return;
  const { member } = challenge.participant(attacker);
  const roll = roller.describeLast(member, weapon.attack.skill, help, difficulty);
  witness({ type: "activate", who: member.name, attack: weapon.attack.name, roll });
}

/**
 * A blow wounds if it passes both of its checks and is not overkill. That is taken as 1 or 0 and added, because a branch
 * on a die costs more than the rest of the blow. So a miss is jotted down too, and the next blow writes over it.
 */
function strike(slot: number, draw: number, wound: WoundId): number {
  const aimed = declared[slot];
  const target = targetOf(aimed);
  const wounded = ((draw - cutoffOf(aimed)) & (wounds[target] - woundLimit[target])) >>> 31;
  woundStrike[wound] = aimed;
  woundDraw[wound] = draw;
  wounds[target] += wounded;
  dealt[strikerOf(slot)] += wounded;
  return wounded;
}

/** Every blow, in file order. */
export function strikeAll(dice: Dice): void {
  const { nextBlow, damage } = board;
  for (let side = PARTY; side <= OPPONENTS; side++) {
    const enemy = enemyOf(side);
    let wound = (firstWound(enemy) + damage[enemy]) | 0;
    for (let slot = nextBlow[rowOf(firstMember(side))]; slot !== 0; slot = nextBlow[slot]) {
      wound = (wound + strike(slot, dice.drawFreely(slot), wound)) | 0;
    }
    damage[enemy] = wound - firstWound(enemy);
  }
}

/** One member's blows, told to the witness if there is one. */
export function strikeAlone(challenge: Challenge, attacker: MemberId, help: number): void {
  const enemy = enemyOf(sideOf(attacker));
  for (let slot = rowOf(attacker) + 1; slot <= rowOf(attacker) + blowsOf(attacker); slot++) {
    const wound = endOfWounds(enemy);
    const odds = challenge.strikes.oddsOf(declared[slot]);
    const wounded = strike(slot, challenge.dice.draw(slot, odds), wound);
    damage[enemy] += wounded;
    if (challenge.witness !== undefined) tellStrike(challenge, attacker, help, wound, wounded === 1);
  }
}

function tellStrike(challenge: Challenge, attacker: MemberId, help: number, jotted: WoundId, wounded: boolean): void {
  const [aimed, draw] = [woundStrike[jotted], woundDraw[jotted]];
  const matchup = challenge.matchupOf(attacker, aimed, help);
  const odds = challenge.strikes.oddsOf(aimed);
  const rolls = odds.rollsOf(draw);
  const spared = draw < odds.cutoff ? "overkill" : rolls.damage === null ? "miss" : "resisted";
  challenge.witness?.({
    type: "strike",
    who: matchup.attacker.name,
    attack: matchup.attack.name,
    target: matchup.target.name,
    hit: attackCheck(matchup).describe(rolls.hit),
    damage: rolls.damage === null ? null : damageCheck(matchup).describe(rolls.damage),
    cannotResist: cannotResist(matchup),
    result: wounded ? "wound" : spared,
    wound: wounded ? { type: matchup.attack.type, result: woundTotal(aimed, draw) } : null,
  });
}
