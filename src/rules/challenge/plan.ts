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
} from "./declarations.js";

const { declared, anyoneIs } = board;
const { blows: BLOWS, assisting: ASSISTING } = DOING;

/** A place in `declared` and what stands there. V8 follows a chain of these twice as fast as it reads an array. */
class Entry {
  constructor(
    readonly at: number,
    readonly value: number,
    readonly next: Entry | null,
  ) {}
}

function write(first: Entry | null): void {
  const { declared } = board;
  for (let entry = first; entry !== null; entry = entry.next) declared[entry.at] = entry.value;
}

/** Declarations taken off the board, to be put back later. */
export class Plan {
  private readonly blows: Entry | null = null;
  private readonly actions: Entry | null = null;
  private readonly doing: number = 0;

  constructor(readonly members: readonly MemberId[]) {
    const copy = (at: number, next: Entry | null): Entry => new Entry(at, declared[at], next);
    for (const member of members) {
      this.doing |= doingOf(member) & ~BLOWS;
      for (let at = firstBlowOf(member); at <= lastBlowOf(member); at++) this.blows = copy(at, this.blows);
      this.actions = copy(rowOf(member), this.actions);
      if (doingOf(member) === ASSISTING) this.actions = copy(rowOf(member) | SUBJECT, this.actions);
    }
  }

  /** Equal for any two that are alike. */
  get signature(): string {
    let signature = "";
    for (const first of [this.blows, this.actions]) {
      for (let entry = first; entry !== null; entry = entry.next) signature += `${entry.at} ${entry.value} `;
    }
    return signature;
  }

  get hasOnlyAttacks(): boolean {
    return this.doing === 0;
  }

  /** Enough for `strikeAll`, where there is nothing else to resolve. */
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
