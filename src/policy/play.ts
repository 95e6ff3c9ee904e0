import { board } from "../rules/challenge/board.js";
import type { Test } from "./condition.js";
import type { Move } from "./moves.js";
import type { Habit } from "./script.js";
import type { Seat } from "./seat.js";
import type { Triage } from "./triage.js";

const { treatments } = board;

/** What must hold for a rule to be tried. */
export interface Provisos {
  /** Asked once a round for the whole side. */
  ofRound?: Test | null;
  ofMember?: Test | null;
  /** It must find a wound. */
  triage?: Triage | null;
  /** An enemy must have declared a treatment. */
  onlySpoilsTreatments?: boolean;
  /** Not a proviso, but what a rule with none may amount to. */
  habit?: Habit | null;
}

/** A rule made ready for one side, and a link to the one after it. */
export class Play {
  /** Whether it can apply to anyone this round. */
  isOpen = true;
  timesFollowed = 0;
  readonly next: Play;
  readonly ofRound: Test | null;
  readonly ofMember: Test | null;
  readonly triage: Triage | null;
  readonly habit: Habit | null;
  readonly onlySpoilsTreatments: boolean;

  constructor(
    readonly move: Move,
    /** Which of the table's rule rows it is. */
    readonly row: number,
    readonly needs: number,
    next: Play | null = null,
    provisos: Provisos = {},
  ) {
    this.next = next ?? this;
    this.ofRound = provisos.ofRound ?? null;
    this.ofMember = provisos.ofMember ?? null;
    this.habit = provisos.habit ?? null;
    this.triage = provisos.triage ?? null;
    this.onlySpoilsTreatments = provisos.onlySpoilsTreatments ?? false;
  }

  get isAlwaysOpen(): boolean {
    return this.ofRound === null && this.triage === null;
  }
}

/** Declares by the first of the seat's plays that applies, or answers false on coming to `stopAt`. The last always applies. */
export function decide(seat: Seat, stopAt: Play | null = null): boolean {
  for (let play = seat.firstPlay; play !== stopAt; play = play.next) {
    if (play.isOpen === false || (play.onlySpoilsTreatments === true && treatments[seat.enemy] === 0)) continue;
    const { ofMember, move } = play;
    if (ofMember !== null && ofMember(seat) === false) continue;
    if (move(seat) === true) {
      play.timesFollowed++;
      seat.followed = play.row;
      return true;
    }
  }
  return false;
}
