// One class for each thing that a rule can do. `attempt` declares it, or answers false if its choices find nothing.
import type { Participant } from "../rules/challenge/participant.js";
import type { Side } from "../rules/challenge/side.js";
import { AllyPicker } from "./ally-picker.js";
import type { Outlook, Ranking } from "./outlook.js";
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
  private readonly namedWeapon: number;
  private readonly first: TargetPicker;
  private readonly further: TargetPicker | null;

  constructor(rule: AttackRule, { member }: Participant, enemy: Side) {
    const { attack = "best" } = rule;
    const name = typeof attack === "object" && "named" in attack ? attack.named : null;
    const using = typeof attack === "string" ? attack : "type" in attack ? attack.type : "named";
    const further = furtherSelectors(rule);
    this.using = using;
    this.namedWeapon = member.attacks.findIndex((candidate) => candidate.name === name);
    this.first = new TargetPicker(targetSelectors(rule), enemy);
    this.further = further.length > 0 ? new TargetPicker(further, enemy) : null;
  }

  attempt(seat: Seat): boolean {
    const outlook = seat.outlook();
    const ranking = this.using === "best" ? outlook.best : this.rankingIn(outlook, seat);
    if (ranking === null) return false;
    const first = this.first.choose(seat, ranking, 0);
    if (first === null) return false;

    const { action, targets } = seat.me;
    action.attack(first);
    for (let chosen = 1; chosen < targets; chosen++) {
      action.strikes[chosen] = this.further?.choose(seat, outlook.byWeapon[first.weapon] as Ranking, chosen) ?? first;
    }
    return true;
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

  constructor(rule: TreatRule, side: Side) {
    this.pickers = woundSelectors(rule).map((selector) => new WoundPicker(selector, side));
  }

  attempt(seat: Seat): boolean {
    for (const picker of this.pickers) {
      const wound = picker.choose(seat);
      if (wound === null) continue;
      seat.me.action.treat(wound);
      return true;
    }
    return false;
  }
}

class AssistMove implements Move {
  private readonly pickers: AllyPicker[];

  constructor(rule: AssistRule, side: Side) {
    this.pickers = allySelectors(rule).map((selector) => new AllyPicker(selector, side));
  }

  attempt(seat: Seat): boolean {
    for (const picker of this.pickers) {
      const ally = picker.choose(seat);
      if (ally === null) continue;
      seat.me.action.assist(ally);
      return true;
    }
    return false;
  }
}

class PlainMove implements Move {
  constructor(private readonly kind: "withdraw" | "pass") {}

  attempt(seat: Seat): boolean {
    seat.me.action.kind = this.kind;
    return true;
  }
}

export const PASS: Move = new PlainMove("pass");

/** The rule's move, for this member and the rest of its group. */
export function moveOf(rule: PolicyRule, owner: Participant, enemy: Side): Move {
  if (rule.do === "attack") return new AttackMove(rule, owner, enemy);
  if (rule.do === "treat") return new TreatMove(rule, owner.side);
  return rule.do === "assist" ? new AssistMove(rule, owner.side) : new PlainMove(rule.do);
}
