// Policies written as code. They get a copy of what a player could see, and their answer is checked against the rules.
import {
  board,
  firstWound,
  type MemberId,
  placeOf,
  type SideId,
  sideOf,
  type WoundId,
} from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import {
  aim,
  DOING,
  declare,
  declareAssist,
  declareAttack,
  declareTreatment,
  describeDeclaration,
  firstBlowOf,
  rowOf,
} from "../rules/challenge/declarations.js";
import { isPresent, presentOn } from "../rules/challenge/presence.js";
import type { Weapon } from "../rules/challenge/weapon.js";
import { describeWound, endOfWounds, patientOf } from "../rules/challenge/wounds.js";
import { DRAW_RANGE, ROLLS_PER_PURPOSE, slotFor } from "../rules/dice.js";
import type { Declaration } from "../rules/events.js";
import { DAMAGE_TYPES, type Member, SIDES, type Wound } from "../rules/member.js";
import type { Move } from "./moves.js";
import type { Seat } from "./seat.js";
import { messageOf } from "./thrown.js";

const { count, damage, wounds, line, woundTreaters } = board;

export interface MemberView {
  name: string;
  sheet: Readonly<Member>;
  /** How many targets its attack names. */
  targets: number;
  /** Oldest first. */
  wounds: Wound[];
  /** The names of the attacks that it can still use. */
  attacks: string[];
}

export interface SideView {
  /** In file order. */
  present: MemberView[];
  wounds: number;
  /** The wounds that beat it. */
  count: number;
}

export interface PlayerView {
  round: number;
  me: MemberView;
  side: SideView;
  enemy: SideView;
  /** By either side, before this member, in order. */
  declared: { who: string; declaration: Declaration }[];
  /** Of a wound on that enemy with that attack of mine: activation x hit x damage. */
  woundChance(attack: string, target: string): number;
  treatChance(wound: Wound): number;
  /** From 0 up to 1, out of the trial's own luck, at most 16 times a declaration. `Math.random` would break replay. */
  random(): number;
}

/** The default export of a custom policy's module. It must keep nothing from one call to the next. */
export interface CustomPolicy {
  declaresEarly?: boolean;
  /** An attack that names too few targets repeats its first. */
  declare(view: PlayerView): Declaration;
}

export function customMove(name: string, policy: CustomPolicy): Move {
  return (seat) => {
    try {
      follow(seat, policy.declare(viewFrom(seat)));
      return true;
    } catch (cause) {
      const when = `for ${seat.participant.member.name} in round ${seat.challenge.round}`;
      throw new Error(`The custom policy "${name}" failed ${when}: ${messageOf(cause)}`, { cause });
    }
  };
}

function woundsOn(member: MemberId): WoundId[] {
  const side = sideOf(member);
  const found: WoundId[] = [];
  for (let wound = firstWound(side); found.length < wounds[member] && wound < endOfWounds(side); wound++) {
    if (patientOf(wound) === member) found.push(wound);
  }
  return found;
}

function viewOf(challenge: Challenge, id: MemberId): MemberView {
  const { member, targets, weapons } = challenge.participant(id);
  const attacks = weapons.filter((weapon) => !weapon.isSpent).map((weapon) => weapon.attack.name);
  return { name: member.name, sheet: member, targets, wounds: woundsOn(id).map(describeWound), attacks };
}

function viewFrom(seat: Seat): PlayerView {
  const { challenge, me, side, enemy } = seat;
  const sideView = (of: SideId): SideView => ({
    present: presentOn(of).map((member) => viewOf(challenge, member)),
    wounds: damage[of],
    count: count[of],
  });
  // Custom code has the whole order rolled, so those who have declared are those ahead of it in line.
  const declarers = [...line.subarray(0, line.indexOf(me))];
  let draws = 0;
  return {
    round: challenge.round,
    me: viewOf(challenge, me),
    side: sideView(side),
    enemy: sideView(enemy),
    declared: declarers.map((id) => ({
      who: challenge.participant(id).member.name,
      declaration: describeDeclaration(challenge, id),
    })),
    woundChance: (attack, target) =>
      seat.outlook().chanceOf(weaponNamed(seat, attack).strikes[placeOf(presentNamed(seat, enemy, target))]),
    treatChance: ({ type, result }) => seat.chanceOfTreating(DAMAGE_TYPES.indexOf(type), result),
    random: () => {
      if (draws === ROLLS_PER_PURPOSE) throw new Error(`random() was called over ${ROLLS_PER_PURPOSE} times`);
      return challenge.dice.drawFreely(slotFor("custom", 0, 0) + rowOf(me) + draws++) / DRAW_RANGE;
    },
  };
}

function presentNamed({ challenge }: Seat, side: SideId, name: string): MemberId {
  const found = challenge.sides[side].find(({ id, member }) => isPresent(id) && member.name === name);
  if (!found) throw new Error(`nobody called "${name}" is present among the ${SIDES[side]}`);
  return found.id;
}

function weaponNamed({ participant }: Seat, name: string): Weapon {
  const found = participant.weapons.find((weapon) => weapon.attack.name === name && !weapon.isSpent);
  if (!found) throw new Error(`it has no attack called "${name}" that it can still use`);
  return found;
}

function follow(seat: Seat, declaration: Declaration): void {
  const { me, side, enemy, targets } = seat;
  switch (declaration?.action) {
    case "attack": {
      const { strikes } = weaponNamed(seat, declaration.attack);
      const named = declaration.targets.map((target) => strikes[placeOf(presentNamed(seat, enemy, target))]);
      if (named.length < 1 || named.length > targets) throw new Error(`its attack names 1 to ${targets} targets`);
      declareAttack(me);
      for (let blow = 0; blow < targets; blow++) aim(firstBlowOf(me) + blow, named[blow] ?? named[0]);
      return;
    }
    case "treat": {
      const { type, result } = declaration.wound;
      const alike = woundsOn(presentNamed(seat, side, declaration.patient)).filter((wound) => {
        const described = describeWound(wound);
        return described.type === type && described.result === result;
      });
      if (alike.length === 0) throw new Error(`${declaration.patient} has no ${type} wound of ${result}`);
      declareTreatment(me, alike.find((wound) => woundTreaters[wound] === 0) ?? alike[0]);
      return;
    }
    case "assist": {
      const ally = presentNamed(seat, side, declaration.ally);
      if (ally === me) throw new Error("nobody can assist themself");
      declareAssist(me, ally);
      return;
    }
    case "withdraw":
    case "pass":
      declare(me, declaration.action === "pass" ? DOING.passing : DOING.withdrawing);
      return;
    default:
      throw new Error("declare() must return an object whose action is attack, treat, assist, withdraw or pass");
  }
}
