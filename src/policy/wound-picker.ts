import { board, type MemberId, PLACES, placeOf, type SideId, type WoundId } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { rollToTreat } from "../rules/challenge/treat.js";
import { patientOf, totalOf } from "../rules/challenge/wounds.js";
import { CHOICE } from "./luck.js";
import { anyOf, bestOf, type Judge, NONE, UNFIT, whoIsNamed } from "./picker.js";
import type { WoundPick, WoundSelector } from "./script.js";
import type { Seat } from "./seat.js";
import { hardestRoll, type Triage } from "./triage.js";

const { timesTargeted, woundTreaters } = board;

/** Chooses which wound to treat. */
export class WoundPicker implements Judge {
  private readonly pick: WoundPick;
  private readonly named: Set<MemberId> | null;
  private readonly own: boolean;
  // All bits where the filter applies, and none where it does not.
  private readonly untargeted: number;
  private readonly unclaimed: number;
  /** The highest roll that a treatment may need. */
  private readonly hardest: number;
  // Needing less than the first is no likelier, and needing more than the second no less likely.
  private readonly certain: number;
  private readonly hopeless: number;

  constructor(
    selector: WoundSelector & { pick: WoundPick },
    private readonly triage: Triage,
    challenge: Challenge,
    side: SideId,
  ) {
    const { pick, named, only = [] } = selector;
    const { die } = challenge.roller;
    this.pick = pick;
    this.named = whoIsNamed(challenge, side, named);
    this.own = only.includes("own");
    this.untargeted = only.includes("untargeted") ? -1 : 0;
    this.unclaimed = only.includes("not-being-treated") ? -1 : 0;
    this.certain = die.totals[die.ways - 1];
    this.hopeless = die.totals[0] + 1;
    this.hardest = hardestRoll(selector, die);
  }

  choose(seat: Seat): WoundId {
    const { wounds, count } = this.triage;
    const chosen = this.pick === "random" ? anyOf(seat, this, 0, count, CHOICE.other) : bestOf(seat, this, 0, count);
    return chosen === NONE ? NONE : wounds[chosen];
  }

  merit({ me }: Seat, candidate: number): number {
    const wound = this.triage.wounds[candidate];
    const patient = patientOf(wound);
    const needed = rollToTreat(me, wound);
    const taken = (timesTargeted[patient] & this.untargeted) | (woundTreaters[wound] & this.unclaimed);
    if ((+(needed > this.hardest) | taken) !== 0) return UNFIT;
    if ((this.own === true && patient !== me) || this.named?.has(patient) === false) return UNFIT;
    if (this.pick === "easiest")
      return 0 - Math.max(this.certain, Math.min(needed, this.hopeless)) * PLACES - placeOf(patient);
    return this.pick === "worst" ? totalOf(wound) * PLACES - placeOf(patient) : 0;
  }
}
