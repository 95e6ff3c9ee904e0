import type { Participant } from "../../rules/challenge/cast.js";
import { type Dice, SLOT } from "../../rules/dice.js";
import { answersTo } from "../../rules/member.js";
import type { Ranking } from "../outlook.js";
import type { Player } from "../player.js";
import type { TargetPick, TargetSelector } from "../script.js";
import { anyOf, bestOf, standingOf } from "./candidates.js";

/** The targets that this same action has already named. */
type Named = readonly Participant[];

/** Chooses one target for an attack, or asks its fallback to. */
export class TargetChooser {
  private readonly pick: TargetPick;
  private readonly named: string | null;
  private readonly takesAnyone: boolean;
  private readonly onlyWounded: boolean;
  private readonly onlyRemovable: boolean;
  private readonly onlyUntargeted: boolean;
  private readonly avoidsOverkill: boolean;
  private readonly fallback: TargetChooser | null;

  constructor([{ pick, named, only = [] }, ...fallbacks]: TargetSelector[]) {
    this.pick = pick;
    this.named = named ?? null;
    this.takesAnyone = named === undefined && only.length === 0;
    this.onlyWounded = only.includes("wounded");
    this.onlyRemovable = only.includes("removable");
    this.onlyUntargeted = only.includes("untargeted");
    this.avoidsOverkill = only.includes("no-overkill");
    this.fallback = fallbacks.length > 0 ? new TargetChooser(fallbacks) : null;
  }

  choose(player: Player, ranking: Ranking, earlier: Named, dice: Dice): Participant | null {
    return this.find(player, ranking, earlier, dice) ?? this.fallback?.choose(player, ranking, earlier, dice) ?? null;
  }

  private find(player: Player, ranking: Ranking, earlier: Named, dice: Dice): Participant | null {
    if (this.pick === "easiest") return this.easiest(player, ranking, earlier);
    if (this.pick === "treater") return this.firstTreater(player, earlier);
    if (this.pick === "random") {
      const present = player.me.side.enemy.present.value;
      const fit = this.takesAnyone ? present : this.fitAmong(present, player, earlier);
      return anyOf(fit, dice, player.me.firstSlot + SLOT.target + earlier.length);
    }
    const fit = this.fitAmong(
      ranking.easiestFirst.map(({ target }) => target),
      player,
      earlier,
    );
    return bestOf(fit, this.pick === "most-wounded" ? ({ wounds }) => wounds.value : standingOf);
  }

  /** Of equally easy targets, the one whose removal helps most. Only wounds can have changed that since they were ranked. */
  private easiest(player: Player, { easiestFirst }: Ranking, earlier: Named): Participant | null {
    let at = 0;
    while (at < easiestFirst.length && !this.suits(easiestFirst[at].target, player, earlier)) at++;
    if (at === easiestFirst.length) return null;
    let chosen = easiestFirst[at].target;
    for (let rival = easiestFirst[at].rival; rival !== null; rival = rival.rival) {
      if (!this.suits(rival.target, player, earlier)) continue;
      if (player.gainFromRemoving(rival.target) > player.gainFromRemoving(chosen)) chosen = rival.target;
    }
    return chosen;
  }

  /** The first whose treatment is not yet spoiled. */
  private firstTreater(player: Player, earlier: Named): Participant | null {
    for (const treater of player.hearing.treatersOn(player.me.side.enemy)) {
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
    if (!target.isPresent.value) return false;
    const { removeAfter } = target.member;
    if (this.named !== null && !answersTo(target.member, this.named)) return false;
    if (this.onlyRemovable && removeAfter === null) return false;
    if (this.onlyWounded && !target.wounds.isAtLeast(1)) return false;
    if (this.onlyUntargeted && attacksOn(target, player, earlier) > 0) return false;
    if (!this.avoidsOverkill || removeAfter === null) return true;
    return !target.wounds.isAtLeast(removeAfter - attacksOn(target, player, earlier));
  }
}

function attacksOn(target: Participant, { hearing }: Player, earlier: Named): number {
  let attacks = hearing.timesTargeted(target);
  for (const named of earlier) if (named === target) attacks++;
  return attacks;
}
