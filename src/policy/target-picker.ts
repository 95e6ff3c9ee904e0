import { board, firstMember, type MemberId, NOBODY, placeOf, type SideId } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { firstBlowOf, subjectOf } from "../rules/challenge/declarations.js";
import { isRemovable } from "../rules/challenge/presence.js";
import { type Strike, targetOf } from "../rules/challenge/strikes.js";
import { isTreatmentSpoiled } from "../rules/challenge/treat.js";
import { anyTarget, CHOICE } from "./luck.js";
import { anyOf, bestOf, type Judge, NONE, standingOf, UNFIT, whoIsNamed } from "./picker.js";
import { isOpen, type Ranking } from "./ranking.js";
import type { TargetFilter, TargetPick, TargetSelector } from "./script.js";
import type { Seat } from "./seat.js";

const { headCount, wounds, timesTargeted, treaters, treatments } = board;

/** Chooses one target for an attack, or asks its fallback to. */
export class TargetPicker implements Judge {
  private readonly pick: TargetPick;
  private readonly fallback: TargetPicker | null;
  /** All bits where overkill is avoided, and none where it is not. */
  private readonly overkill: number;
  private readonly named: Set<MemberId> | null;
  private readonly otherFilters: TargetFilter[];
  private readonly takesAnyone: boolean;

  constructor([{ pick, named, only = [] }, ...fallbacks]: TargetSelector[], challenge: Challenge, enemy: SideId) {
    this.pick = pick;
    this.fallback = fallbacks.length > 0 ? new TargetPicker(fallbacks, challenge, enemy) : null;
    this.overkill = only.includes("no-overkill") ? -1 : 0;
    this.named = whoIsNamed(challenge, enemy, named);
    this.takesAnyone = named === undefined && only.length === 0;
    this.otherFilters = only.filter((filter) => filter !== "no-overkill");
  }

  /** `blow` counts the action's targets from 0. NONE if nobody will do. */
  choose(seat: Seat, ranking: Ranking, blow: number): Strike {
    const target = this.find(seat, ranking, blow);
    if (target !== NONE) return ranking.against[placeOf(target)];
    return this.fallback === null ? NONE : this.fallback.choose(seat, ranking, blow);
  }

  merit({ challenge }: Seat, target: MemberId): number {
    if (!this.suits(target)) return UNFIT;
    if (this.pick === "most-wounded") return wounds[target];
    return this.pick === "most-important" ? standingOf(challenge, target) : 0;
  }

  private find(seat: Seat, ranking: Ranking, blow: number): MemberId {
    if (this.pick === "treater") return this.firstTreater(seat.enemy);
    if (this.pick === "easiest") return this.easiestIn(ranking);
    const first = firstMember(seat.enemy);
    const end = first + headCount[seat.enemy];
    if (this.pick !== "random") return bestOf(seat, this, first, end);
    if (this.takesAnyone === false) return anyOf(seat, this, first, end, CHOICE.target + blow);
    return anyTarget(seat.dice, firstBlowOf(seat.me) + blow, seat.enemy);
  }

  private firstTreater(enemy: SideId): MemberId {
    for (let i = firstMember(enemy), end = i + treatments[enemy]; i < end; i++) {
      const treater = treaters[i];
      if (!isTreatmentSpoiled(treater, subjectOf(treater)) && this.suits(treater)) return treater;
    }
    return NONE;
  }

  private easiestIn(ranking: Ranking): MemberId {
    const { easiestFirst } = ranking;
    for (let at = ranking.placeOfEasiestOpen(this.overkill); easiestFirst[at] !== NOBODY; at++) {
      if (this.suits(targetOf(easiestFirst[at]))) return targetOf(easiestFirst[at]);
    }
    return NONE;
  }

  private suits(target: MemberId): boolean {
    if (!isOpen(target, this.overkill)) return false;
    const { otherFilters } = this;
    for (let i = 0; i < otherFilters.length; i++) {
      const filter = otherFilters[i];
      if (filter === "wounded" && wounds[target] === 0) return false;
      if (filter === "untargeted" && timesTargeted[target] > 0) return false;
      if (filter === "removable" && !isRemovable(target)) return false;
    }
    return this.named === null || this.named.has(target);
  }
}
