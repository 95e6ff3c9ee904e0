import { board, firstWound, type MemberId, placeOf, type SideId, type WoundId } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { treatmentScore } from "../rules/challenge/treat.js";
import { endOfWounds, patientOf, writeOutWounds } from "../rules/challenge/wounds.js";
import { anyOf, bestOf, type Judge, UNFIT, whoIsNamed } from "./picker.js";
import type { WoundPick, WoundSelector } from "./script.js";
import { CHOICE, type Seat } from "./seat.js";

const { standsUntil, timesTargeted, woundType, woundResult, woundTreaters } = board;
/** More than a side has. */
const PLACES = 1024;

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
    { pick, named, only = [], minChance = 0 }: WoundSelector & { pick: WoundPick },
    challenge: Challenge,
    side: SideId,
  ) {
    const { die } = challenge.roller;
    this.pick = pick;
    this.named = whoIsNamed(challenge, side, named);
    this.own = only.includes("own");
    this.untargeted = only.includes("untargeted") ? -1 : 0;
    this.unclaimed = only.includes("not-being-treated") ? -1 : 0;
    this.certain = die.totals[die.ways - 1];
    this.hopeless = die.totals[0] + 1;
    // A percentage read from text can be a last binary digit above the fraction that it means.
    const ways = Math.ceil(minChance * die.ways - 1e-9);
    this.hardest = ways > 0 ? die.totals[ways - 1] : this.hopeless;
  }

  choose(seat: Seat): WoundId {
    const first = firstWound(seat.side);
    const end = endOfWounds(seat.side);
    writeOutWounds(seat.side, seat.challenge.strikes);
    return this.pick === "random" ? anyOf(seat, this, first, end, CHOICE.other) : bestOf(seat, this, first, end);
  }

  merit({ me }: Seat, wound: WoundId): number {
    const patient = patientOf(wound);
    const needed = Math.max(
      this.certain,
      Math.min(woundResult[wound] - treatmentScore(me, woundType[wound]), this.hopeless),
    );
    const taken = (timesTargeted[patient] & this.untargeted) | (woundTreaters[wound] & this.unclaimed);
    if ((+(needed <= this.hardest) & +(taken === 0) & +(standsUntil[patient] > 0)) === 0) return UNFIT;
    if ((this.own === true && patient !== me) || this.named?.has(patient) === false) return UNFIT;
    if (this.pick === "easiest") return 0 - needed * PLACES - placeOf(patient);
    return this.pick === "worst" ? woundResult[wound] * PLACES - placeOf(patient) : 0;
  }
}
