// A rule that attacks.
import { enemyOf, type SideId } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { aim, declareAttack, firstBlowOf } from "../rules/challenge/declarations.js";
import { type Strike, weaponOf } from "../rules/challenge/strikes.js";
import { anyAttack } from "./luck.js";
import type { Move } from "./moves.js";
import type { Outlook } from "./outlook.js";
import { NONE } from "./picker.js";
import type { Ranking } from "./ranking.js";
import {
  type AttackChoice,
  type AttackRule,
  furtherSelectors,
  type TargetSelector,
  targetSelectors,
} from "./script.js";
import type { Seat } from "./seat.js";
import { TargetPicker } from "./target-picker.js";

export function attackMove(rule: AttackRule, side: SideId, challenge: Challenge): Move {
  const chosen = new ChosenAttack(
    rule.attack ?? "best",
    targetSelectors(rule),
    furtherSelectors(rule),
    enemyOf(side),
    challenge,
  );
  return (seat) => chosen.attempt(seat);
}

/** The first target settles the attack. */
function sameAttackAs(first: Strike, outlook: Outlook): Ranking {
  return outlook.byWeapon[weaponOf(first)] as Ranking;
}

class ChosenAttack {
  private readonly using: "best" | "random" | "physical" | "mental" | "named";
  private readonly name: string;
  private readonly first: TargetPicker;
  private readonly further: TargetPicker | null;

  constructor(
    attack: AttackChoice,
    first: TargetSelector[],
    further: TargetSelector[],
    enemy: SideId,
    challenge: Challenge,
  ) {
    this.name = typeof attack === "object" && "named" in attack ? attack.named : "";
    this.using = typeof attack === "string" ? attack : "type" in attack ? attack.type : "named";
    this.first = new TargetPicker(first, challenge, enemy);
    this.further = further.length > 0 ? new TargetPicker(further, challenge, enemy) : null;
  }

  attempt(seat: Seat): boolean {
    const { me, targets } = seat;
    const outlook = seat.outlook();
    const ranking = this.rankingIn(outlook, seat);
    const first = ranking === null ? NONE : this.first.choose(seat, ranking, 0);
    if (first === NONE) return false;
    declareAttack(me);
    aim(firstBlowOf(me), first);
    for (let blow = 1; blow < targets; blow++) {
      const strike = this.further?.choose(seat, sameAttackAs(first, outlook), blow) ?? NONE;
      aim(firstBlowOf(me) + blow, strike === NONE ? first : strike);
    }
    return true;
  }

  private rankingIn(outlook: Outlook, seat: Seat): Ranking | null {
    if (this.using === "best") return outlook.best;
    if (this.using === "random") {
      const { usable, best } = outlook;
      return usable.length > 1 ? usable[anyAttack(seat.dice, seat.me, usable.length)] : best;
    }
    if (this.using === "named") return outlook.byName.get(this.name) ?? null;
    return this.using === "physical" ? outlook.physical : outlook.mental;
  }
}
