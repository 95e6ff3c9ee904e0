// Avoiding overkill needs the order of declaring, which is slow to roll. Often it is plain from the sheets that it
// cannot come to that.

import { NEVER } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import type { Participant } from "../rules/challenge/participant.js";
import { type Strike, targetOf } from "../rules/challenge/strikes.js";
import { mightWithdraw, type Policy } from "./script.js";

/**
 * Whether these members' easiest target is always one who is there from start to finish. It is if that holds for each
 * of their attacks. An ability that can no longer be activated finds all targets alike, so each needs a plain attack.
 */
export function cannotOverkill(members: Participant[], challenge: Challenge, policies: readonly Policy[]): boolean {
  const withdrawing = policies.filter(mightWithdraw).map(({ name }) => name);
  const waysOf = (strike: Strike): number => challenge.strikes.oddsOf(strike).ways;
  const easiestStays = (strikes: Int32Array): boolean => {
    const easiest = strikes.reduce((best, strike) => (waysOf(strike) > waysOf(best) ? strike : best));
    const { member, removeAfter } = challenge.participant(targetOf(easiest));
    return removeAfter === NEVER && member.joins === 1 && !withdrawing.includes(member.policy);
  };
  const attacks = new Set(members.flatMap(({ weapons }) => weapons.map(({ strikes }) => strikes)));
  return members.every(({ weapons }) => weapons.some(({ isPlain }) => isPlain)) && [...attacks].every(easiestStays);
}
