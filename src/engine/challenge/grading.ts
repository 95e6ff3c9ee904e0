import type { BorneWound, Participant, Side } from "../../rules/challenge/cast.js";
import type { DamageType, Wound } from "../../rules/member.js";
import type { Counter } from "../../rules/state.js";
import { Unfollowable } from "../learning/unfollowable.js";

/**
 * Tables do not keep the list of wounds, whose totals would multiply their size. What is wanted of it, such as how many
 * wounds will last, is counted instead as each wound is made.
 */
export interface Grading {
  /** Those whose wounds it looks at. */
  sides: readonly Side[];
  counters: readonly Counter[];
  /** The counters that this wound adds 1 to. */
  countersFor(patient: Participant, wound: Wound): readonly Counter[];
}

export const NO_GRADING: Grading = { sides: [], counters: [], countersFor: () => [] };

/** Stands for every wound of its grade, so a rule that asks for its total cannot be followed. */
export class GradedWound implements Wound {
  readonly type: DamageType;

  constructor(
    readonly patient: Participant,
    readonly example: Wound,
    /** The blow's slot, and the wound that a draw on it makes. */
    readonly slot: number,
    readonly madeBy: (draw: number) => Wound,
  ) {
    this.type = example.type;
  }

  get result(): number {
    throw new Unfollowable("totals");
  }
}

export function gradesOf({ patient, wound }: BorneWound, grading: Grading): readonly Counter[] {
  if (!(wound instanceof GradedWound)) return grading.countersFor(patient, wound);
  if (wound.patient !== patient) throw new Unfollowable("totals");
  return grading.countersFor(patient, wound.example);
}

/** Sets its counters from the wounds that are already there. */
export function gradeEarlierWounds(grading: Grading): void {
  if (grading.counters.length === 0) return;
  for (const counter of grading.counters) counter.stored = 0;
  for (const borne of grading.sides.flatMap((side) => side.woundList.stored)) {
    for (const counter of gradesOf(borne, grading)) counter.stored++;
  }
}
