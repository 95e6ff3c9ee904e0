import type { Die } from "../die.js";
import type { Attack, Member } from "../member.js";
import type { Ruleset } from "../ruleset.js";
import type { Side } from "./side.js";
import { StrikeOdds } from "./strike-odds.js";
import { Strike, Weapon } from "./weapon.js";

/** Gives a side its weapons. Odds are worked out once for each pair of groups, so a crowd costs what one member does. */
export function arm(side: Side, enemy: Side, rules: Ruleset, die: Die): void {
  const strikesOf = (attacker: Member, attack: Attack, weapon: number): Strike[] => {
    const singledOut = new Set(attack.modifiersAgainst.map((entry) => entry.target));
    const oddsAgainst = new Map<string, StrikeOdds>();
    return enemy.members.map((participant) => {
      const target = participant.member;
      const alike = singledOut.has(target.name) ? `member ${target.name}` : `group ${target.group}`;
      const odds =
        oddsAgainst.get(alike) ?? new StrikeOdds({ rules, die, side: side.name, attacker, attack, target }, 0);
      oddsAgainst.set(alike, odds);
      return new Strike(weapon, attack.type, participant, odds);
    });
  };

  const strikesOfGroup = new Map<string, Strike[][]>();
  for (const participant of side.members) {
    const { member } = participant;
    const strikes =
      strikesOfGroup.get(member.group) ?? member.attacks.map((attack, weapon) => strikesOf(member, attack, weapon));
    strikesOfGroup.set(member.group, strikes);
    participant.weapons = member.attacks.map((attack, weapon) => new Weapon(member, attack, rules, strikes[weapon]));
    participant.changingWeapons = participant.weapons.filter((weapon) => !weapon.isPlain);
  }
}
