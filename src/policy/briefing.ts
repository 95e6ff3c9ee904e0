// What each side's policies might do and need to know in a round. Most rounds need far less than a policy can ask for.
import { board, OPPONENTS, PARTY, type SideId } from "../rules/challenge/board.js";
import type { Test } from "./condition.js";
import type { Play } from "./play.js";
import type { Reading } from "./reads.js";
import type { PolicyRule } from "./script.js";
import type { Seat } from "./seat.js";
import type { Triage } from "./triage.js";

const { anyRemovable } = board;

// A play's needs, as bits. With CHANCE or WHOLE_ORDER, a plan is not remembered.
// `Briefing.update` shifts one bit to another, so their places matter.
export const CHANCE = 1;
const OWN_ORDER = 2;
const WHOLE_ORDER = 4;
/** Comes to OWN_ORDER while an enemy can be removed. */
const OVERKILL = 8;
/** Comes to WHOLE_ORDER while an enemy might treat. */
const TREATERS = 16;
const MIGHT_TREAT = 32;
/** A remembered plan holds only at the same tallies. */
const TALLIES = 64;
/** A play is open that is not always so. */
const STIRRED = 128;

/** The opponents' needs lie this many bits above the party's. */
const SIDE_BITS = 8;
const ofEither = (needs: number): number => needs | (needs << SIDE_BITS);
const UNPREDICTABLE = ofEither(CHANCE | WHOLE_ORDER);
const ANY_NOISE = ofEither(STIRRED | OWN_ORDER | TALLIES);
const [ANY_WHOLE_ORDER, ANY_TALLIES, ANY_STIRRED] = [WHOLE_ORDER, TALLIES, STIRRED].map(ofEither);

/** The side's bit in `Briefing.stirrings`. */
export const stirring = (side: SideId): number => STIRRED << (side * SIDE_BITS);

const NEEDS_OF: Partial<Record<Reading, number>> = {
  luck: CHANCE,
  totals: CHANCE,
  tallies: TALLIES,
  "own declarations": OWN_ORDER,
  "enemy declarations": WHOLE_ORDER,
  overkill: OVERKILL,
  "enemy treatments": TREATERS,
};

export const NEEDS_OF_CODE = CHANCE | WHOLE_ORDER | MIGHT_TREAT;

export function needsOf(rule: PolicyRule, reads: Reading[], plansWithSide: boolean): number {
  const needs = reads.reduce((all, reading) => all | (NEEDS_OF[reading] ?? 0), rule.do === "treat" ? MIGHT_TREAT : 0);
  // A planner hears its side's plan, which is made in file order.
  return plansWithSide ? needs & (CHANCE | MIGHT_TREAT | TALLIES) : needs;
}

/** Opens a play in the rounds in which it can apply, and links to the next such. */
class Gate {
  readonly test: Test | null;
  readonly triage: Triage | null;
  readonly needs: number;

  constructor(
    readonly play: Play,
    /** Anyone's on the side. */
    readonly seat: Seat,
    readonly next: Gate | null,
  ) {
    this.test = play.ofRound;
    this.triage = play.triage;
    this.needs = (play.needs | STIRRED) << (seat.side * SIDE_BITS);
  }
}

export class Briefing {
  /** Whether nothing is needed in any round. */
  readonly needsNothing: boolean;
  /** This round's. */
  private needs = 0;
  private readonly firstGate: Gate | null = null;
  private readonly alwaysNeeds: number = 0;

  /** A witness is told the whole order. So a traced trial also checks that no order that mattered was left out. */
  constructor(sides: { plays: Play[]; seats: Seat[] }[], hasWitness: boolean) {
    if (hasWitness) this.alwaysNeeds = WHOLE_ORDER;
    this.needsNothing = sides.every(({ plays }) => plays.every(({ needs }) => needs === 0));
    for (const { plays, seats } of sides) {
      for (const play of plays) {
        if (play.isAlwaysOpen) this.alwaysNeeds |= play.needs << (seats[0].side * SIDE_BITS);
        else this.firstGate = new Gate(play, seats[0], this.firstGate);
      }
    }
  }

  /** The first step of a round: opens the plays that can apply in it. */
  update(): void {
    let needs = this.alwaysNeeds;
    for (let gate = this.firstGate; gate !== null; gate = gate.next) {
      const { test, triage, play } = gate;
      if ((test === null || test(gate.seat) === true) && (triage === null || triage.findsAny() === true)) {
        play.isOpen = true;
        needs |= gate.needs;
      } else play.isOpen = false;
    }
    const ofEnemies = (needs >> SIDE_BITS) | (needs << SIDE_BITS);
    const canRemove = +(anyRemovable[OPPONENTS] > 0) | (+(anyRemovable[PARTY] > 0) << SIDE_BITS);
    // Each shift takes a bit to the one that it comes to.
    const ownOrder = (needs >> 2) & (canRemove << 1);
    const wholeOrder = (needs >> 2) & (ofEnemies >> 3) & ANY_WHOLE_ORDER;
    this.needs = needs | ownOrder | wholeOrder;
  }

  /** Whether the declarations follow from the situation, and the order within each side that needs one. */
  get isPredictable(): boolean {
    return (this.needs & UNPREDICTABLE) === 0;
  }

  /** Whether only those plays are open that always are, and none of them needs an order or reads the tallies. */
  get isQuiet(): boolean {
    return (this.needs & ANY_NOISE) === 0;
  }

  get readsTallies(): boolean {
    return (this.needs & ANY_TALLIES) !== 0;
  }

  get stirrings(): number {
    return this.needs & ANY_STIRRED;
  }

  get needsWholeOrder(): boolean {
    return (this.needs & ANY_WHOLE_ORDER) !== 0;
  }

  needsOwnOrder(side: SideId): boolean {
    return (this.needs & (OWN_ORDER << (side * SIDE_BITS))) !== 0;
  }
}
