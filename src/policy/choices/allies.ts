import type { Action, Participant } from "../../rules/challenge/cast.js";
import { type Dice, SLOT } from "../../rules/dice.js";
import { answersTo } from "../../rules/member.js";
import type { Player } from "../player.js";
import type { AllyFilter, AllyPick, AllySelector } from "../script.js";
import { anyOf, bestOf, type Chooser, standingOf } from "./candidates.js";

const FILTERS: Record<AllyFilter, (ally: Participant, player: Player) => boolean> = {
  untargeted: (ally, { hearing }) => hearing.timesTargeted(ally) === 0,
  "needs-help": (ally, { hearing }) => hearing.helpersOf(ally) < ally.tabletop.rules.checks.helpers.max,
  attacking: (ally, { hearing }) => hearing.actionOf(ally)?.kind === "attack",
  // Among equals somebody has to attack, so it is whoever declares first.
  "worth-helping": (ally, player) => {
    const lead = player.chancesOf(ally).ofWounding() - player.chances.ofWounding();
    return lead > 0 || (lead === 0 && FILTERS.attacking(ally, player));
  },
};

const PICKS: Record<AllyPick, (allies: Participant[], player: Player, dice: Dice) => Participant | null> = {
  strongest: (allies, player) => bestOf(allies, (ally) => player.chancesOf(ally).ofWounding()),
  "most-wounded": (allies) => bestOf(allies, ({ wounds }) => wounds.value),
  "most-important": (allies) => bestOf(allies, standingOf),
  random: (allies, { me }, dice) => anyOf(allies, dice, me.firstSlot + SLOT.otherChoice),
  treater: (allies, { me, hearing }) => allies.find((ally) => hearing.treatersOn(me.side).includes(ally)) ?? null,
};

/** Chooses whom to assist. Each selector is the fallback of the one before. */
export class AllyChooser implements Chooser {
  constructor(private readonly selectors: AllySelector[]) {}

  choose(player: Player, dice: Dice): Action | null {
    const { me } = player;
    for (const { pick, named, only = [] } of this.selectors) {
      const fit = me.side.present.value.filter(
        (ally) =>
          ally !== me &&
          (named === undefined || answersTo(ally.member, named)) &&
          only.every((filter) => FILTERS[filter](ally, player)),
      );
      const ally = PICKS[pick](fit, player, dice);
      if (ally !== null) return { kind: "assist", ally };
    }
    return null;
  }
}
