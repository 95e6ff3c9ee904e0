// It makes no difference which of several twins have left, so the solver takes it that the first ones have. Eight
// minions then make a handful of arrangements, where they would make hundreds. Twins' figures are shared out afterwards.
import type { Participant } from "../../rules/challenge/cast.js";
import type { Challenge } from "../../rules/challenge/challenge.js";
import type { Counter } from "../../rules/state.js";
import type { Arrangements } from "../exact/arrangements.js";
import type { Move } from "../exact/race.js";

const countersOf = ({ wounds, withdrawn, weapons }: Participant): Counter[] => [
  wounds,
  withdrawn,
  ...weapons.flatMap(({ timesUsed, failures }) => [timesUsed, failures]),
];

/** Holds for one numbering of the arrangements. */
export class TwinSeats {
  private groups?: Participant[][];
  private readonly reseated = new Map<number, number>();

  constructor(
    private readonly challenge: Challenge,
    private readonly arrangements: Arrangements,
  ) {}

  /** The same moves, with those that then lead to the same place merged. */
  merged(moves: readonly Move[]): readonly Move[] {
    if (this.arrangements.all.length === 1) return moves;
    this.groups ??= this.findGroups();
    if (this.groups.length === 0 || moves.every(({ arrangement }) => this.reseat(arrangement) === arrangement)) {
      return moves;
    }
    const merged = new Map<string, Move>();
    for (const { chance, successes, failures, arrangement: before } of moves) {
      const arrangement = this.reseat(before);
      const key = `${arrangement} ${successes} ${failures}`;
      merged.set(key, { chance: chance + (merged.get(key)?.chance ?? 0), arrangement, successes, failures });
    }
    return [...merged.values()];
  }

  /** The twins who can change seats. */
  private findGroups(): Participant[][] {
    const { party, opponents, everyone } = this.challenge;
    // A counter that is not known here might be somebody's, and would stay behind in their seat.
    if (!new Set(everyone.flatMap(countersOf)).isSupersetOf(new Set(this.arrangements.keyed))) return [];
    const limitsOf = (twin: Participant): string =>
      String(countersOf(twin).map((one) => this.arrangements.limitOf(one)));
    return [party, opponents]
      .flatMap(({ members }) => [...Map.groupBy(members, ({ seat }) => seat.likeness).values()])
      .filter((twins) => twins.length > 1 && new Set(twins.map(limitsOf)).size === 1);
  }

  /** Those who are present keep their order, since a side's choice among equals follows it. */
  private reseat(arrangement: number): number {
    const known = this.reseated.get(arrangement);
    if (known !== undefined) return known;
    this.arrangements.setCounters(this.arrangements.all[arrangement]);
    this.challenge.takeStock();
    for (const twins of this.groups ?? []) {
      const absentFirst = twins.toSorted((a, b) => Number(a.isPresent.stored) - Number(b.isPresent.stored));
      const values = absentFirst.flatMap(countersOf).map(({ stored }) => stored);
      for (const [at, counter] of twins.flatMap(countersOf).entries()) counter.stored = values[at];
    }
    const { number } = this.arrangements.current();
    this.reseated.set(arrangement, number);
    return number;
  }
}
