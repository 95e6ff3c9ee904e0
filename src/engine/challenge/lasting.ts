import { lasts } from "../../rules/challenge/aftermath.js";
import type { Participant, Side } from "../../rules/challenge/cast.js";
import type { Wound } from "../../rules/member.js";
import { Counter } from "../../rules/state.js";
import type { Grading } from "./grading.js";
import { type Match, reachIndex } from "./match.js";

/** What a side could treat afterwards, by `reachIndex`. It depends on who is left at the end. */
export type Reaches = readonly (number | null)[];

/** For each of several reaches, counts the party's wounds that would last if it were to win with that one. */
export class LastingWounds implements Grading {
  readonly sides: readonly Side[];
  readonly counters: readonly Counter[];

  constructor(
    { challenge }: Match,
    readonly reaches: readonly Reaches[],
  ) {
    this.sides = [challenge.party];
    this.counters = reaches.map(() => new Counter(challenge.state, "trial"));
  }

  countersFor(patient: Participant, { type, result }: Wound): Counter[] {
    if (patient.side !== this.sides[0]) return [];
    return this.counters.filter((_, index) => lasts(result, this.reaches[index][reachIndex(patient, type)]));
  }

  counterAt(reaches: Reaches): Counter | undefined {
    return this.counters[this.reaches.findIndex((known) => String(known) === String(reaches))];
  }
}
