import { slotFor } from "../dice.js";
import { type DamageType, type Member, score, type Wound } from "../member.js";
import type { Ruleset } from "../ruleset.js";
import { Action } from "./action.js";
import type { Side } from "./side.js";
import type { Weapon } from "./weapon.js";

/** More wounds than any challenge can make. */
export const NEVER = 2 ** 29;

/** A member at the table. One object serves every trial, so that playing allocates nothing. */
export class Participant {
  wounds = 0;
  present = false;
  withdrawn = false;
  earlierWounds: readonly Wound[];
  weapons: Weapon[] = [];
  /** Its abilities and its attacks with limited uses. */
  changingWeapons: Weapon[] = [];

  // This round.
  readonly action: Action;
  declaresEarly = false;
  /** Its place in the order of declaring: lowest first. */
  turn = 0;

  // What has been announced so far this round.
  announced = false;
  timesTargeted = 0;
  helpers = 0;

  // Running totals over all trials, for whoever keeps the figures.
  dealt = 0;
  taken = 0;
  treated = 0;

  readonly removeAfter: number;
  /** The most wounds that can be made on it. */
  readonly woundLimit: number;
  readonly joins: number;
  readonly targets: number;
  readonly insight: number;
  readonly actionSlot: number;
  readonly orderSlot: number;
  private readonly physicalTreatment: number;
  private readonly mentalTreatment: number;

  constructor(
    readonly member: Member,
    readonly side: Side,
    /** On its side, in file order, from 0. */
    readonly place: number,
    { challenge }: Ruleset,
  ) {
    this.earlierWounds = member.wounds;
    this.removeAfter = member.removeAfter ?? NEVER;
    this.woundLimit = challenge.overkill === "wasted" ? this.removeAfter : NEVER;
    this.joins = member.joins;
    this.targets = challenge.targets[member.tier];
    this.insight = score(member, challenge.skills.order);
    this.physicalTreatment = score(member, challenge.skills.treat.physical);
    this.mentalTreatment = score(member, challenge.skills.treat.mental);
    this.actionSlot = slotFor("action", side.index, place);
    this.orderSlot = slotFor("order", side.index, place);
    this.action = new Action(this);
  }

  get isRemovable(): boolean {
    return this.removeAfter !== NEVER;
  }

  treatmentScore(type: DamageType): number {
    return type === "physical" ? this.physicalTreatment : this.mentalTreatment;
  }
}
