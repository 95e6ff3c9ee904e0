import { resolveAssists } from "./assist.js";
import { readyAttack, strikeAll, strikeAlone, weaponInUse } from "./attack.js";
import { board, firstMember, type MemberId, OPPONENTS, PARTY } from "./board.js";
import type { Challenge } from "./challenge.js";
import { attacksWith, DOING, doingOf } from "./declarations.js";
import { endOfPresent, isPresent } from "./presence.js";
import { resolveTreatment } from "./treat.js";
import { discardTreatedWounds } from "./wounds.js";

const { anyoneIs, treatments, helpers, withdrawn } = board;
const { blows: BLOWS, treating: TREATING, assisting: ASSISTING, withdrawing: WITHDRAWING } = DOING;

/** All at once: whoever was present at the start of the round acts, whatever befalls them. */
export function resolveRound(challenge: Challenge): void {
  if (challenge.witness !== undefined) {
    for (const { id } of challenge.everyone) if (isPresent(id)) resolveAction(challenge, id);
  } else {
    // This comes to the same as one at a time, since no blow falls on anyone whose treatment goes ahead.
    if (challenge.changingWeapons.length > 0 && (anyoneIs[0] & ASSISTING) === 0) readyAttacks(challenge);
    if (anyoneIs[0] !== 0) readyOtherActions(challenge);
    strikeAll(challenge.dice);
  }
  if ((anyoneIs[0] & TREATING) !== 0) {
    if (treatments[PARTY] > 0) discardTreatedWounds(PARTY);
    if (treatments[OPPONENTS] > 0) discardTreatedWounds(OPPONENTS);
  }
}

export function resolveAction(challenge: Challenge, member: MemberId): void {
  strikeAlone(challenge, member, ready(challenge, member));
}

/** All of an action but its blows. Answers with the bonus that they get from helpers. */
function ready(challenge: Challenge, member: MemberId): number {
  const doing = doingOf(member);
  const help = (anyoneIs[0] & ASSISTING) !== 0 && helpers[member] > 0 ? resolveAssists(challenge, member) : 0;
  if (doing === TREATING) resolveTreatment(challenge, member, help);
  else if (doing === WITHDRAWING) withdrawn[member] = 1;
  return (doing & BLOWS) === 0 ? 0 : readyAttack(challenge, weaponInUse(challenge, member), help);
}

/** And the attacks too, where they might be helped. */
function readyOtherActions(challenge: Challenge): void {
  const { present } = board;
  const anyoneAssists = (anyoneIs[0] & ASSISTING) !== 0;
  for (let side = PARTY; side <= OPPONENTS; side++) {
    for (let i = firstMember(side), end = endOfPresent(side); i < end; i++) {
      if (anyoneAssists || (doingOf(present[i]) & ~BLOWS) !== 0) ready(challenge, present[i]);
    }
  }
}

/** With nobody helping, only abilities and limited uses need anything done first. */
function readyAttacks(challenge: Challenge): void {
  const { changingWeapons } = challenge;
  for (let i = 0; i < changingWeapons.length; i++) {
    const weapon = changingWeapons[i];
    if (attacksWith(weapon.owner, weapon.place) && isPresent(weapon.owner)) readyAttack(challenge, weapon, 0);
  }
}
