import type { Participant } from "../../rules/challenge/cast.js";
import { type Dice, SLOT } from "../../rules/dice.js";
import { answersTo } from "../../rules/member.js";
import type { RankedTarget, Ranking } from "../outlook.js";
import type { Player } from "../player.js";
import type { TargetPick, TargetSelector } from "../script.js";
import { anyOf, standingOf } from "./candidates.js";

/** The targets that this same action has already named. */
type Named = readonly Participant[];

/** Chooses one target for an attack, or asks its fallback to. */
export class TargetChooser {
  private readonly pick: TargetPick;
  private readonly named: string | null;
  private readonly takesAnyone: boolean;
  /** Besides `no-overkill`, which is the usual one. */
  private readonly hasOtherFilters: boolean;
  private readonly onlyWounded: boolean;
  private readonly onlyRemovable: boolean;
  private readonly onlyUntargeted: boolean;
  private readonly avoidsOverkill: boolean;
  private readonly fallback: TargetChooser | null;

  constructor([{ pick, named, only = [] }, ...fallbacks]: TargetSelector[]) {
    this.pick = pick;
    this.named = named ?? null;
    this.takesAnyone = named === undefined && only.length === 0;
    this.hasOtherFilters = named !== undefined || only.some((filter) => filter !== "no-overkill");
    this.onlyWounded = only.includes("wounded");
    this.onlyRemovable = only.includes("removable");
    this.onlyUntargeted = only.includes("untargeted");
    this.avoidsOverkill = only.includes("no-overkill");
    this.fallback = fallbacks.length > 0 ? new TargetChooser(fallbacks) : null;
  }

  choose(player: Player, ranking: Ranking, earlier: Named, dice: Dice): Participant | null {
    const found =
      this.pick === "easiest" ? this.easiest(player, ranking, earlier) : this.find(player, ranking, earlier, dice);
    return found !== null || this.fallback === null ? found : this.fallback.choose(player, ranking, earlier, dice);
  }

  private find(player: Player, ranking: Ranking, earlier: Named, dice: Dice): Participant | null {
    if (this.pick === "treater") return this.firstTreater(player, earlier);
    if (this.pick !== "random") return this.highest(player, ranking, earlier);
    const present = player.enemy.present.value;
    const fit = this.takesAnyone === true ? present : this.fitAmong(present, player, earlier);
    return anyOf(fit, dice, player.me.firstSlot + SLOT.target + earlier.length);
  }

  /** Of equally easy targets, the one whose removal helps most. Only wounds can have changed that since they were ranked. */
  private easiest(player: Player, ranking: Ranking, earlier: Named): Participant | null {
    let ranked = ranking.easiest;
    while (ranked !== null && !this.suits(ranked.target, player, earlier)) ranked = ranked.next;
    if (ranked === null) return null;
    return ranked.rival === null ? ranked.target : this.nearestToRemoval(ranked, player, earlier);
  }

  private nearestToRemoval(first: RankedTarget, player: Player, earlier: Named): Participant {
    let chosen = first.target;
    for (let rival = first.rival; rival !== null; rival = rival.rival) {
      if (!this.suits(rival.target, player, earlier)) continue;
      if (player.gainFromRemoving(rival.target) > player.gainFromRemoving(chosen)) chosen = rival.target;
    }
    return chosen;
  }

  /** The most wounded, or the most important. Of equals, the easiest. */
  private highest(player: Player, ranking: Ranking, earlier: Named): Participant | null {
    let chosen: Participant | null = null;
    let highest = -1;
    for (let ranked = ranking.easiest; ranked !== null; ranked = ranked.next) {
      const { target } = ranked;
      if (!this.suits(target, player, earlier)) continue;
      const merit = this.pick === "most-wounded" ? target.wounds.value : standingOf(target);
      if (merit <= highest) continue;
      chosen = target;
      highest = merit;
    }
    return chosen;
  }

  /** The first whose treatment is not yet spoiled. */
  private firstTreater(player: Player, earlier: Named): Participant | null {
    for (const treater of player.hearing.treatersOn(player.enemy)) {
      const action = player.hearing.actionOf(treater);
      if (action?.kind !== "treat" || !this.suits(treater, player, earlier)) continue;
      if (attacksOn(treater, player, earlier) + attacksOn(action.wound.patient, player, earlier) === 0) return treater;
    }
    return null;
  }

  private fitAmong(targets: readonly Participant[], player: Player, earlier: Named): Participant[] {
    return targets.filter((target) => this.suits(target, player, earlier));
  }

  private suits(target: Participant, player: Player, earlier: Named): boolean {
    if (target.isPresent.value === false) return false;
    if (this.hasOtherFilters === true && !this.passesOtherFilters(target, player, earlier)) return false;
    const { removeAfter } = target;
    if (removeAfter === null || this.avoidsOverkill === false) return true;
    return !target.wounds.isAtLeast(removeAfter - attacksOn(target, player, earlier));
  }

  private passesOtherFilters(target: Participant, player: Player, earlier: Named): boolean {
    if (this.named !== null && !answersTo(target.member, this.named)) return false;
    if (this.onlyRemovable && target.removeAfter === null) return false;
    if (this.onlyWounded && !target.wounds.isAtLeast(1)) return false;
    return !this.onlyUntargeted || attacksOn(target, player, earlier) === 0;
  }
}

function attacksOn(target: Participant, { hearing }: Player, earlier: Named): number {
  let attacks = hearing.timesTargeted(target);
  for (const named of earlier) if (named === target) attacks++;
  return attacks;
}
