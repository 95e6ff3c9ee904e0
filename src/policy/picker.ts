import type { Participant } from "../rules/challenge/participant.js";
import type { Side } from "../rules/challenge/side.js";
import { answersTo, IMPORTANCES, TIERS } from "../rules/member.js";
import type { Seat } from "./seat.js";

/** By place on the side: who answers to the name. Null where any member will do. */
export function whoIsNamed(side: Side, name: string | undefined): boolean[] | null {
  return name === undefined ? null : side.members.map(({ member }) => answersTo(member, name));
}

export function standingOf({ member }: Participant): number {
  return IMPORTANCES.indexOf(member.importance) * TIERS.length + TIERS.indexOf(member.tier);
}

/** The merit of a candidate that a filter turns away. */
export const UNFIT = Number.NEGATIVE_INFINITY;

export interface Judge<Candidate> {
  merit(seat: Seat, candidate: Candidate): number;
}

/** Of the first `count` candidates, the earliest with the highest merit. */
export function bestOf<Candidate>(
  seat: Seat,
  judge: Judge<Candidate>,
  candidates: readonly Candidate[],
  count: number,
): Candidate | null {
  let best: Candidate | null = null;
  let highest = UNFIT;
  for (let i = 0; i < count; i++) {
    const merit = judge.merit(seat, candidates[i]);
    if (merit > highest) {
      best = candidates[i];
      highest = merit;
    }
  }
  return best;
}

/** Any fit one of the first `count` candidates, each as likely. */
export function anyOf<Candidate>(
  seat: Seat,
  judge: Judge<Candidate>,
  candidates: readonly Candidate[],
  count: number,
  choice: number,
): Candidate | null {
  let fit = 0;
  for (let i = 0; i < count; i++) if (judge.merit(seat, candidates[i]) !== UNFIT) fit++;
  if (fit === 0) return null;
  let toSkip = seat.pick(choice, fit);
  let index = 0;
  while (judge.merit(seat, candidates[index]) === UNFIT || toSkip-- > 0) index++;
  return candidates[index];
}
