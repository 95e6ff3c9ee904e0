// All that can change in a scene lives in the cells of its State. So the engine can copy it, put it back, and watch which
// cells a rule reads, without knowing what any of them mean. The objects that hold the cells are frozen, which keeps it so.

/** A limit above any count. */
export const ANY_AMOUNT = 1_000_000_000;

export type Cell = Counter | Note<unknown>;

/** Told of each use of the state, while the engine is learning what a rule depends on. */
export interface Watcher {
  /** All values from `upTo` on are alike to the reader. */
  reading(cell: Cell, upTo: number): void;
  changing(cell: Cell, isOverwritten: boolean): void;
  readingList(list: List<unknown>): void;
  adding(list: List<unknown>, item: unknown): void;
  removingFrom(list: List<unknown>): void;
}

/** A whole number that starts at 0. */
export class Counter {
  /** For the engine. Rules use the methods, which a watcher can see. */
  stored = 0;

  constructor(
    private readonly state: State,
    readonly lasts: "round" | "trial" | "run",
    /** Whose it is, for a statistic of one member's. */
    readonly owner: object | null = null,
  ) {}

  get value(): number {
    this.state.watcher?.reading(this, ANY_AMOUNT);
    return this.stored;
  }

  isAtLeast(amount: number): boolean {
    this.state.watcher?.reading(this, amount);
    return this.stored >= amount;
  }

  add(amount: number): void {
    this.state.watcher?.changing(this, false);
    this.stored += amount;
  }

  clear(): void {
    this.state.watcher?.changing(this, true);
    this.stored = 0;
  }
}

/** A figure for the results. It adds up over all trials, and no rule can read it. */
export type Statistic = Pick<Counter, "add" | "stored">;

/** A solver adds fractions to these, which other counters never hold. */
class RunCounter extends Counter {}

/** Something that holds for one round. Replace its value rather than changing it. */
export class Note<T> {
  /** For the engine. Rules use `value`, which a watcher can see. */
  stored: T;

  constructor(
    private readonly state: State,
    readonly blank: T,
  ) {
    this.stored = blank;
  }

  get value(): T {
    this.state.watcher?.reading(this, ANY_AMOUNT);
    return this.stored;
  }

  set value(value: T) {
    this.state.watcher?.changing(this, true);
    this.stored = value;
  }
}

/** Things that last for a trial, oldest first. */
export class List<T> {
  /** For the engine. Rules use the methods, which a watcher can see. */
  stored: T[] = [];

  constructor(private readonly state: State) {}

  get items(): readonly T[] {
    this.state.watcher?.readingList(this);
    return this.stored;
  }

  add(item: T): void {
    this.state.watcher?.adding(this, item);
    this.stored.push(item);
  }

  removeFirst(matches: (item: T) => boolean): void {
    this.state.watcher?.removingFrom(this);
    const index = this.stored.findIndex(matches);
    this.stored = this.stored.filter((_, at) => at !== index);
  }
}

export class State {
  watcher: Watcher | null = null;
  /** Those that last for a trial. */
  readonly counters: Counter[] = [];
  private readonly roundCounters: Counter[] = [];
  private readonly notes: Note<unknown>[] = [];
  private readonly lists: List<unknown>[] = [];
  private readonly copies: { of: Counter; copy: Counter }[] = [];

  counter(): Counter {
    return keptIn(this.counters, new Counter(this, "trial"));
  }

  roundCounter(): Counter {
    return keptIn(this.roundCounters, new Counter(this, "round"));
  }

  statistic(owner: object | null = null): Statistic {
    return new RunCounter(this, "run", owner);
  }

  note<T>(blank: T): Note<T> {
    return keptIn(this.notes, new Note(this, blank));
  }

  list<T>(): List<T> {
    return keptIn(this.lists, new List<T>(this));
  }

  /** Shows all through a round what the counter held at its start. */
  atStartOfRound(counter: Counter): Counter {
    return keptIn(this.copies, { of: counter, copy: this.roundCounter() }).copy;
  }

  startTrial(): void {
    for (const counter of this.counters) counter.stored = 0;
    for (const list of this.lists) list.stored = [];
  }

  clearRound(): void {
    const { roundCounters, notes, watcher } = this;
    if (watcher !== null) for (const cell of [...roundCounters, ...notes]) watcher.changing(cell, true);
    for (const counter of roundCounters) counter.stored = 0;
    for (const note of notes) note.stored = note.blank;
  }

  startRound(): void {
    this.clearRound();
    for (const { of, copy } of this.copies) copy.add(of.value);
  }
}

function keptIn<Kept, One extends Kept>(list: Kept[], one: One): One {
  list.push(one);
  return one;
}
