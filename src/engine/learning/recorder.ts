// Finds out what a piece of the game depends on and what it does, by watching it run.
import { ANY_AMOUNT, type Cell, Counter, List, type State, type Watcher } from "../../rules/state.js";

/** A cell that was consulted, and what it held beforehand. */
export interface Consulted {
  cell: Cell;
  upTo: number;
  held: unknown;
}

export interface Addition {
  counter: Counter;
  amount: number;
}

/** What running something did to the state. */
export interface Change {
  /** To counters that last for the trial or the run. */
  additions: Addition[];
  /** Cells that last for the round, with their new values. */
  notes: { cell: Cell; value: unknown }[];
  listed: { list: List<unknown>; item: unknown }[];
  shortened: List<unknown>[];
}

export function lastsARound(cell: Cell): boolean {
  return !(cell instanceof Counter) || cell.lasts === "round";
}

export class Recorder implements Watcher {
  /** In the order of first use, over every run. What was only added to is not among them. */
  readonly consulted: Consulted[] = [];
  /** A list has too many states to be part of a key, so what read one must not be remembered. */
  listRead: List<unknown> | null = null;
  private readonly limits = new Map<Cell, number>();
  private readonly before = new Map<Cell | List<unknown>, unknown>();
  private readonly overwritten = new Set<Cell>();
  private change = noChange();

  reading(cell: Cell, upTo: number): void {
    if (this.overwritten.has(cell)) return;
    const held = this.before.has(cell) ? this.before.get(cell) : cell.stored;
    // What has been added since the start moves the point from which all values are alike.
    const limit = upTo === ANY_AMOUNT ? upTo : upTo - (cell.stored as number) + (held as number);
    if (limit <= (this.limits.get(cell) ?? 0)) return;
    this.limits.set(cell, limit);
    this.consulted.push({ cell, upTo: limit, held });
  }

  changing(cell: Cell, isOverwritten: boolean): void {
    if (isOverwritten && !lastsARound(cell)) this.reading(cell, ANY_AMOUNT);
    else if (isOverwritten) this.overwritten.add(cell);
    if (!this.before.has(cell)) this.before.set(cell, cell.stored);
  }

  readingList(list: List<unknown>): void {
    this.listRead = list;
  }

  adding(list: List<unknown>, item: unknown): void {
    this.keep(list);
    this.change.listed.push({ list, item });
  }

  removingFrom(list: List<unknown>): void {
    this.keep(list);
    this.change.shortened.push(list);
  }

  /** Puts the state back, and answers with what had been done to it. */
  undo(): Change {
    const { change, before } = this;
    if (before.size === 0) return NO_CHANGE;
    before.forEach((held, changed) => {
      if (changed.stored === held) return;
      if (changed instanceof Counter && changed.lasts !== "round") {
        change.additions.push({ counter: changed, amount: changed.stored - (held as number) });
      } else if (!(changed instanceof List)) change.notes.push({ cell: changed, value: changed.stored });
      changed.stored = held;
    });
    before.clear();
    this.overwritten.clear();
    this.change = noChange();
    return change;
  }

  private keep(list: List<unknown>): void {
    if (this.before.has(list)) return;
    this.before.set(list, list.stored);
    list.stored = [...list.stored];
  }
}

function noChange(): Change {
  return { additions: [], notes: [], listed: [], shortened: [] };
}

export const NO_CHANGE = noChange();

/** V8 would copy a watcher's methods into every rule that touches a cell, and so halve the speed of unwatched play. It leaves bound ones alone. */
export function atArmsLength(watcher: Watcher): Watcher {
  return {
    reading: watcher.reading.bind(watcher),
    changing: watcher.changing.bind(watcher),
    readingList: watcher.readingList.bind(watcher),
    adding: watcher.adding.bind(watcher),
    removingFrom: watcher.removingFrom.bind(watcher),
  };
}

/** Runs `work` under a new recorder, and undoes it. Whoever was watching already is told what it consulted. */
export function record<T>(state: State, work: (recorder: Recorder) => T): T {
  const outer = state.watcher;
  const recorder = new Recorder();
  state.watcher = atArmsLength(recorder);
  try {
    return work(recorder);
  } finally {
    recorder.undo();
    state.watcher = outer;
    for (const { cell, upTo } of recorder.consulted) outer?.reading(cell, upTo);
    if (recorder.listRead) outer?.readingList(recorder.listRead);
  }
}
