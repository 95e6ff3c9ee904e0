import { type CheckResult, makeCheck } from "../check.js";
import { type Dice, SLOT } from "../dice.js";
import type { Participant } from "./cast.js";

/** Further below zero than any Insight result can be. */
const BEFORE_ALL_OTHERS = -1_000_000;

const FOR_THE_ORDER = { kind: "order" } as const;

/** It has no Difficulty to speak of. It is rolled once a round, when it is first needed. */
export function insightCheckOf(participant: Participant, dice: Dice): CheckResult {
  const { rules, die } = participant.tabletop;
  const skill = rules.challenge.skills.order;
  participant.insightCheck.value ??= makeCheck(
    {
      who: participant,
      skill,
      score: participant.insight,
      bonus: 0,
      difficulty: BEFORE_ALL_OTHERS,
      die,
      purpose: FOR_THE_ORDER,
    },
    dice,
    participant.firstSlot + SLOT.order,
  );
  return participant.insightCheck.value;
}

/** A house rule on the order applies, and spends its uses, whether or not the order turns out to matter. */
export function rollInsightUnderHouseRules(members: readonly Participant[], dice: Dice): void {
  for (const member of members) if (member.houseRules?.on.order.length) insightCheckOf(member, dice);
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
