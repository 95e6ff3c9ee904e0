import { type CheckResult, makeCheck } from "../check.js";
import { type Dice, SLOT } from "../dice.js";
import type { Participant } from "./cast.js";

/** Further below zero than any Insight result can be. */
const BEFORE_ALL_OTHERS = -1_000_000;

/** Rolled once a round, when it is first needed. */
export function insightCheckOf(participant: Participant, dice: Dice): CheckResult {
  const { rules, die } = participant.tabletop;
  const skill = rules.challenge.skills.order;
  participant.insightCheck.value ??= makeCheck(
    { who: participant, skill, score: participant.insight, bonus: 0, difficulty: 0, die },
    dice,
    participant.firstSlot + SLOT.order,
  );
  return participant.insightCheck.value;
}

/**
 * The lower the turn, the sooner it declares: lowest Insight result first, and ties at random. Those who choose to
 * declare early go before all others, highest result first.
 */
export function turnOf(participant: Participant, dice: Dice): number {
  const tieBreak = dice.fraction(participant.firstSlot + SLOT.tieBreak);
  const { total } = insightCheckOf(participant, dice);
  return (participant.seat.declaresEarly ? BEFORE_ALL_OTHERS - total : total) + tieBreak;
}
