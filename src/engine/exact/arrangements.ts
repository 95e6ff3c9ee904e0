// The solver's states. A state is keyed on the counters that the rules have been seen to consult, and on no others.
import type { Needed } from "../../rules/setups.js";
import { ANY_AMOUNT, type Cell, Counter, type Watcher } from "../../rules/state.js";
import type { Addition } from "../learning/recorder.js";
import { Unfollowable } from "../learning/unfollowable.js";
import type { Budget } from "./budget.js";
import type { Standing } from "./race.js";

const STEPS_PER_ARRANGEMENT = 500;

/** What the keyed counters hold. The round and the two tallies are not among them: a Standing has those. */
export interface Arrangement {
  number: number;
  values: number[];
  after: Map<readonly Addition[], Arrangement>;
}

/** Thrown when a counter turns out to matter that the states so far were not keyed on. */
const START_AGAIN = Symbol("start again");

export class Arrangements implements Watcher {
  all: Arrangement[] = [];
  /** Told of each cell that is consulted. */
  listener: ((cell: Cell) => void) | null = null;
  /** For each counter that matters, the value from which all are alike. */
  private readonly limits = new Map<Counter, number>();
  private keyed: Counter[] = [];
  private byValues = new Map<string, Arrangement>();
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
      this.byValues = new Map();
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

  reading(cell: Cell, upTo: number): void {
    this.listener?.(cell);
    if (!(cell instanceof Counter) || cell.lasts !== "trial" || upTo <= (this.limits.get(cell) ?? 0)) return;
    this.limits.set(cell, upTo);
    this.isOutOfDate = true;
  }

  readingList(): void {
    throw new Unfollowable("totals");
  }

  changing(): void {}
  adding(): void {}
  removingFrom(): void {}

  /** As the counters stand. */
  current(): Arrangement {
    return this.holding(this.keyed.map(({ stored }) => stored));
  }

  after(before: Arrangement, additions: readonly Addition[]): Arrangement {
    let after = before.after.get(additions);
    if (after === undefined) {
      const values = [...before.values];
      for (const { counter, amount } of additions) {
        // High values are no longer alike if the counter can come down from them.
        if (amount < 0 && this.isKeyed(counter)) this.reading(counter, ANY_AMOUNT);
        const index = this.keyed.indexOf(counter);
        if (index >= 0) values[index] += amount;
      }
      after = this.holding(values);
      before.after.set(additions, after);
      this.budget.spend(20 + 2 * values.length);
    }
    return after;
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

  private holding(uncapped: number[]): Arrangement {
    const values = uncapped.map((value, index) => Math.min(value, this.limits.get(this.keyed[index]) as number));
    const key = values.join();
    let arrangement = this.byValues.get(key);
    if (arrangement === undefined) {
      this.budget.spend(STEPS_PER_ARRANGEMENT);
      arrangement = { number: this.all.length, values, after: new Map() };
      this.all.push(arrangement);
      this.byValues.set(key, arrangement);
    }
    return arrangement;
  }
}
