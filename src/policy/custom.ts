// Policies written as code. They get a copy of what a player could see, and their answer is checked against the rules.
import type { Action, Participant, Side } from "../rules/challenge/cast.js";
import { describeAction, PASS } from "../rules/challenge/declarations.js";
import { legalActions, type OpenAttack } from "../rules/challenge/legal-actions.js";
import { type Dice, SLOT } from "../rules/dice.js";
import type { Declaration } from "../rules/events.js";
import type { Member, Wound } from "../rules/member.js";
import type { Chooser } from "./choices/candidates.js";
import type { Player } from "./player.js";
import { ACTIONS } from "./script.js";
import { messageOf } from "./thrown.js";

const MOST_DRAWS = 16;

export interface MemberView {
  name: string;
  sheet: Readonly<Member>;
  /** How many targets its attacks name, but for one with its own `targets` on the sheet. */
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
  /** Those wounds, oldest first. */
  woundList: { patient: string; wound: Wound }[];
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

export class CustomChooser implements Chooser {
  constructor(
    private readonly name: string,
    private readonly policy: CustomPolicy,
    /** Everyone present, in this round's order of declaring. */
    private readonly line: () => readonly Participant[],
  ) {}

  choose(player: Player, dice: Dice): Action {
    try {
      return actionFor(player.me, this.policy.declare(viewFrom(player, this.line(), dice)));
    } catch (cause) {
      const when = `for ${player.me.member.name} in round ${player.challenge.round.value}`;
      throw new Error(`The custom policy "${this.name}" failed ${when}: ${messageOf(cause)}`, { cause });
    }
  }
}

function viewOf(participant: Participant): MemberView {
  const { member, targets, weapons, side } = participant;
  const usable = weapons.filter((weapon) => !weapon.isSpent).map(({ attack }) => attack);
  return {
    name: member.name,
    sheet: member,
    targets,
    wounds: side.woundList.items.filter(({ patient }) => patient === participant).map(({ wound }) => ({ ...wound })),
    attacks: member.attacks.filter((attack) => usable.includes(attack)).map(({ name }) => name),
  };
}

function viewFrom({ challenge, me, chances }: Player, line: readonly Participant[], dice: Dice): PlayerView {
  const sideView = ({ present, wounds, woundList, count }: Side): SideView => ({
    present: present.value.toSorted((a, b) => a.seat.placeInFile - b.seat.placeInFile).map(viewOf),
    wounds: wounds.value,
    woundList: woundList.items.map(({ patient, wound }) => ({ patient: patient.member.name, wound: { ...wound } })),
    count,
  });
  let draws = 0;
  return {
    round: challenge.round.value,
    me: viewOf(me),
    side: sideView(me.side),
    enemy: sideView(me.side.enemy),
    declared: line
      .slice(0, line.indexOf(me))
      .map(({ member, action }) => ({ who: member.name, declaration: describeAction(action.value ?? PASS) })),
    woundChance: (attack, target) =>
      chances.outlook.byWeapon[attackNamed(me, attack).weapon.place]?.against[presentNamed(me.side.enemy, target).place]
        .chance ?? 0,
    treatChance: ({ type, result }) => chances.ofCuring({ patient: me, wound: { type, result } }),
    random: () => {
      if (draws === MOST_DRAWS) throw new Error(`random() was called over ${MOST_DRAWS} times`);
      return dice.fraction(me.firstSlot + SLOT.customCode + draws++);
    },
  };
}

function presentNamed(side: Side, name: string): Participant {
  const found = side.present.value.find(({ member }) => member.name === name);
  if (!found) throw new Error(`nobody called "${name}" is present among the ${side.name}`);
  return found;
}

function attackNamed(me: Participant, name: string): OpenAttack {
  const found = legalActions(me, "attack").find(({ weapon }) => weapon.attack.name === name);
  if (!found) throw new Error(`it has no attack called "${name}" that it can still use`);
  return found;
}

/** The legal action that the declaration describes. */
function actionFor(me: Participant, declaration: Declaration): Action {
  if (!ACTIONS.includes(declaration?.action)) {
    throw new Error("declare() must return an object whose action is attack, treat, assist, withdraw or pass");
  }
  switch (declaration.action) {
    case "attack": {
      const { weapon, count, among } = attackNamed(me, declaration.attack);
      if (count === "all") return { kind: "attack", weapon, targets: among };
      const named = declaration.targets.map((target) => presentNamed(me.side.enemy, target));
      if (named.length < 1 || named.length > count) throw new Error(`its attack names 1 to ${count} targets`);
      return { kind: "attack", weapon, targets: Array.from({ length: count }, (_, blow) => named[blow] ?? named[0]) };
    }
    case "treat": {
      const { type, result } = declaration.wound;
      const patient = presentNamed(me.side, declaration.patient);
      const alike = legalActions(me, "treat").filter(
        ({ wound: borne }) => borne.patient === patient && borne.wound.type === type && borne.wound.result === result,
      );
      if (alike.length === 0) throw new Error(`${declaration.patient} has no ${type} wound of ${result}`);
      const claimed = me.side.treaters.value.map(({ action }) => action.value?.kind === "treat" && action.value.wound);
      return alike.find(({ wound }) => !claimed.includes(wound)) ?? alike[0];
    }
    case "assist": {
      const ally = presentNamed(me.side, declaration.ally);
      const found = legalActions(me, "assist").find((legal) => legal.ally === ally);
      if (!found) throw new Error("nobody can assist themself");
      return found;
    }
    default:
      return legalActions(me, declaration.action)[0];
  }
}
