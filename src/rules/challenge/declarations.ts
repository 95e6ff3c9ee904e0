// What each member has declared for the round. Its row of `declared` holds what it is doing, then a strike for each of
// its targets, and last the wound that it treats or the ally whom it assists.

import type { Declaration } from "../events.js";
import { board, firstMember, type MemberId, OPPONENTS, PARTY, type SideId, sideOf, type WoundId } from "./board.js";
import type { Challenge } from "./challenge.js";
import { NO_STRIKE, type Strike, targetOf, weaponOf } from "./strikes.js";
import { describeWound, patientOf } from "./wounds.js";

const { declared, anyoneIs, hearing, targets, timesTargeted, helpers, announced } = board;
const { treaters, treatments, underTreatment, woundTreaters } = board;

/** As bits. An attack is its number of blows. */
export const DOING = { passing: 0, blows: 15, treating: 16, assisting: 32, withdrawing: 64 } as const;
const { blows: BLOWS, treating: TREATING, assisting: ASSISTING } = DOING;

/** The place in a row of the wound or the ally. */
export const SUBJECT = 15;

/** The place of a strike in `declared`, which is also the slot of its dice. */
export type Blow = number;

/** Where the member's row begins. It is also the first of its slots for dice, so each blow has the slot of its strike. */
export const rowOf = (member: MemberId): number => member << 4;
export const strikerOf = (blow: Blow): MemberId => blow >> 4;
export const doingOf = (member: MemberId): number => declared[rowOf(member)];
export const blowsOf = (member: MemberId): number => declared[rowOf(member)] & BLOWS;
export const firstBlowOf = (member: MemberId): number => rowOf(member) | 1;
export const lastBlowOf = (member: MemberId): number => rowOf(member) | targets[member];
/** The wound or the ally. */
export const subjectOf = (member: MemberId): number => declared[rowOf(member) | SUBJECT];
export const weaponDeclaredBy = (attacker: MemberId): number => weaponOf(declared[firstBlowOf(attacker)]);
export const attacksWith = (member: MemberId, weapon: number): boolean =>
  weaponDeclaredBy(member) === weapon && blowsOf(member) > 0;

/** None unless it attacks. */
export function strikesOf(member: MemberId): Strike[] {
  const strikes: Strike[] = [];
  for (let blow = 1; blow <= blowsOf(member); blow++) strikes.push(declared[rowOf(member) + blow]);
  return strikes;
}

/** Each of its blows must be aimed too, all with the same weapon. */
export function declareAttack(attacker: MemberId): void {
  say(attacker, targets[attacker]);
}

export function aim(blow: Blow, strike: Strike): void {
  declared[blow] = strike;
  timesTargeted[targetOf(strike)]++;
}

export function declareTreatment(treater: MemberId, wound: WoundId): void {
  declare(treater, TREATING);
  declared[rowOf(treater) | SUBJECT] = wound;
  const next = firstMember(sideOf(treater)) + treatments[sideOf(treater)]++;
  treaters[next] = treater;
  underTreatment[next] = wound;
  woundTreaters[wound]++;
}

export function declareAssist(helper: MemberId, ally: MemberId): void {
  declare(helper, ASSISTING);
  declared[rowOf(helper) | SUBJECT] = ally;
  helpers[ally]++;
}

/** Anything but an attack. */
export function declare(member: MemberId, doing: number): void {
  withholdBlows(member);
  say(member, doing);
  anyoneIs[0] |= doing;
}

/** It strikes nobody after all. Those whom it named still count as targeted. */
export function withholdBlows(member: MemberId): void {
  declared[rowOf(member)] = DOING.passing;
  for (let slot = lastBlowOf(member); slot > rowOf(member); slot--) declared[slot] = NO_STRIKE;
}

/** To declare is to say it aloud, so that those who declare later can react. */
function say(member: MemberId, doing: number): void {
  declared[rowOf(member)] = doing;
  announced[member] = 1;
}

/** Says again what the member has already settled on. */
export function announce(member: MemberId): void {
  const doing = doingOf(member);
  if (doing === TREATING) declareTreatment(member, subjectOf(member));
  else if (doing === ASSISTING) declareAssist(member, subjectOf(member));
  else if (blowsOf(member) > 0) declareAttack(member);
  else declare(member, doing);
  for (let blow = rowOf(member) + blowsOf(member); blow > rowOf(member); blow--) aim(blow, declared[blow]);
}

export function describeDeclaration(challenge: Challenge, member: MemberId): Declaration {
  const nameOf = (id: MemberId): string => challenge.participant(id).member.name;
  const [doing, subject] = [doingOf(member), subjectOf(member)];
  if (blowsOf(member) > 0) {
    const { name } = challenge.participant(member).weapons[weaponDeclaredBy(member)].attack;
    return { action: "attack", attack: name, targets: strikesOf(member).map((strike) => nameOf(targetOf(strike))) };
  }
  if (doing === ASSISTING) return { action: "assist", ally: nameOf(subject) };
  if (doing !== TREATING) return { action: doing === DOING.withdrawing ? "withdraw" : "pass" };
  return { action: "treat", patient: nameOf(patientOf(subject)), wound: describeWound(subject) };
}

/** As if nobody had spoken yet. What they have settled on stays. */
export function forgetAnnouncements(): void {
  forgetAnnouncementsTo(PARTY);
  forgetAnnouncementsTo(OPPONENTS);
  anyoneIs[0] = 0;
  hearing[0]++;
}

function forgetAnnouncementsTo(side: SideId): void {
  const { headCount, timesTargeted, helpers, announced } = board;
  const end = firstMember(side) + headCount[side];
  for (let member = firstMember(side); member < end; member++) {
    timesTargeted[member] = helpers[member] = announced[member] = 0;
  }
  if (treatments[side] > 0) forgetTreatmentsOn(side);
}

function forgetTreatmentsOn(side: SideId): void {
  const end = firstMember(side) + treatments[side];
  for (let i = firstMember(side); i < end; i++) woundTreaters[underTreatment[i]] = 0;
  treatments[side] = 0;
}
