import type { Action } from "./action.js";
import type { Challenge } from "./challenge.js";
import type { Participant } from "./participant.js";
import type { StrikeOdds } from "./strike-odds.js";
import type { Strike, Weapon } from "./weapon.js";

/** A member's first slot is for activating, treating or assisting. One for each target follows. */
export function strikeSlot(attacker: Participant, target: number): number {
  return attacker.actionSlot + 1 + target;
}

export function resolveAttack(challenge: Challenge, { actor, weapon, strikes }: Action, help: number): void {
  // RULING: a use is spent by declaring, even if the activation then fails.
  if (weapon.uses !== null) weapon.timesUsed++;
  const { difficulty } = weapon;
  if (difficulty !== null && !activates(challenge, actor, weapon, difficulty, help)) return;
  // Helpers aid an activation if there is one, and otherwise each attack check.
  const bonus = difficulty === null ? help : 0;

  for (let i = 0; i < actor.targets; i++) {
    const strike = strikes[i];
    const { target } = strike;
    const odds = bonus === 0 ? strike.odds : strike.oddsWith(bonus);
    const draw = challenge.dice.draw(strikeSlot(actor, i), odds);
    const wounds = draw < odds.cutoff && target.wounds < target.woundLimit;
    if (wounds) {
      target.side.wound(target, strike.type, odds.woundTotal(draw));
      actor.dealt++;
      target.taken++;
    }
    if (challenge.witness !== undefined) tellStrike(challenge, actor, strike, odds, draw, wounds);
  }
}

/** One check for the whole action. Each failure makes the next attempt harder. */
function activates(
  { roller, witness }: Challenge,
  actor: Participant,
  weapon: Weapon,
  difficulty: number,
  help: number,
): boolean {
  const passed = roller.passes(actor.actionSlot, weapon.score + help, difficulty);
  if (!passed) weapon.failures++;
  witness?.({
    type: "activate",
    who: actor.member.name,
    attack: weapon.attack.name,
    roll: roller.describeLast(actor.member, weapon.attack.skill, help, difficulty),
  });
  return passed;
}

function tellStrike(
  { witness }: Challenge,
  { member }: Participant,
  { target, type }: Strike,
  odds: StrikeOdds,
  draw: number,
  wounded: boolean,
): void {
  const { hit, damage } = odds.describe(draw, member, target.member);
  const spared = draw < odds.cutoff ? "overkill" : damage ? "resisted" : "miss";
  witness?.({
    type: "strike",
    who: member.name,
    attack: odds.matchup.attack.name,
    target: target.member.name,
    hit,
    damage,
    cannotResist: odds.cannotResist,
    result: wounded ? "wound" : spared,
    wound: wounded ? { type, result: odds.woundTotal(draw) } : null,
  });
}
