import type { Die } from "../die.js";
import { type Attack, type Member, SIDES } from "../member.js";
import type { ChallengeSetup } from "../setups.js";
import { enemyOf, firstMember, type SideId } from "./board.js";
import { Participant } from "./participant.js";
import { retarget, type Strikes } from "./strikes.js";
import { Weapon } from "./weapon.js";

/** One side's participants. Odds are worked out once for each pair of groups, so a crowd costs what one member does. */
export function castOf(setup: ChallengeSetup, side: SideId, die: Die, strikes: Strikes): Participant[] {
  const { rules } = setup;
  const enemies = setup[SIDES[enemyOf(side)]];

  const strikesOf = (attacker: Member, attack: Attack, weapon: number): Int32Array => {
    const isSingledOut = ({ name }: Member): boolean => attack.modifiersAgainst.some(({ target }) => target === name);
    const aimed = new Int32Array(enemies.length);
    enemies.forEach((target, place) => {
      const id = firstMember(enemyOf(side)) + place;
      const last = enemies[place - 1];
      aimed[place] =
        last?.group === target.group && !isSingledOut(last) && !isSingledOut(target)
          ? retarget(aimed[place - 1], id)
          : strikes.strikeFor({ rules, die, side: SIDES[side], attacker, attack, target, help: 0 }, weapon, id);
    });
    return aimed;
  };

  const strikesOfGroup = new Map<string, Int32Array[]>();
  return setup[SIDES[side]].map((member, place) => {
    const aimed = strikesOfGroup.get(member.group) ?? member.attacks.map((attack, i) => strikesOf(member, attack, i));
    strikesOfGroup.set(member.group, aimed);
    const id = firstMember(side) + place;
    const weapons = member.attacks.map((attack, i) => new Weapon(member, id, i, attack, rules, aimed[i]));
    return new Participant(id, member, weapons, rules.challenge);
  });
}
