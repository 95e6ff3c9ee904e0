import { board, type MemberId } from "./board.js";
import {
  announce,
  DOING,
  doingOf,
  forgetAnnouncements,
  lastBlowOf,
  rowOf,
  SUBJECT,
  subjectOf,
} from "./declarations.js";

const { declared, anyoneIs } = board;
const { blows: BLOWS, assisting: ASSISTING } = DOING;

/** Declarations taken off the board, to be put back later: pairs of a place in `declared` and its entry. */
export class Plan {
  private readonly entries: number[] = [];
  private readonly doing: number = 0;

  constructor(readonly members: readonly MemberId[]) {
    const { entries } = this;
    for (const member of members) {
      this.doing |= doingOf(member) & ~BLOWS;
      for (let at = rowOf(member); at <= lastBlowOf(member); at++) entries.push(at, declared[at]);
      if (doingOf(member) === ASSISTING) entries.push(rowOf(member) | SUBJECT, subjectOf(member));
    }
  }

  /** Equal for any two that are alike. */
  get signature(): string {
    return this.entries.join();
  }

  get hasOnlyAttacks(): boolean {
    return this.doing === 0;
  }

  putOnBoard(): void {
    const { declared } = board;
    const { entries } = this;
    for (let i = 0; i < entries.length; i += 2) declared[entries[i]] = entries[i + 1];
    anyoneIs[0] = this.doing;
    // Only an assist turns on what others have announced.
    if ((this.doing & ASSISTING) === 0) return;
    forgetAnnouncements();
    for (const member of this.members) announce(member);
  }
}
