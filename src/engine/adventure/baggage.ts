// The wounds that an adventure's members carry between its steps, as the solver sees them. All that matters of a wound's
// total is which aftermaths could treat it, so totals are rounded down to just above the nearest reach.
import type { DamageType, Member, SideName, Wound } from "../../rules/member.js";

/** The total of a wound that anyone could treat, whose type then makes no difference. */
const SLIGHT = -1_000_000;

/** One grade of wound on one member. */
export interface Grade {
  side: SideName;
  name: string;
  wound: Wound;
}

/** How many wounds there are of each grade. */
export type Baggage = readonly number[];

export class Grades {
  readonly all: Grade[] = [];

  /** `reaches` are those met so far, by side and name. */
  constructor(
    travellers: Record<SideName, readonly Member[]>,
    private readonly reaches: ReadonlyMap<string, { type: DamageType; reach: number }[]>,
  ) {
    for (const side of ["party", "opponents"] as const) {
      for (const { name } of travellers[side]) {
        const own = (this.reaches.get(`${side} ${name}`) ?? []).toSorted((a, b) => a.reach - b.reach);
        const wounds = own.map(({ type, reach }): Wound => ({ type, result: reach + 1 }));
        for (const wound of [{ type: "physical", result: SLIGHT } as const, ...wounds])
          this.all.push({ side, name, wound });
      }
    }
  }

  /** -1 for somebody who does not travel. */
  indexOf(side: SideName, name: string, { type, result }: Wound): number {
    return this.all.findLastIndex(
      ({ wound, ...owner }) =>
        owner.side === side &&
        owner.name === name &&
        (wound.result === SLIGHT || (wound.type === type && wound.result <= result)),
    );
  }

  woundsIn(baggage: Baggage, side: SideName, name?: string): Wound[] {
    return this.all.flatMap((grade, index) =>
      grade.side === side && (name ?? grade.name) === grade.name ? Array(baggage[index]).fill(grade.wound) : [],
    );
  }
}
