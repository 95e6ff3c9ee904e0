import { type CheckResult, makeCheck } from "../check.js";
import { type Dice, SLOT } from "../dice.js";
import type { Participant } from "./cast.js";

/** Further below zero than any Insight result can be. */
const BEFORE_ALL_OTHERS = -1_000_000;

/** Asking again in the same round gives the same roll. */
export function insightResultOf({ insightResult, insightCheck, firstSlot }: Participant, dice: Dice): CheckResult {
  return insightResult.value ?? makeCheck(insightCheck, dice, firstSlot + SLOT.order);
}

/** A house rule on the order applies once a round, and spends its uses, whether or not the order turns out to matter. */
export function rollInsightUnderHouseRules(members: readonly Participant[], dice: Dice): void {
  for (const member of members) {
    if (member.houseRules?.on.order.length) member.insightResult.value = insightResultOf(member, dice);
  }
}

/**
 * The lower the turn, the sooner it declares: lowest Insight result first, and ties at random. Those who choose to
 * declare early go before all others, highest result first.
 */
export function turnOf(participant: Participant, dice: Dice): number {
  const tieBreak = dice.fraction(participant.firstSlot + SLOT.tieBreak);
  const { total } = insightResultOf(participant, dice);
  return (participant.seat.declaresEarly ? BEFORE_ALL_OTHERS - total : total) + tieBreak;
}
