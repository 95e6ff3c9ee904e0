// House rules that apply to each member who is still present, if the round's wounds have not decided the challenge.
import { type CheckResult, makeCheck } from "../check.js";
import { type Dice, SLOT } from "../dice.js";
import type { Effect, RuleAfterRound } from "../house/house-rule.js";
import type { Occasion } from "../house/terms.js";
import { score, type Wound } from "../member.js";
import type { Participant } from "./cast.js";
import { inflictWound, removeWound } from "./wounds.js";

/** All their conditions see the state after the round's wounds, whatever an earlier rule then does. */
export function applyRulesAfterRound(participant: Participant, dice: Dice): void {
  const { member, houseRules, tabletop } = participant;
  const me = participant.recollection.recall(participant.facts);
  const occasion: Occasion = { me, other: null, type: null, isAbility: false, attacker: null, roll: null };
  for (const [index, own] of houseRules?.afterRound.entries() ?? []) {
    if (!own.hasUseLeft(occasion) || !own.rule.when(occasion)) continue;
    own.apply();
    const written = own.rule.written as RuleAfterRound;
    const difficulty = own.rule.difficulty?.(occasion) ?? tabletop.rules.checks.opposedBase;
    const result = written.roll === undefined ? null : roll(participant, written.roll, difficulty, dice, index);
    const effect = result === null ? written.do : result.passed ? written.pass : written.fail;
    // RULING: such a wound is physical, and its total is the Difficulty of the rule's roll, or 10 if it has none.
    const wound: Wound = { type: "physical", result: difficulty };
    const done = effect !== undefined && carryOut(effect, participant, wound) ? effect : null;
    tabletop.witness?.({
      type: "house",
      who: member.name,
      rule: own.rule.name,
      roll: result?.describe() ?? null,
      effect: done,
    });
  }
}

function roll(who: Participant, skill: string, difficulty: number, dice: Dice, index: number): CheckResult {
  const check = {
    who,
    skill,
    score: score(who.member, skill),
    bonus: 0,
    difficulty,
    die: who.tabletop.die,
    purpose: { kind: null },
  };
  return makeCheck(check, dice, who.firstSlot + SLOT.afterRound + index);
}

/** Answers false where there is nothing to do: no wound to recover from, or a wound that is overkill. */
function carryOut(effect: Effect, participant: Participant, wound: Wound): boolean {
  if (effect === "wound") return inflictWound(participant, wound);
  if (effect === "withdraw") participant.withdrawn.add(1);
  else if (participant.wounds.isAtLeast(1)) removeWound(participant, () => true);
  else return false;
  return true;
}
