// What choosing a target, an ally and a wound have in common. Candidates are ids, from `first` up to `end`.
import { firstMember, type MemberId, type SideId } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { answersTo, IMPORTANCES, TIERS } from "../rules/member.js";
import type { Seat } from "./seat.js";

/** What a picker answers when no candidate will do. */
export const NONE = -1;
/** The merit of a candidate that a filter turns away. */
export const UNFIT = -(2 ** 30);

/** Those who answer to the name. Null where any member will do. */
export function whoIsNamed({ sides }: Challenge, side: SideId, name: string | undefined): Set<MemberId> | null {
  if (name === undefined) return null;
  return new Set(
    sides[side].flatMap(({ member }, place) => (answersTo(member, name) ? [firstMember(side) + place] : [])),
  );
}

export function standingOf(challenge: Challenge, id: MemberId): number {
  const { importance, tier } = challenge.participant(id).member;
  return IMPORTANCES.indexOf(importance) * TIERS.length + TIERS.indexOf(tier);
}

export interface Judge {
  merit(seat: Seat, candidate: number): number;
}

/** The earliest with the highest merit. */
export function bestOf(seat: Seat, judge: Judge, first: number, end: number): number {
  let best = NONE;
  let highest = UNFIT;
  for (let candidate = first | 0, last = end | 0; candidate < last; candidate++) {
    const merit = judge.merit(seat, candidate);
    if (merit > highest) {
      best = candidate;
      highest = merit;
    }
  }
  return best;
}

/** Any that is fit, each as likely. */
export function anyOf(seat: Seat, judge: Judge, first: number, end: number, choice: number): number {
  let fit = 0;
  for (let candidate = first; candidate < end; candidate++) if (judge.merit(seat, candidate) !== UNFIT) fit++;
  if (fit === 0) return NONE;
  let toSkip = seat.pick(choice, fit);
  let candidate = first;
  while (judge.merit(seat, candidate) === UNFIT || toSkip-- > 0) candidate++;
  return candidate;
}
