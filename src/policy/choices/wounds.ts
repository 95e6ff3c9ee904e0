import type { Action, BorneWound } from "../../rules/challenge/cast.js";
import { type Dice, SLOT } from "../../rules/dice.js";
import { answersTo } from "../../rules/member.js";
import { tidy } from "../forecaster.js";
import type { Player } from "../player.js";
import type { SettledWoundSelector, WoundPick } from "../script.js";
import { anyOf, bestOf, type Chooser } from "./candidates.js";

/** Wounds come oldest first, so of equals the older is taken. */
const PICKS: Record<WoundPick, (wounds: BorneWound[], player: Player, dice: Dice) => BorneWound | null> = {
  easiest: (wounds, { chances }) => bestOf(wounds, (wound) => chances.ofCuring(wound)),
  worst: (wounds) => bestOf(wounds, ({ wound }) => wound.result),
  oldest: (wounds) => wounds[0] ?? null,
  random: (wounds, { me }, dice) => anyOf(wounds, dice, me.firstSlot + SLOT.otherChoice),
};

/** One way to choose a wound. */
class WoundSelection {
  readonly pick: WoundPick;
  private readonly named: string | null;
  private readonly minChance: number;
  private readonly onlyOwn: boolean;
  private readonly onlyUntargeted: boolean;
  private readonly onlyUnclaimed: boolean;

  constructor({ pick, named, only = [], minChance = 0 }: SettledWoundSelector) {
    this.pick = pick;
    this.named = named ?? null;
    this.minChance = tidy(minChance);
    this.onlyOwn = only.includes("own");
    this.onlyUntargeted = only.includes("untargeted");
    this.onlyUnclaimed = only.includes("not-being-treated");
  }

  /** By all that does not turn on declarations. */
  isWorthTrying(borne: BorneWound, { me, chances }: Player): boolean {
    const { patient } = borne;
    if (!patient.isPresent.value || (this.onlyOwn && patient !== me)) return false;
    if (this.named !== null && !answersTo(patient.member, this.named)) return false;
    return this.minChance === 0 || chances.ofCuring(borne) >= this.minChance;
  }

  isOpen(borne: BorneWound, { me, hearing }: Player): boolean {
    if (this.onlyUntargeted && hearing.timesTargeted(borne.patient) > 0) return false;
    if (!this.onlyUnclaimed) return true;
    for (const treater of hearing.treatersOn(me.side)) {
      const action = hearing.actionOf(treater);
      if (action?.kind === "treat" && action.wound === borne) return false;
    }
    return true;
  }
}

/** Chooses which wound to treat. Each selector is the fallback of the one before. */
export class WoundChooser implements Chooser {
  private readonly selections: WoundSelection[];

  constructor(selectors: SettledWoundSelector[]) {
    this.selections = selectors.map((selector) => new WoundSelection(selector));
  }

  choose(player: Player, dice: Dice): Action | null {
    for (const selection of this.selections) {
      const fit: BorneWound[] = [];
      for (const wound of player.me.side.woundList.items) {
        if (selection.isOpen(wound, player) && selection.isWorthTrying(wound, player)) fit.push(wound);
      }
      const wound = fit.length === 0 ? null : PICKS[selection.pick](fit, player, dice);
      if (wound !== null) return { kind: "treat", wound };
    }
    return null;
  }

  couldFindAnything(player: Player): boolean {
    for (const selection of this.selections) {
      for (const wound of player.me.side.woundList.items) if (selection.isWorthTrying(wound, player)) return true;
    }
    return false;
  }
}
