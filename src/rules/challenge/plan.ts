import { board, type MemberId } from "./board.js";
import { announce, blowsOf, DOING, doingOf, forgetAnnouncements, rowOf } from "./declarations.js";

const { declared, anyoneIs } = board;
const { blows: BLOWS, assisting: ASSISTING } = DOING;

/** Declarations taken off the board, to be put back later: pairs of a place in `declared` and its entry. */
export class Plan {
  private readonly entries: Int32Array;
  private readonly doing: number = 0;

  constructor(readonly members: readonly MemberId[]) {
    const entries: number[] = [];
    for (const member of members) {
      this.doing |= doingOf(member);
      const used = Math.max(blowsOf(member), 1);
      for (let at = rowOf(member); at <= rowOf(member) + used; at++) entries.push(at, declared[at]);
    }
    this.entries = Int32Array.from(entries);
  }

  /** Whether resolving it leaves the declarations on the board as they were. */
  get isPlain(): boolean {
    return (this.doing & ~BLOWS) === 0;
  }

  putOnBoard(): void {
    const { entries } = this;
    for (let i = 0; i < entries.length; i += 2) declared[entries[i]] = entries[i + 1];
    anyoneIs[0] = this.doing;
    // Only an assist turns on what others have announced.
    if ((this.doing & ASSISTING) === 0) return;
    forgetAnnouncements();
    for (const member of this.members) announce(member);
  }
}
