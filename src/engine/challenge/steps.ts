// What some members' steps do, learned by running the rules with the dice falling every way. The sampler's shortcut and
// the exact solver are both made of these.
import type { BorneWound, Participant } from "../../rules/challenge/cast.js";
import type { Counter } from "../../rules/state.js";
import type { Budget } from "../exact/budget.js";
import { type Draw, EveryWay } from "../learning/every-way.js";
import { Memo } from "../learning/memo.js";
import type { Addition, Change, Recorder } from "../learning/recorder.js";
import { Unfollowable } from "../learning/unfollowable.js";
import { type Grading, gradesOf } from "./grading.js";
import type { Match } from "./match.js";

/** One way in which the steps can go. */
export interface Path {
  chance: number;
  draws: Draw[];
  additions: Addition[];
  /** Those that it makes on the sides that are graded. */
  wounds: BorneWound[];
}

/** `Table` is whatever its user makes of the paths. */
export class Steps<Table> {
  private readonly memos = new Map<string, Memo<Table>>();

  constructor(
    private readonly match: Match,
    private readonly grading: Grading,
    private readonly budget: () => Budget,
    private readonly tableOf: (paths: Path[]) => Table,
  ) {}

  /** For these members, one after another, in this part of the round. It may throw Unfollowable. */
  of(part: number, members: readonly Participant[]): Memo<Table> {
    const key = `${part} ${members.map(({ firstSlot }) => firstSlot)}`;
    const memo =
      this.memos.get(key) ?? new Memo(this.match.challenge.state, (recorder) => this.learn(part, members, recorder));
    this.memos.set(key, memo);
    return memo;
  }

  private learn(part: number, members: readonly Participant[], recorder: Recorder): Table {
    const { challenge, blows } = this.match;
    const dice = new EveryWay(this.budget(), 2 * members.length);
    const paths: Path[] = [];
    blows.grading = this.grading;
    dice.explore(
      () => {
        for (const member of members) challenge.parts[part].step(member, dice);
      },
      (chance) => paths.push({ chance, draws: dice.draws, ...this.effectsOf(recorder.undo()) }),
    );
    if (recorder.listRead) throw new Unfollowable("totals");
    return this.tableOf(paths);
  }

  private effectsOf({ additions, notes, listed, shortened }: Change): Pick<Path, "additions" | "wounds"> {
    const lists: unknown[] = this.grading.sides.map(({ woundList }) => woundList);
    if (notes.length > 0) throw new Unfollowable("declarations");
    if (shortened.some((list) => lists.includes(list))) throw new Unfollowable("removal");
    const wounds = listed.filter(({ list }) => lists.includes(list)).map(({ item }) => item as BorneWound);
    const graded = new Map<Counter, number>();
    for (const counter of wounds.flatMap((borne) => gradesOf(borne, this.grading)))
      graded.set(counter, (graded.get(counter) ?? 0) + 1);
    return { additions: [...additions, ...Array.from(graded, ([counter, amount]) => ({ counter, amount }))], wounds };
  }
}
