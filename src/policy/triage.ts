import { board, firstWound, NEVER, type SideId } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import type { Participant } from "../rules/challenge/participant.js";
import { endOfWounds, forType, patientOf, totalOf, typeOf } from "../rules/challenge/wounds.js";
import type { Die } from "../rules/die.js";
import type { WoundSelector } from "./script.js";

/** The highest roll that a treatment may need, to be as likely as the selector asks. */
export function hardestRoll({ minChance = 0 }: WoundSelector, die: Die): number {
  // A percentage read from text can be a last binary digit above the fraction that it means.
  const ways = Math.ceil(minChance * die.ways - 1e-9);
  return ways > 0 ? die.totals[ways - 1] : NEVER;
}

/** Once a round, finds the few wounds that the best of a rule's followers might treat. Each chooses among those. */
export class Triage {
  /** The first `count` are this round's, oldest first. */
  wounds = new Int32Array(32);
  count = 0;
  // The highest total worth a look.
  private readonly physical: number;
  private readonly mental: number;

  constructor(
    selectors: WoundSelector[],
    followers: Participant[],
    private readonly side: SideId,
    challenge: Challenge,
  ) {
    const hardest = Math.max(...selectors.map((selector) => hardestRoll(selector, challenge.roller.die)));
    const reach = (type: number): number => hardest + Math.max(...followers.map(({ treatment }) => treatment[type]));
    this.physical = reach(0);
    this.mental = reach(1);
  }

  findsAny(): boolean {
    const { damage, standsUntil } = board;
    const { side, physical, mental } = this;
    if (damage[side] > this.wounds.length) this.wounds = new Int32Array(2 * damage[side]);
    const { wounds } = this;
    let count = 0;
    for (let wound = firstWound(side), end = endOfWounds(side); wound < end; wound++) {
      const reach = forType(typeOf(wound), physical, mental);
      wounds[count] = wound;
      count = (count + (+(totalOf(wound) <= reach) & +(standsUntil[patientOf(wound)] > 0))) | 0;
    }
    this.count = count;
    return count > 0;
  }
}
