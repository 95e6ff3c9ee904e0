// One class for each thing that a rule can do. `attempt` declares it, or answers false if its choices find nothing.
import { type SideId, sideOf } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import {
  aim,
  DOING,
  declare,
  declareAssist,
  declareAttack,
  declareTreatment,
} from "../rules/challenge/declarations.js";
import type { Participant } from "../rules/challenge/participant.js";
import { type Strike, weaponOf } from "../rules/challenge/strikes.js";
import { AllyPicker } from "./ally-picker.js";
import type { Outlook, Ranking } from "./outlook.js";
import { NONE } from "./picker.js";
import {
  type AssistRule,
  type AttackRule,
  allySelectors,
  furtherSelectors,
  type PolicyRule,
  type TreatRule,
  targetSelectors,
  woundSelectors,
} from "./script.js";
import { CHOICE, type Seat } from "./seat.js";
import { TargetPicker } from "./target-picker.js";
import { WoundPicker } from "./wound-picker.js";

export interface Move {
  attempt(seat: Seat): boolean;
}

class AttackMove implements Move {
  private readonly using: "best" | "random" | "physical" | "mental" | "named";
  private readonly usesBest: boolean;
  private readonly namedWeapon: number;
  private readonly first: TargetPicker;
  private readonly further: TargetPicker | null;

  constructor(rule: AttackRule, { member, id }: Participant, challenge: Challenge) {
    const { attack = "best" } = rule;
    const name = typeof attack === "object" && "named" in attack ? attack.named : null;
    const using = typeof attack === "string" ? attack : "type" in attack ? attack.type : "named";
    const further = furtherSelectors(rule);
    this.using = using;
    this.usesBest = using === "best" || (using === "random" && member.attacks.length === 1);
    this.namedWeapon = member.attacks.findIndex((candidate) => candidate.name === name);
    this.first = new TargetPicker(targetSelectors(rule), challenge, sideOf(id) ^ 1);
    this.further = further.length > 0 ? new TargetPicker(further, challenge, sideOf(id) ^ 1) : null;
  }

  attempt(seat: Seat): boolean {
    const outlook = seat.outlook();
    const ranking = this.usesBest === true ? outlook.best : this.rankingIn(outlook, seat);
    if (ranking === null) return false;
    const first = this.first.choose(seat, ranking, 0);
    if (first < 0) return false;
    declareAttack(seat.me, first);
    if (seat.targets > 1) this.aimFurther(seat, outlook.byWeapon[weaponOf(first)] as Ranking, first);
    return true;
  }

  private aimFurther(seat: Seat, ranking: Ranking, first: Strike): void {
    const { further } = this;
    for (let blow = 1; blow < seat.targets; blow++) {
      const strike = further === null ? first : further.choose(seat, ranking, blow);
      aim(seat.me, blow, strike < 0 ? first : strike);
    }
  }

  private rankingIn(outlook: Outlook, seat: Seat): Ranking | null {
    if (this.using === "random") {
      const { usable } = outlook;
      return usable.length > 1 ? usable[seat.pick(CHOICE.attack, usable.length)] : outlook.best;
    }
    if (this.using === "named") return this.namedWeapon < 0 ? null : outlook.byWeapon[this.namedWeapon];
    return this.using === "physical" ? outlook.physical : outlook.mental;
  }
}

class TreatMove implements Move {
  private readonly pickers: WoundPicker[];

  constructor(rule: TreatRule, challenge: Challenge, side: SideId) {
    this.pickers = woundSelectors(rule).map((selector) => new WoundPicker(selector, challenge, side));
  }

  attempt(seat: Seat): boolean {
    for (const picker of this.pickers) {
      const wound = picker.choose(seat);
      if (wound === NONE) continue;
      declareTreatment(seat.me, wound);
      return true;
    }
    return false;
  }
}

class AssistMove implements Move {
  private readonly pickers: AllyPicker[];

  constructor(rule: AssistRule, challenge: Challenge, side: SideId) {
    this.pickers = allySelectors(rule).map((selector) => new AllyPicker(selector, challenge, side));
  }

  attempt(seat: Seat): boolean {
    for (const picker of this.pickers) {
      const ally = picker.choose(seat);
      if (ally === NONE) continue;
      declareAssist(seat.me, ally);
      return true;
    }
    return false;
  }
}

class PlainMove implements Move {
  constructor(private readonly doing: number) {}

  attempt(seat: Seat): boolean {
    declare(seat.me, this.doing);
    return true;
  }
}

export const PASS: Move = new PlainMove(DOING.passing);

/** The rule's move, for this member and the rest of its group. */
export function moveOf(rule: PolicyRule, owner: Participant, challenge: Challenge): Move {
  if (rule.do === "attack") return new AttackMove(rule, owner, challenge);
  if (rule.do === "treat") return new TreatMove(rule, challenge, sideOf(owner.id));
  if (rule.do === "assist") return new AssistMove(rule, challenge, sideOf(owner.id));
  return rule.do === "pass" ? PASS : new PlainMove(DOING.withdrawing);
}
