// One class for each thing that a rule can do. `attempt` declares it, or answers false if its choices find nothing.
import { type SideId, sideOf } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { DOING, declare, declareAssist, declareTreatment } from "../rules/challenge/declarations.js";
import type { Participant } from "../rules/challenge/participant.js";
import { AllyPicker } from "./ally-picker.js";
import { attackMove } from "./attack-moves.js";
import { NONE } from "./picker.js";
import { type AssistRule, allySelectors, type PolicyRule, type TreatRule, woundSelectors } from "./script.js";
import type { Seat } from "./seat.js";
import { WoundPicker } from "./wound-picker.js";

export interface Move {
  attempt(seat: Seat): boolean;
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
  if (rule.do === "attack") return attackMove(rule, owner, challenge);
  if (rule.do === "treat") return new TreatMove(rule, challenge, sideOf(owner.id));
  if (rule.do === "assist") return new AssistMove(rule, challenge, sideOf(owner.id));
  return rule.do === "pass" ? PASS : new PlainMove(DOING.withdrawing);
}
