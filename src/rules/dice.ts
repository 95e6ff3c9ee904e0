import type { Die } from "./die.js";
import { SIDES, type SideName } from "./member.js";

/** Dice that have been thrown. */
export interface Throw {
  /** What the dice show, with nothing added. */
  readonly natural: number;
  /** The same as passing `natural` to the question, but a solver then need try only each answer, and not each face. */
  ask<Answer>(question: (natural: number) => Answer): Answer;
  /** The commonest question. */
  reaches(needed: number): boolean;
}

export class KnownThrow implements Throw {
  constructor(readonly natural: number) {}

  ask<Answer>(question: (natural: number) => Answer): Answer {
    return question(this.natural);
  }

  reaches(needed: number): boolean {
    return this.natural >= needed;
  }
}

/**
 * Where the rules get their luck. Every roll has its own slot, and a slot gives the same luck all through a round, so
 * skipping or repeating one roll moves no other.
 */
export interface Dice {
  turnTo(round: number): void;
  roll(die: Die, slot: number): Throw;
  happens(chance: number, slot: number): boolean;
  /** One of `choices`, from 0, each as likely. */
  pick(choices: number, slot: number): number;
  /** From 0 up to 1. No solver can try every one. */
  fraction(slot: number): number;
}

/** Added to a member's first slot. Those from `policyRule` on are each the first of a run, with one for each rule or target. */
export const SLOT = {
  action: 0,
  order: 1,
  tieBreak: 2,
  mistake: 3,
  attackChoice: 4,
  otherChoice: 5,
  scene: 6,
  policyRule: 7,
  customCode: 113,
  afterRound: 131,
  target: 251,
  blow: 1259,
  damage: 2267,
} as const;

const SLOTS_PER_MEMBER = 3299;
const MEMBERS_PER_SIDE = 1009;
/** Added to a check's slot for each time that it is rolled again. */
export const SLOTS_PER_REROLL = 2 * MEMBERS_PER_SIDE * SLOTS_PER_MEMBER + 1;

/** By the member's place in the file, so that changing one member leaves the luck of the others as it was. */
export function firstSlotOf(side: SideName, place: number): number {
  return (SIDES.indexOf(side) * MEMBERS_PER_SIDE + place) * SLOTS_PER_MEMBER;
}
