// The solver's states. A state is keyed on the counters that the rules have been seen to consult, and on no others.
import type { Needed } from "../../rules/setups.js";
import { ANY_AMOUNT, type Cell, Counter, type Watcher } from "../../rules/state.js";
import type { Addition } from "../learning/recorder.js";
import { Unfollowable } from "../learning/unfollowable.js";
import type { Budget } from "./budget.js";
import type { Standing } from "./race.js";

const STEPS_PER_ARRANGEMENT = 200;

/** What the keyed counters hold. The round and the two tallies are not among them: a Standing has those. */
export interface Arrangement {
  number: number;
  values: number[];
  /** Another whose values have the same hash. */
  sameHash: Arrangement | undefined;
}

/** Thrown when a counter turns out to matter that the states so far were not keyed on. */
const START_AGAIN = Symbol("start again");

export class Arrangements implements Watcher {
  all: Arrangement[] = [];
  /** The counters whose values an arrangement holds. */
  keyed: readonly Counter[] = [];
  /** Where to add each cell that is consulted. */
  consulted: Set<Cell> | null = null;
  /** For each counter that matters, the value from which all are alike. */
  private readonly limits = new Map<Counter, number>();
  private tops: number[] = [];
  private byHash = new Map<number, Arrangement>();
  /** The values being looked for. */
  private values: number[] = [];
  private isOutOfDate = false;

  constructor(
    private readonly race: { round: Counter; successes: Counter; failures: Counter },
    private readonly budget: Budget,
  ) {}

  /** Runs `work`, and again from the start each time that the key has to grow. That is nearly always in its first round. */
  untilSettled<T>(work: () => T): T {
    const { round, successes, failures } = this.race;
    for (;;) {
      this.keyed = [...this.limits.keys()].filter((counter) => ![round, successes, failures].includes(counter));
      this.all = [];
      this.tops = this.keyed.map((counter) => this.limits.get(counter) as number);
      this.values = this.keyed.map(() => 0);
      this.byHash = new Map();
      this.isOutOfDate = false;
      try {
        return work();
      } catch (error) {
        if (error !== START_AGAIN) throw error;
      }
    }
  }

  /** Call this before trusting anything that was worked out since the last call. */
  confirm(): void {
    if (this.isOutOfDate) throw START_AGAIN;
  }

  isKeyed(counter: Counter): boolean {
    return this.limits.has(counter);
  }

  /** The value from which all of the counter's are alike. */
  limitOf(counter: Counter): number {
    return this.limits.get(counter) ?? 0;
  }

  /** Makes the counter part of the key, as far as this value. */
  keep(counter: Counter, upTo: number): void {
    if (upTo <= (this.limits.get(counter) ?? 0)) return;
    this.limits.set(counter, upTo);
    this.isOutOfDate = true;
  }

  reading(cell: Cell, upTo: number): void {
    this.consulted?.add(cell);
    if (cell instanceof Counter && cell.lasts === "trial") this.keep(cell, upTo);
  }

  readingList(): void {
    throw new Unfollowable("totals");
  }

  changing(): void {}
  adding(): void {}
  removingFrom(): void {}

  /** As the counters stand. */
  current(): Arrangement {
    this.values = this.keyed.map(({ stored }) => stored);
    return this.find();
  }

  after(before: Arrangement, additions: readonly Addition[]): Arrangement {
    const { values } = this;
    let isChanged = false;
    for (const { counter, amount } of additions) {
      const index = this.keyed.indexOf(counter);
      if (index < 0) continue;
      // High values are no longer alike if the counter can come down from them.
      if (amount < 0) this.keep(counter, ANY_AMOUNT);
      if (!isChanged) for (let at = 0; at < values.length; at++) values[at] = before.values[at];
      isChanged = true;
      values[index] += amount;
    }
    return isChanged ? this.find() : before;
  }

  /** With the changes that lead from `start` to `one`, and those that lead from it to `other`. */
  combined(start: Arrangement, one: Arrangement, other: Arrangement): Arrangement {
    if (one === start || other === start) return one === start ? other : one;
    const { values } = this;
    for (let at = 0; at < values.length; at++) values[at] = one.values[at] + other.values[at] - start.values[at];
    return this.find();
  }

  /** The counters that stand differently in any of these than at the start. */
  changedIn(start: Arrangement, others: readonly Arrangement[]): Counter[] {
    return this.keyed.filter((_, at) => others.some(({ values }) => values[at] !== start.values[at]));
  }

  setCounters({ values }: Arrangement): void {
    for (let index = 0; index < values.length; index++) this.keyed[index].stored = values[index];
  }

  restore({ arrangement, round, successes, failures }: Standing): void {
    this.setCounters(this.all[arrangement]);
    this.race.round.stored = round;
    this.race.successes.stored = successes;
    this.race.failures.stored = failures;
  }

  /** Asks only once for all the standings of an arrangement that differ in nothing that the rules have consulted. */
  remembering<T>(needed: Needed, answerAt: (standing: Standing) => T): (standing: Standing) => T {
    const { race, limits } = this;
    const [rounds, successes, failures] = [race.round, race.successes, race.failures].map(
      (one) => limits.get(one) ?? 0,
    );
    const answers: Map<number, T>[] = [];
    return (standing) => {
      let place = standing.part;
      if (rounds > 0) place += 2 * Math.min(standing.round, rounds);
      if (successes > 0)
        place = place * (needed.successes + 1) + Math.min(standing.successes, successes, needed.successes);
      if (failures > 0) place = place * (needed.failures + 1) + Math.min(standing.failures, failures, needed.failures);
      answers[standing.arrangement] ??= new Map();
      const known = answers[standing.arrangement];
      let answer = known.get(place);
      if (answer === undefined) {
        answer = answerAt(standing);
        known.set(place, answer);
      }
      return answer;
    };
  }

  private find(): Arrangement {
    const { values, tops } = this;
    let hash = 0;
    for (let at = 0; at < values.length; at++) {
      values[at] = Math.min(values[at], tops[at]);
      hash = (Math.imul(hash, 0x2f0b4c47) + values[at]) & 0x3fffffff;
    }
    this.budget.spend(5 + values.length);
    const first = this.byHash.get(hash);
    for (let known = first; known !== undefined; known = known.sameHash) {
      let at = 0;
      while (at < values.length && known.values[at] === values[at]) at++;
      if (at === values.length) return known;
    }
    this.budget.spend(STEPS_PER_ARRANGEMENT);
    const arrangement = { number: this.all.length, values: [...values], sameHash: first };
    this.all.push(arrangement);
    this.byHash.set(hash, arrangement);
    return arrangement;
  }
}
