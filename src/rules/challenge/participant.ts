import { DAMAGE_TYPES, type Member, score, type Wound } from "../member.js";
import type { Ruleset } from "../ruleset.js";
import { board, type MemberId, NEVER } from "./board.js";
import { firstBlowOf, lastBlowOf } from "./declarations.js";
import type { Weapon } from "./weapon.js";
import { addEarlierWound, woundsTakenBy } from "./wounds.js";

const {
  removeAfter,
  woundLimit,
  joins,
  insight,
  declaresEarly,
  targets,
  nextBlow,
  treatment,
  wear,
  dealt,
  wounds,
  takenBesides,
  treated,
} = board;

/** A member in one challenge: what does not go on the board, and what is put there. */
export class Participant {
  declaresEarly = false;
  /** Read afresh at the start of each trial. */
  earlierWounds: readonly Wound[];
  /** Its abilities and its attacks with limited uses. */
  readonly changingWeapons: Weapon[];
  /** Whether its `wear` alone tells the state of its weapons. */
  readonly wearsOneWay: boolean;
  readonly removeAfter: number;
  readonly targets: number;
  /** Over all its trials, as far as they have been taken off the board. */
  readonly totals = { dealt: 0, taken: 0, treated: 0 };
  /** Its score for treating each type of wound. */
  readonly treatment: number[];
  private readonly insight: number;

  constructor(
    readonly id: MemberId,
    readonly member: Member,
    readonly weapons: Weapon[],
    private readonly rules: Ruleset["challenge"],
  ) {
    this.earlierWounds = member.wounds;
    this.changingWeapons = weapons.filter((weapon) => !weapon.isPlain);
    this.wearsOneWay =
      weapons.flatMap(({ difficulty, uses }) => [difficulty, uses]).filter((way) => way !== null).length <= 1;
    this.removeAfter = member.removeAfter ?? NEVER;
    this.targets = rules.targets[member.tier];
    this.insight = score(member, rules.skills.order);
    this.treatment = DAMAGE_TYPES.map((type) => score(member, rules.skills.treat[type]));
  }

  putOnBoard(): void {
    const { id } = this;
    removeAfter[id] = this.removeAfter;
    woundLimit[id] = this.rules.overkill === "wasted" ? this.removeAfter : NEVER;
    joins[id] = this.member.joins;
    insight[id] = this.insight;
    declaresEarly[id] = +this.declaresEarly;
    targets[id] = this.targets;
    for (let slot = firstBlowOf(id); slot < lastBlowOf(id); slot++) nextBlow[slot] = slot + 1;
    treatment[2 * id] = this.treatment[0];
    treatment[2 * id + 1] = this.treatment[1];
    wear[id] = 0;
  }

  collectTotals(): void {
    const { id, totals } = this;
    totals.dealt += dealt[id];
    totals.taken += woundsTakenBy(id);
    totals.treated += treated[id];
    dealt[id] = treated[id] = 0;
    takenBesides[id] = -wounds[id];
  }

  /** Earlier wounds count from the start, even those of a member who joins later. */
  takeUpHistory(): void {
    const { id, earlierWounds, changingWeapons } = this;
    for (let i = 0; i < earlierWounds.length; i++) addEarlierWound(id, earlierWounds[i]);
    for (let i = 0; i < changingWeapons.length; i++) changingWeapons[i].failures = changingWeapons[i].timesUsed = 0;
    wear[id] = 0;
  }
}
