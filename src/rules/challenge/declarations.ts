// What each member has declared for the round. Its row of `declared` holds what it is doing, and then either a strike
// for each of its targets, or the wound that it treats, or the ally whom it assists.

import type { Declaration } from "../events.js";
import { board, firstMember, firstWound, type MemberId, OPPONENTS, PARTY, type SideId, type WoundId } from "./board.js";
import type { Challenge } from "./challenge.js";
import { type Strike, targetOf, weaponOf } from "./strikes.js";
import { describeWound, patientOf } from "./wounds.js";

const {
  declared,
  anyoneIs,
  hearing,
  attacking,
  timesTargeted,
  helpers,
  announced,
  woundTreaters,
  writtenOut,
  headCount,
} = board;

/** As bits. An attack is its number of blows, with `readying` if it may have to be activated or used up. */
export const DOING = { passing: 0, blows: 15, readying: 16, treating: 32, assisting: 64, withdrawing: 128 } as const;
const { blows: BLOWS, treating: TREATING, assisting: ASSISTING } = DOING;

/** Where the member's row begins. It is also the first of its slots for dice, so each blow has the slot of its strike. */
export const rowOf = (member: MemberId): number => member << 4;
export const doingOf = (member: MemberId): number => declared[rowOf(member)];
export const blowsOf = (member: MemberId): number => declared[rowOf(member)] & BLOWS;
/** The first strike, the wound or the ally. */
export const subjectOf = (member: MemberId): number => declared[rowOf(member) + 1];

/** None unless it attacks. */
export function strikesOf(member: MemberId): Strike[] {
  const strikes: Strike[] = [];
  for (let blow = 1; blow <= blowsOf(member); blow++) strikes.push(declared[rowOf(member) + blow]);
  return strikes;
}

/** Each of its blows must be aimed too, all with the same weapon. */
export function declareAttack(attacker: MemberId): void {
  declare(attacker, attacking[attacker]);
}

export function aim(attacker: MemberId, blow: number, strike: Strike): void {
  declared[rowOf(attacker) + 1 + blow] = strike;
  timesTargeted[targetOf(strike)]++;
}

export function declareTreatment(treater: MemberId, wound: WoundId): void {
  declare(treater, TREATING);
  declared[rowOf(treater) + 1] = wound;
  woundTreaters[wound]++;
}

export function declareAssist(helper: MemberId, ally: MemberId): void {
  declare(helper, ASSISTING);
  declared[rowOf(helper) + 1] = ally;
  helpers[ally]++;
}

/** To declare is to say it aloud, so that those who declare later can react. */
export function declare(member: MemberId, doing: number): void {
  declared[rowOf(member)] = doing;
  anyoneIs[0] |= doing;
  announced[member] = 1;
}

/** Says again what the member has already settled on. */
export function announce(member: MemberId): void {
  const doing = doingOf(member);
  if (doing === TREATING) declareTreatment(member, subjectOf(member));
  else if (doing === ASSISTING) declareAssist(member, subjectOf(member));
  else declare(member, doing);
  for (let blow = 0; blow < (doing & BLOWS); blow++) aim(member, blow, declared[rowOf(member) + 1 + blow]);
}

export function describeDeclaration(challenge: Challenge, member: MemberId): Declaration {
  const nameOf = (id: MemberId): string => challenge.participant(id).member.name;
  const [doing, subject] = [doingOf(member), subjectOf(member)];
  if (blowsOf(member) > 0) {
    const { name } = challenge.participant(member).weapons[weaponOf(subject)].attack;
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
  const end = firstMember(side) + headCount[side];
  for (let member = firstMember(side); member < end; member++)
    timesTargeted[member] = helpers[member] = announced[member] = 0;
  if ((anyoneIs[0] & TREATING) === 0) return;
  for (let wound = firstWound(side) + writtenOut[side] - 1; wound >= firstWound(side); wound--)
    woundTreaters[wound] = 0;
}
