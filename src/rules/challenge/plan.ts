import { board, type MemberId } from "./board.js";
import {
  announce,
  DOING,
  doingOf,
  firstBlowOf,
  forgetAnnouncements,
  lastBlowOf,
  rowOf,
  SUBJECT,
  subjectOf,
} from "./declarations.js";

const { declared, anyoneIs } = board;
const { blows: BLOWS, assisting: ASSISTING } = DOING;

/** Pairs of a place in `declared` and its entry. */
type Entries = number[];

function write(entries: Entries): void {
  const { declared } = board;
  for (let i = entries.length - 1; i > 0; i -= 2) declared[entries[i - 1]] = entries[i];
}

/** Declarations taken off the board, to be put back later. */
export class Plan {
  private readonly blows: Entries = [];
  private readonly actions: Entries = [];
  private readonly doing: number = 0;

  constructor(readonly members: readonly MemberId[]) {
    const { blows, actions } = this;
    for (const member of members) {
      this.doing |= doingOf(member) & ~BLOWS;
      for (let at = firstBlowOf(member); at <= lastBlowOf(member); at++) blows.push(at, declared[at]);
      actions.push(rowOf(member), doingOf(member));
      if (doingOf(member) === ASSISTING) actions.push(rowOf(member) | SUBJECT, subjectOf(member));
    }
  }

  /** Equal for any two that are alike. */
  get signature(): string {
    return `${this.blows} ${this.actions}`;
  }

  get hasOnlyAttacks(): boolean {
    return this.doing === 0;
  }

  /** Enough for `strikeAll`. `doingOf` is left as it was, so use this only where there is nothing else to resolve. */
  putBlowsOnBoard(): void {
    write(this.blows);
    anyoneIs[0] = this.doing;
  }

  putOnBoard(): void {
    this.putBlowsOnBoard();
    write(this.actions);
    // Only an assist turns on what others have announced.
    if ((this.doing & ASSISTING) === 0) return;
    forgetAnnouncements();
    for (const member of this.members) announce(member);
  }
}
