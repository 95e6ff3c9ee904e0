import type { MemberId, SideId } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { DOING, declare, declareAssist, declareTreatment } from "../rules/challenge/declarations.js";
import { AllyPicker } from "./ally-picker.js";
import { attackMove } from "./attack-moves.js";
import { NONE } from "./picker.js";
import { allySelectors, type PolicyRule, woundSelectors } from "./script.js";
import type { Seat } from "./seat.js";
import type { Triage } from "./triage.js";
import { WoundPicker } from "./wound-picker.js";

/** Declares for the seat, or answers false if its choices find nothing. */
export type Move = (seat: Seat) => boolean;

/** Each picker is the fallback of the one before. */
function moveWith(pickers: { choose(seat: Seat): number }[], declareOn: (me: MemberId, subject: number) => void): Move {
  return (seat) => {
    for (let i = 0; i < pickers.length; i++) {
      const subject = pickers[i].choose(seat);
      if (subject === NONE) continue;
      declareOn(seat.me, subject);
      return true;
    }
    return false;
  };
}

function plainMove(doing: number): Move {
  return ({ me }) => {
    declare(me, doing);
    return true;
  };
}

export const PASS: Move = plainMove(DOING.passing);

/** The rule's move, for anyone on the side. A rule that treats has a triage. */
export function moveOf(rule: PolicyRule, side: SideId, challenge: Challenge, triage: Triage | null = null): Move {
  switch (rule.do) {
    case "attack":
      return attackMove(rule, side, challenge);
    case "treat": {
      const pickers = woundSelectors(rule).map(
        (selector) => new WoundPicker(selector, triage as Triage, challenge, side),
      );
      return moveWith(pickers, declareTreatment);
    }
    case "assist": {
      const pickers = allySelectors(rule).map((selector) => new AllyPicker(selector, challenge, side));
      return moveWith(pickers, declareAssist);
    }
    default:
      return rule.do === "pass" ? PASS : plainMove(DOING.withdrawing);
  }
}
