import type { Participant } from "../rules/challenge/participant.js";
import type { Side } from "../rules/challenge/side.js";
import { isTreatmentSpoiled } from "../rules/challenge/treat.js";
import type { Strike } from "../rules/challenge/weapon.js";
import type { Ranking } from "./outlook.js";
import { anyOf, bestOf, type Judge, standingOf, UNFIT, whoIsNamed } from "./picker.js";
import type { TargetPick, TargetSelector } from "./script.js";
import { CHOICE, type Seat } from "./seat.js";

/** Chooses one target for an attack, or asks its fallback to. */
export class TargetPicker implements Judge<Participant> {
  private readonly pick: TargetPick;
  private readonly named: boolean[] | null;
  private readonly untargeted: boolean;
  private readonly noOverkill: boolean;
  private readonly wounded: boolean;
  private readonly removable: boolean;
  private readonly takesAnyone: boolean;
  private readonly fallback: TargetPicker | null;
  /** How many of the action's targets are already chosen. */
  private chosen = 0;

  // Whoever is turned away stays so for the rest of a hearing, so the next of the group starts where the last stopped.
  private hearing = -1;
  private ranking: Ranking | null = null;
  private skip = 0;

  constructor([{ pick, named, only = [] }, ...fallbacks]: TargetSelector[], enemy: Side) {
    this.pick = pick;
    this.named = whoIsNamed(enemy, named);
    this.untargeted = only.includes("untargeted");
    this.noOverkill = only.includes("no-overkill");
    this.wounded = only.includes("wounded");
    this.removable = only.includes("removable");
    this.takesAnyone = only.length === 0 && named === undefined;
    this.fallback = fallbacks.length > 0 ? new TargetPicker(fallbacks, enemy) : null;
  }

  choose(seat: Seat, ranking: Ranking, chosen: number): Strike | null {
    this.chosen = chosen;
    const strike = this.pick === "easiest" ? this.easiest(seat, ranking) : this.otherwise(seat, ranking);
    return strike !== null || this.fallback === null ? strike : this.fallback.choose(seat, ranking, chosen);
  }

  merit(seat: Seat, target: Participant): number {
    if (!this.admits(seat, target)) return UNFIT;
    switch (this.pick) {
      case "most-wounded":
        return target.wounds;
      case "most-important":
        return standingOf(target);
      case "treater": {
        const { announced, action, turn } = target;
        return announced &&
          action.kind === "treat" &&
          !isTreatmentSpoiled(action) &&
          this.ownStrikesOn(seat, target) === 0
          ? -turn
          : UNFIT;
      }
      default:
        return 0;
    }
  }

  private easiest(seat: Seat, ranking: Ranking): Strike | null {
    const { hearing } = seat.table;
    if (this.hearing !== hearing || this.ranking !== ranking) {
      this.hearing = hearing;
      this.ranking = ranking;
      this.skip = 0;
    }
    const strikes = ranking.easiestFirst;
    for (let i = this.skip; i < strikes.length; i++) {
      const strike = strikes[i];
      if (strike.target.present === true && this.admits(seat, strike.target)) {
        this.skip = i;
        return strike;
      }
    }
    this.skip = strikes.length;
    return null;
  }

  private otherwise(seat: Seat, ranking: Ranking): Strike | null {
    const { present, presentCount } = seat.enemy;
    let target: Participant | null;
    if (this.pick === "random") {
      const choice = CHOICE.target + this.chosen;
      target =
        this.takesAnyone === true
          ? present[seat.pick(choice, presentCount)]
          : anyOf(seat, this, present, presentCount, choice);
    } else {
      if (this.pick === "treater") {
        // Until somebody treats, the order of declaring cannot matter here.
        if (seat.table.plan.hasSupport === false) return null;
        seat.listenTo(seat.side);
        seat.listenTo(seat.enemy);
      }
      target = bestOf(seat, this, present, presentCount);
    }
    return target === null ? null : ranking.against[target.place];
  }

  private admits(seat: Seat, target: Participant): boolean {
    if (this.takesAnyone === true) return true;
    if (this.named !== null && !this.named[target.place]) return false;
    if (this.wounded === true && target.wounds === 0) return false;
    if (this.removable === true && !target.isRemovable) return false;
    if (this.untargeted === true) return this.strikesOn(seat, target) === 0;
    if (this.noOverkill === false || !target.isRemovable) return true;
    return target.wounds + this.strikesOn(seat, target) < target.removeAfter;
  }

  private strikesOn(seat: Seat, target: Participant): number {
    seat.listenTo(seat.side);
    return target.timesTargeted + this.ownStrikesOn(seat, target);
  }

  private ownStrikesOn(seat: Seat, target: Participant): number {
    let count = 0;
    for (let i = 0; i < this.chosen; i++) if (seat.me.action.strikes[i].target === target) count++;
    return count;
  }
}
