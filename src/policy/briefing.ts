// What each side's policies might do and need to know in a round. Most rounds need far less than a policy can ask for.
import { board, OPPONENTS, PARTY, type SideId } from "../rules/challenge/board.js";
import type { Test } from "./condition.js";
import type { Play } from "./play.js";
import type { Reading } from "./reads.js";
import type { PolicyRule } from "./script.js";
import type { Seat } from "./seat.js";
import type { Triage } from "./triage.js";

const { anyRemovable } = board;

/** As bits. A plan that has any of these needs cannot be made again from the situation alone. */
export const NEEDS = { chance: 1, ownOrder: 2, wholeOrder: 4 } as const;
const { chance: CHANCE, ownOrder: OWN_ORDER, wholeOrder: WHOLE_ORDER } = NEEDS;
// These two turn into the needs above, or into nothing, once the enemy is known.
const OVERKILL = 8;
const TREATERS = 16;
// These two are not needs, but travel with them.
const MIGHT_TREAT = 32;
const STIRRED = 64;

const NEEDS_OF: Partial<Record<Reading, number>> = {
  luck: CHANCE,
  totals: CHANCE,
  "own declarations": OWN_ORDER,
  "enemy declarations": WHOLE_ORDER,
  overkill: OVERKILL,
  "enemy treatments": TREATERS,
};

export const NEEDS_OF_CODE = CHANCE | WHOLE_ORDER | MIGHT_TREAT | STIRRED;

export function needsOf(rule: PolicyRule, reads: Reading[], plansWithSide: boolean): number {
  const needs = reads.reduce((all, reading) => all | (NEEDS_OF[reading] ?? 0), rule.do === "treat" ? MIGHT_TREAT : 0);
  // A planner hears its side's plan, which is made in file order.
  return plansWithSide ? needs & (CHANCE | MIGHT_TREAT) : needs;
}

/** The opponents' needs lie this many bits above the party's. */
const SIDE_BITS = 8;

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
    this.needs = (play.needs << (seat.side * SIDE_BITS)) | STIRRED;
  }
}

export class Briefing {
  /** Whether nothing is needed in any round. */
  readonly needsNothing: boolean;
  // This round's.
  party = 0;
  opponents = 0;
  /** Whether a play is open that is not always so, or anyone might treat. */
  isStirred = false;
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

  /** Opens the plays that can apply this round. Answers whether they need nothing. */
  update(): boolean {
    let needs = this.alwaysNeeds;
    for (let gate = this.firstGate; gate !== null; gate = gate.next) {
      const { test, triage, play } = gate;
      if ((test === null || test(gate.seat) === true) && (triage === null || triage.findsAny() === true)) {
        play.isOpen = true;
        needs |= gate.needs;
      } else play.isOpen = false;
    }
    const party = needsAgainst(needs, needs >> SIDE_BITS, OPPONENTS);
    const opponents = needsAgainst(needs >> SIDE_BITS, needs, PARTY);
    this.party = party;
    this.opponents = opponents;
    this.isStirred = (needs & (STIRRED | (STIRRED << SIDE_BITS))) !== 0;
    return (party | opponents) === 0;
  }
}

/** What is left of one side's needs once the enemy's are known. */
function needsAgainst(ours: number, theirs: number, enemy: SideId): number {
  let needs = ours;
  if ((needs & OVERKILL) !== 0 && anyRemovable[enemy] > 0) needs |= OWN_ORDER;
  if ((needs & TREATERS) !== 0 && (theirs & MIGHT_TREAT) !== 0) needs |= WHOLE_ORDER;
  return needs & (CHANCE | OWN_ORDER | WHOLE_ORDER);
}
