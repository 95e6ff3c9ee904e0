import { board, firstMember, type MemberId, NOBODY, placeOf, type SideId } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { DOING, doingOf, subjectOf } from "../rules/challenge/declarations.js";
import { isRemovable } from "../rules/challenge/presence.js";
import { type Strike, targetOf } from "../rules/challenge/strikes.js";
import { isTreatmentSpoiled } from "../rules/challenge/treat.js";
import type { Ranking } from "./outlook.js";
import { anyOf, bestOf, type Judge, NONE, standingOf, UNFIT, whoIsNamed } from "./picker.js";
import type { TargetFilter, TargetPick, TargetSelector } from "./script.js";
import { CHOICE, type Seat } from "./seat.js";

const { headCount, present, presentCount, wounds, timesTargeted, standsUntil, announced, turn } = board;
const FIRST_TARGET = CHOICE.target;
const END = NOBODY;
/** A search among more than this many is worth resuming. */
const MANY = 12;

/** Chooses one target for an attack, or asks its fallback to. */
export class TargetPicker implements Judge {
  private readonly pick: TargetPick;
  private readonly fallback: TargetPicker | null;
  /** All bits where overkill is avoided, and none where it is not. */
  private readonly overkill: number;
  private readonly named: Set<MemberId> | null;
  private readonly otherFilters: TargetFilter[];
  // The commonest cases, which need no weighing of every enemy.
  private readonly takesAnyone: boolean;
  private readonly takesEasiestOfFew: boolean;

  // Whoever is turned away stays so for the rest of a hearing, so the next of the group starts where the last stopped.
  private hearing = -1;
  private ranking: Ranking | null = null;
  private reached = 0;

  constructor([{ pick, named, only = [] }, ...fallbacks]: TargetSelector[], challenge: Challenge, enemy: SideId) {
    this.pick = pick;
    this.fallback = fallbacks.length > 0 ? new TargetPicker(fallbacks, challenge, enemy) : null;
    this.overkill = only.includes("no-overkill") ? -1 : 0;
    this.named = whoIsNamed(challenge, enemy, named);
    this.otherFilters = only.filter((filter) => filter !== "no-overkill");
    const isFussy = named !== undefined || this.otherFilters.length > 0;
    this.takesAnyone = pick === "random" && !isFussy && only.length === 0;
    this.takesEasiestOfFew = pick === "easiest" && !isFussy && challenge.sides[enemy].length <= MANY;
  }

  /** `chosen` is how many of the action's targets are chosen already. NONE if nobody will do. */
  choose(seat: Seat, ranking: Ranking, chosen: number): Strike {
    if (this.takesAnyone === true) {
      const { enemy } = seat;
      return ranking.against[
        placeOf(present[firstMember(enemy) + seat.pick(FIRST_TARGET + chosen, presentCount[enemy])])
      ];
    }
    if (this.takesEasiestOfFew === true) {
      const strike = ranking.easiestFirst[this.firstOpen(ranking, 0)];
      if (strike !== END) return strike;
    }
    return this.search(seat, ranking, chosen);
  }

  merit({ challenge }: Seat, target: MemberId): number {
    if (!this.isOpen(target) || !this.suits(target)) return UNFIT;
    if (this.pick === "most-wounded") return wounds[target];
    if (this.pick === "most-important") return standingOf(challenge, target);
    if (this.pick === "random") return 0;
    const isTreating = announced[target] === 1 && doingOf(target) === DOING.treating;
    return isTreating && !isTreatmentSpoiled(target, subjectOf(target)) ? -turn[target] : UNFIT;
  }

  private search(seat: Seat, ranking: Ranking, chosen: number): Strike {
    const target = this.pick === "easiest" ? this.easiest(seat, ranking) : this.weighUp(seat, chosen);
    if (target !== NONE) return ranking.against[placeOf(target)];
    return this.fallback === null ? NONE : this.fallback.choose(seat, ranking, chosen);
  }

  private easiest({ table }: Seat, ranking: Ranking): MemberId {
    if (this.hearing !== table.hearing || this.ranking !== ranking) {
      this.hearing = table.hearing;
      this.ranking = ranking;
      this.reached = 0;
    }
    for (let at = this.reached; ; at++) {
      at = this.firstOpen(ranking, at);
      this.reached = at;
      const target = targetOf(ranking.easiestFirst[at]);
      if (target === END) return NONE;
      if (this.suits(target)) return target;
    }
  }

  private weighUp(seat: Seat, chosen: number): MemberId {
    const first = firstMember(seat.enemy);
    const end = first + headCount[seat.enemy];
    return this.pick === "random"
      ? anyOf(seat, this, first, end, FIRST_TARGET + chosen)
      : bestOf(seat, this, first, end);
  }

  private firstOpen({ easiestFirst }: Ranking, from: number): number {
    let at = from;
    while (!this.isOpen(targetOf(easiestFirst[at]))) at++;
    return at;
  }

  /** Present and, where overkill is avoided, without enough attacks declared on it to remove it. */
  private isOpen(target: MemberId): boolean {
    return ((wounds[target] + timesTargeted[target]) & this.overkill) < standsUntil[target];
  }

  private suits(target: MemberId): boolean {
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
