import type { Action, Participant } from "../../rules/challenge/cast.js";
import { type Dice, SLOT } from "../../rules/dice.js";
import type { Outlook, Ranking } from "../outlook.js";
import type { Player } from "../player.js";
import { type AttackRule, furtherSelectors, targetSelectors } from "../script.js";
import { anyOf, type Chooser } from "./candidates.js";
import { TargetChooser } from "./targets.js";

const NOBODY: readonly Participant[] = [];

export class AttackChooser implements Chooser {
  private readonly using: "best" | "random" | "physical" | "mental" | "named";
  private readonly name: string;
  /** Whether it can find a target only if an enemy has declared a treatment. */
  private readonly onlySpoils: boolean;
  private readonly first: TargetChooser;
  private readonly further: TargetChooser | null;

  constructor(rule: AttackRule) {
    const { attack = "best" } = rule;
    const further = furtherSelectors(rule);
    this.name = typeof attack === "object" && "named" in attack ? attack.named : "";
    this.using = typeof attack === "string" ? attack : "type" in attack ? attack.type : "named";
    this.onlySpoils = targetSelectors(rule).every(({ pick }) => pick === "treater");
    this.first = new TargetChooser(targetSelectors(rule));
    this.further = further.length > 0 ? new TargetChooser(further) : null;
  }

  /** The first target settles the attack. Where no further target is found, the first is attacked again. */
  choose(player: Player, dice: Dice): Action | null {
    const { me } = player;
    if (this.onlySpoils === true && player.hearing.treatersOn(player.enemy).length === 0) return null;
    const { outlook } = player.chances;
    const ranking = this.using === "best" ? outlook.best : this.rankingIn(outlook, me, dice);
    if (ranking === null) return null;
    const first = this.first.choose(player, ranking, NOBODY, dice);
    if (first === null) return null;
    const { weapon } = ranking.against[first.place];
    const { targets } = me.weapons[weapon];
    if (targets === "all") return { kind: "attack", weapon: me.weapons[weapon], targets: player.enemy.present.value };
    let attack = player.attacks[weapon].and(first);
    for (let named = 1; named < targets; named++) {
      const further = this.further?.choose(player, outlook.byWeapon[weapon] as Ranking, attack.action.targets, dice);
      attack = attack.and(further ?? first);
    }
    return attack.action;
  }

  private rankingIn(outlook: Outlook, me: Participant, dice: Dice): Ranking | null {
    if (this.using === "random") return anyOf(outlook.usable, dice, me.firstSlot + SLOT.attackChoice);
    if (this.using !== "named") return this.using === "physical" ? outlook.physical : outlook.mental;
    for (const weapon of me.weapons) if (weapon.attack.name === this.name) return outlook.byWeapon[weapon.place];
    return null;
  }
}
