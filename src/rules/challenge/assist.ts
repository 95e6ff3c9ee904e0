import { score } from "../member.js";
import { helpDifficulty } from "../roller.js";
import { weaponInUse } from "./attack.js";
import { board, firstMember, type MemberId, sideOf } from "./board.js";
import type { Challenge } from "./challenge.js";
import { blowsOf, DOING, doingOf, rowOf, subjectOf } from "./declarations.js";
import { inTurn } from "./order.js";
import { endOfPresent } from "./presence.js";
import { describeWound } from "./wounds.js";

const { present } = board;

/** Rolls the checks of everyone who helps this ally, and answers with the bonus. */
export function resolveAssists(challenge: Challenge, ally: MemberId): number {
  const { roller, rules, witness } = challenge;
  const skill = skillUsedBy(challenge, ally);
  const difficulty = helpDifficulty(rules.checks);
  let bonus = 0;
  helpersOf(challenge, ally).forEach((helper, ahead) => {
    const { member } = challenge.participant(helper);
    const told = witness && { who: member.name, ally: challenge.participant(ally).member.name };
    if (skill === null || ahead >= rules.checks.helpers.max) {
      if (told)
        witness({ type: "assist-wasted", ...told, why: skill === null ? "nothing-to-help" : "too-many-helpers" });
      return;
    }
    if (roller.passes(rowOf(helper), score(member, skill), difficulty)) bonus += rules.checks.helpers.bonus;
    if (told) witness({ type: "assist", ...told, roll: roller.describeLast(member, skill, 0, difficulty) });
  });
  return bonus;
}

// RULING: only an attack or a treatment can be helped.
function skillUsedBy(challenge: Challenge, ally: MemberId): string | null {
  if (blowsOf(ally) > 0) return weaponInUse(challenge, ally).attack.skill;
  const { treat } = challenge.rules.challenge.skills;
  return doingOf(ally) === DOING.treating ? treat[describeWound(subjectOf(ally)).type] : null;
}

/** Only the first to declare count. Their order is rolled only if that leaves somebody out. */
function helpersOf({ roller, rules }: Challenge, ally: MemberId): MemberId[] {
  const { max } = rules.checks.helpers;
  const helpers: MemberId[] = [];
  for (let i = firstMember(sideOf(ally)); i < endOfPresent(sideOf(ally)); i++) {
    if (doingOf(present[i]) === DOING.assisting && subjectOf(present[i]) === ally) helpers.push(present[i]);
  }
  return helpers.length <= max || max === 0 ? helpers : inTurn(roller, helpers);
}
