// Policies written as code. They get a copy of what a player could see, and their answer is checked against the rules.
import type { Action } from "../rules/challenge/action.js";
import type { Participant } from "../rules/challenge/participant.js";
import type { OpenWound, Side } from "../rules/challenge/side.js";
import { DRAW_RANGE, ROLLS_PER_PURPOSE, slotFor } from "../rules/dice.js";
import type { Declaration } from "../rules/events.js";
import type { Member, Wound } from "../rules/member.js";
import type { Move } from "./moves.js";
import type { Seat } from "./seat.js";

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

export class CustomMove implements Move {
  constructor(
    private readonly name: string,
    private readonly policy: CustomPolicy,
  ) {}

  attempt(seat: Seat): boolean {
    try {
      follow(seat, this.policy.declare(viewFrom(seat)));
      return true;
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      const when = `for ${seat.me.member.name} in round ${seat.challenge.round}`;
      throw new Error(`The custom policy "${this.name}" failed ${when}: ${reason}`, { cause });
    }
  }
}

const presentOn = (side: Side): Participant[] => side.present.slice(0, side.presentCount);

function woundsOn(participant: Participant): OpenWound[] {
  const { wounds, damage } = participant.side;
  return participant.wounds === 0 ? [] : wounds.slice(0, damage).filter(({ patient }) => patient === participant);
}

function viewOf(participant: Participant): MemberView {
  return {
    name: participant.member.name,
    sheet: participant.member,
    targets: participant.targets,
    wounds: woundsOn(participant).map(({ type, result }) => ({ type, result })),
    attacks: participant.weapons.filter((weapon) => !weapon.isSpent).map((weapon) => weapon.attack.name),
  };
}

function viewFrom(seat: Seat): PlayerView {
  const { challenge, me, side, enemy } = seat;
  seat.listenTo(side);
  seat.listenTo(enemy);
  const sideView = (of: Side): SideView => ({ present: presentOn(of).map(viewOf), wounds: of.damage, count: of.count });
  const declarers = challenge.everyone.filter(({ present, announced }) => present && announced);
  let draws = 0;
  return {
    round: challenge.round,
    me: viewOf(me),
    side: sideView(side),
    enemy: sideView(enemy),
    declared: declarers
      .sort((a, b) => a.turn - b.turn)
      .map(({ member, action }) => ({ who: member.name, declaration: action.describe() })),
    woundChance: (attack, target) => {
      const ranking = seat.outlook().byWeapon[weaponNamed(me, attack)];
      return ranking?.chanceOf(ranking.against[presentNamed(enemy, target).place]) ?? 0;
    },
    treatChance: (wound) => seat.chanceOfTreating(wound),
    random: () => {
      if (draws === ROLLS_PER_PURPOSE) throw new Error(`random() was called over ${ROLLS_PER_PURPOSE} times`);
      return challenge.dice.drawFreely(slotFor("custom", side.index, me.place) + draws++) / DRAW_RANGE;
    },
  };
}

function presentNamed(side: Side, name: string): Participant {
  const found = side.members.find(({ member, present }) => present && member.name === name);
  if (!found) throw new Error(`nobody called "${name}" is present among the ${side.name}`);
  return found;
}

function weaponNamed(me: Participant, name: string): number {
  const index = me.weapons.findIndex((weapon) => weapon.attack.name === name && !weapon.isSpent);
  if (index < 0) throw new Error(`it has no attack called "${name}" that it can still use`);
  return index;
}

function follow({ me, side, enemy }: Seat, declaration: Declaration): void {
  const action: Action = me.action;
  switch (declaration?.action) {
    case "attack": {
      const { strikes } = me.weapons[weaponNamed(me, declaration.attack)];
      const named = declaration.targets.map((target) => strikes[presentNamed(enemy, target).place]);
      if (named.length < 1 || named.length > me.targets) throw new Error(`its attack names 1 to ${me.targets} targets`);
      action.attack(named[0]);
      for (let i = 1; i < me.targets; i++) action.strikes[i] = named[i] ?? named[0];
      return;
    }
    case "treat": {
      const { type, result } = declaration.wound;
      const alike = woundsOn(presentNamed(side, declaration.patient)).filter(
        (w) => w.type === type && w.result === result,
      );
      if (alike.length === 0) throw new Error(`${declaration.patient} has no ${type} wound of ${result}`);
      action.treat(alike.find((wound) => !wound.claimed) ?? alike[0]);
      return;
    }
    case "assist": {
      const ally = presentNamed(side, declaration.ally);
      if (ally === me) throw new Error("nobody can assist themself");
      action.assist(ally);
      return;
    }
    case "withdraw":
    case "pass":
      action.kind = declaration.action;
      return;
    default:
      throw new Error("declare() must return an object whose action is attack, treat, assist, withdraw or pass");
  }
}
