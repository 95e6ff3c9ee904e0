import type { OpenWound, Side } from "../rules/challenge/side.js";
import { anyOf, bestOf, type Judge, UNFIT, whoIsNamed } from "./picker.js";
import type { WoundPick, WoundSelector } from "./script.js";
import { CHOICE, type Seat } from "./seat.js";

/** Far less than any real difference in chance or total, even across the largest side. */
const PER_PLACE = 2 ** -30;

/** Chooses which wound to treat. */
export class WoundPicker implements Judge<OpenWound> {
  private readonly pick: WoundPick;
  private readonly named: boolean[] | null;
  private readonly untargeted: boolean;
  private readonly unclaimed: boolean;
  private readonly own: boolean;
  private readonly minChance: number;

  constructor({ pick, named, only = [], minChance = 0 }: WoundSelector & { pick: WoundPick }, side: Side) {
    this.pick = pick;
    this.named = whoIsNamed(side, named);
    this.untargeted = only.includes("untargeted");
    this.unclaimed = only.includes("not-being-treated");
    this.own = only.includes("own");
    // A percentage read from text can be a last binary digit above the fraction that it means.
    this.minChance = minChance - 1e-12;
  }

  choose(seat: Seat): OpenWound | null {
    const wounds = seat.openWounds();
    if (this.untargeted === true) seat.listenTo(seat.enemy);
    if (this.unclaimed === true) seat.listenTo(seat.side);
    return this.pick === "random"
      ? anyOf(seat, this, wounds, seat.side.damage, CHOICE.other)
      : bestOf(seat, this, wounds, seat.side.damage);
  }

  merit(seat: Seat, wound: OpenWound): number {
    const { patient } = wound;
    const chance = seat.chanceOfTreating(wound);
    if (chance < this.minChance || patient.present === false) return UNFIT;
    if (this.untargeted === true && patient.timesTargeted > 0) return UNFIT;
    if (this.unclaimed === true && wound.claimed === true) return UNFIT;
    if ((this.own === true && patient !== seat.me) || this.named?.[patient.place] === false) return UNFIT;
    if (this.pick === "easiest") return chance - patient.place * PER_PLACE;
    return this.pick === "worst" ? wound.result - patient.place * PER_PLACE : 0;
  }
}
