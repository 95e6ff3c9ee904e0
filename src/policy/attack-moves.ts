// A rule that attacks. Most rules are one of two kinds that need no weighing of every enemy, whoever wrote them.
import { board, enemyOf, firstMember, NOBODY, placeOf, sideOf } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { aim, declareAttack } from "../rules/challenge/declarations.js";
import type { Participant } from "../rules/challenge/participant.js";
import { type Strike, weaponOf } from "../rules/challenge/strikes.js";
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
import { CHOICE, type Seat } from "./seat.js";
import { TargetPicker } from "./target-picker.js";

const { present, presentCount } = board;

export function attackMove(rule: AttackRule, owner: Participant, challenge: Challenge): Move {
  const { attack = "best" } = rule;
  const [first, further] = [targetSelectors(rule), furtherSelectors(rule)];
  const isEveryChoice = (...wanted: TargetSelector[]): boolean =>
    [first, further].every(
      (selectors) => selectors.length === wanted.length && selectors.every((one, i) => isAlike(one, wanted[i])),
    );
  if (attack === "random" && isEveryChoice({ pick: "random" })) return attackAtRandom;
  if (attack === "best" && isEveryChoice({ pick: "easiest", only: ["no-overkill"] }, { pick: "easiest" })) {
    return attackWithoutOverkill;
  }
  const chosen = new ChosenAttack(attack, first, further, owner, challenge);
  return (seat) => chosen.attempt(seat);
}

function isAlike(a: TargetSelector, b: TargetSelector): boolean {
  return a.pick === b.pick && a.named === b.named && String(a.only ?? []) === String(b.only ?? []);
}

/** Null if the member has none left. */
function anyAttack(seat: Seat, { usable, best }: Outlook): Ranking | null {
  return usable.length > 1 ? usable[seat.pick(CHOICE.attack, usable.length)] : best;
}

/** The first target settles the attack. */
function sameAttackAs(first: Strike, outlook: Outlook): Ranking {
  return outlook.byWeapon[weaponOf(first)] as Ranking;
}

function attackAtRandom(seat: Seat): boolean {
  const { me, enemy, targets } = seat;
  const ranking = anyAttack(seat, seat.outlook());
  if (ranking === null) return false;
  declareAttack(me);
  for (let blow = 0; blow < targets; blow++) {
    const target = present[firstMember(enemy) + seat.pick(CHOICE.target + blow, presentCount[enemy])];
    aim(me, blow, ranking.against[placeOf(target)]);
  }
  return true;
}

function attackWithoutOverkill(seat: Seat): boolean {
  const { me, targets } = seat;
  const outlook = seat.outlook();
  let ranking = outlook.best;
  if (ranking === null) return false;
  declareAttack(me);
  for (let blow = 0; ; ) {
    let strike = ranking.easiestOpen(-1);
    if (strike === NOBODY) strike = ranking.easiestOpen(0);
    aim(me, blow, strike);
    if (++blow === targets) return true;
    ranking = sameAttackAs(strike, outlook);
  }
}

class ChosenAttack {
  private readonly using: "best" | "random" | "physical" | "mental" | "named";
  private readonly namedWeapon: number;
  private readonly first: TargetPicker;
  private readonly further: TargetPicker | null;

  constructor(
    attack: AttackChoice,
    first: TargetSelector[],
    further: TargetSelector[],
    { member, id }: Participant,
    challenge: Challenge,
  ) {
    const name = typeof attack === "object" && "named" in attack ? attack.named : null;
    this.using = typeof attack === "string" ? attack : "type" in attack ? attack.type : "named";
    this.namedWeapon = member.attacks.findIndex((candidate) => candidate.name === name);
    this.first = new TargetPicker(first, challenge, enemyOf(sideOf(id)));
    this.further = further.length > 0 ? new TargetPicker(further, challenge, enemyOf(sideOf(id))) : null;
  }

  attempt(seat: Seat): boolean {
    const { me, targets } = seat;
    const outlook = seat.outlook();
    const ranking = this.rankingIn(outlook, seat);
    const first = ranking === null ? NONE : this.first.choose(seat, ranking, 0);
    if (first === NONE) return false;
    declareAttack(me);
    aim(me, 0, first);
    for (let blow = 1; blow < targets; blow++) {
      const strike = this.further?.choose(seat, sameAttackAs(first, outlook), blow) ?? NONE;
      aim(me, blow, strike === NONE ? first : strike);
    }
    return true;
  }

  private rankingIn(outlook: Outlook, seat: Seat): Ranking | null {
    if (this.using === "best") return outlook.best;
    if (this.using === "random") return anyAttack(seat, outlook);
    if (this.using === "named") return this.namedWeapon < 0 ? null : outlook.byWeapon[this.namedWeapon];
    return this.using === "physical" ? outlook.physical : outlook.mental;
  }
}
