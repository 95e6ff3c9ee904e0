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
  private readonly first: TargetChooser;
  private readonly further: TargetChooser | null;

  constructor(rule: AttackRule) {
    const { attack = "best" } = rule;
    const further = furtherSelectors(rule);
    this.name = typeof attack === "object" && "named" in attack ? attack.named : "";
    this.using = typeof attack === "string" ? attack : "type" in attack ? attack.type : "named";
    this.first = new TargetChooser(targetSelectors(rule));
    this.further = further.length > 0 ? new TargetChooser(further) : null;
  }

  /** The first target settles the attack. Where no further target is found, the first is attacked again. */
  choose(player: Player, dice: Dice): Action | null {
    const { me } = player;
    const { outlook } = player.chances;
    const ranking = this.rankingIn(outlook, me, dice);
    const first = ranking && this.first.choose(player, ranking, NOBODY, dice);
    if (ranking === null || first === null) return null;
    const weapon = me.weapons[ranking.against[first.place].weapon];
    if (weapon.targets === "all") return { kind: "attack", weapon, targets: me.side.enemy.present.value };
    const withWeapon = outlook.byWeapon[weapon.place] as Ranking;
    const targets = [first];
    while (targets.length < weapon.targets)
      targets.push(this.further?.choose(player, withWeapon, targets, dice) ?? first);
    return { kind: "attack", weapon, targets };
  }

  private rankingIn(outlook: Outlook, me: Participant, dice: Dice): Ranking | null {
    if (this.using === "best") return outlook.best;
    if (this.using === "random") return anyOf(outlook.usable, dice, me.firstSlot + SLOT.attackChoice);
    if (this.using !== "named") return this.using === "physical" ? outlook.physical : outlook.mental;
    return outlook.byWeapon[me.weapons.findIndex(({ attack }) => attack.name === this.name)] ?? null;
  }
}
