// A member's random choices.
import { board, firstMember, type MemberId, type SideId } from "../rules/challenge/board.js";
import { type Blow, rowOf } from "../rules/challenge/declarations.js";
import { type Dice, slotFor } from "../rules/dice.js";

const { present, presentCount } = board;

/** Which of a member's choice slots each random choice draws on. Each further target takes the next after `target`. */
export const CHOICE = { mistake: 0, attack: 1, other: 2, target: 3 } as const;

const FIRST_SLOT = slotFor("choice", 0, 0);
/** Added to a member's row, and to a blow. */
const ATTACK_SLOT = FIRST_SLOT + CHOICE.attack;
const TARGET_SLOT = FIRST_SLOT + CHOICE.target - 1;

export const slotOfChoice = (me: MemberId, choice: number): number => FIRST_SLOT + rowOf(me) + choice;

/** A place among the `usable` attacks. */
export const anyAttack = (dice: Dice, me: MemberId, usable: number): number =>
  dice.pick(ATTACK_SLOT | rowOf(me), usable);

export const anyTarget = (dice: Dice, blow: Blow, enemy: SideId): MemberId =>
  present[firstMember(enemy) | dice.pick((TARGET_SLOT + blow) | 0, presentCount[enemy])];
