// It makes no difference which of several twins have left, so the solver takes it that the first ones have. Eight
// minions then make a handful of arrangements, where they would make hundreds. Twins' figures are shared out afterwards.
import type { Participant } from "../../rules/challenge/cast.js";
import type { Challenge } from "../../rules/challenge/challenge.js";
import type { Counter } from "../../rules/state.js";
import type { Arrangements } from "../exact/arrangements.js";
import type { Move } from "../exact/race.js";

/** More than the different amounts, up or down, by which one move can change a tally. */
const GAINS = 2 ** 15;

const countersOf = ({ wounds, withdrawn, weapons }: Participant): Counter[] => [
  wounds,
  withdrawn,
  ...weapons.flatMap(({ timesUsed, failures }) => [timesUsed, failures]),
];

type Twin = { isPresent: Participant["isPresent"]; counters: Counter[] };

/** Holds for one numbering of the arrangements. */
export class TwinSeats {
  private groups?: Twin[][];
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
    const merged = new Map<number, Move>();
    for (const { chance, successes, failures, arrangement: before } of moves) {
      const arrangement = this.reseat(before);
      const key = (arrangement * GAINS + successes) * GAINS + failures;
      const known = merged.get(key);
      if (known) known.chance += chance;
      else merged.set(key, { chance, arrangement, successes, failures });
    }
    return [...merged.values()];
  }

  /** The twins who can change seats. */
  private findGroups(): Twin[][] {
    const { arrangements } = this;
    const { party, opponents } = this.challenge;
    const groups = [party, opponents]
      .flatMap(({ members }) => [...Map.groupBy(members, ({ seat }) => seat.likeness).values()])
      .map((alike) => alike.map((one): Twin => ({ isPresent: one.isPresent, counters: countersOf(one) })));
    const unknown = new Set(arrangements.keyed);
    for (const { counters } of groups.flat()) for (const counter of counters) unknown.delete(counter);
    // A counter that is not known here might be somebody's, and would stay behind in their seat.
    if (unknown.size > 0) return [];
    const areKeyedAlike = (a: Twin, b: Twin): boolean =>
      a.counters.every((counter, at) => arrangements.limitOf(counter) === arrangements.limitOf(b.counters[at]));
    return groups.filter((twins) => twins.length > 1 && twins.every((twin) => areKeyedAlike(twin, twins[0])));
  }

  /** Those who are present keep their order, since a side's choice among equals follows it. */
  private reseat(arrangement: number): number {
    const known = this.reseated.get(arrangement);
    if (known !== undefined) return known;
    this.arrangements.setCounters(this.arrangements.all[arrangement]);
    this.challenge.takeStock();
    for (const twins of this.groups ?? []) {
      const absentFirst = twins.toSorted((a, b) => Number(a.isPresent.stored) - Number(b.isPresent.stored));
      const values = absentFirst.map(({ counters }) => counters.map(({ stored }) => stored));
      twins.forEach(({ counters }, seat) => {
        for (let at = 0; at < counters.length; at++) counters[at].stored = values[seat][at];
      });
    }
    const { number } = this.arrangements.current();
    this.reseated.set(arrangement, number);
    return number;
  }
}
