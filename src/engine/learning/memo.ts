import type { Remembered, Shared } from "../../policy/forecaster.js";
import type { Cell, State } from "../../rules/state.js";
import { type Consulted, type Recorder, record } from "./recorder.js";

const keys = new WeakMap<object, unknown>();
let identities = 0;

/** The same for two values that are alike: lists and plain objects by their contents, and all else by identity. */
export function freshKeyOf(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return `(${value.map(freshKeyOf)})`;
  if (Object.getPrototypeOf(value) === Object.prototype) return `(${Object.values(value).map(freshKeyOf)})`;
  return keys.get(value) ?? keep(value, `#${identities++}`);
}

/** For a value that will be seen again. Keeping a key costs more than making one. */
export function keyOf(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  return keys.get(value) ?? keep(value, freshKeyOf(value));
}

function keep(value: object, key: unknown): unknown {
  keys.set(value, key);
  return key;
}

/** A tree that asks about one cell after another, and ends in the answer that was found when they last stood so. */
export class Branch<T> {
  /** Null at an end. */
  cell: Cell | null = null;
  upTo = 0;
  readonly byCount: (Branch<T> | undefined)[] = [];
  private byKey: Map<unknown, Branch<T>> | null = null;
  answer: T | null = null;

  /** For the state as it stands. A watcher is told of each cell, as it would have been by working the answer out. */
  find(state: State): T | null {
    let branch: Branch<T> | undefined = this;
    while (branch !== undefined && branch.cell !== null) {
      state.watcher?.reading(branch.cell, branch.upTo);
      branch = branch.onwardFrom(branch.cell.stored);
    }
    return branch === undefined ? null : branch.answer;
  }

  /** Answers with how many branches that added. */
  insert(consulted: readonly Consulted[], answer: T): number {
    let branch: Branch<T> = this;
    let added = 0;
    for (const { cell, upTo, held } of consulted) {
      branch.cell = cell;
      branch.upTo = upTo;
      let next = branch.onwardFrom(held);
      if (next === undefined) {
        next = new Branch();
        added++;
        if (typeof held === "number") branch.byCount[Math.min(held, upTo)] = next;
        else branch.byKey = (branch.byKey ?? new Map()).set(keyOf(held), next);
      }
      branch = next;
    }
    branch.answer = answer;
    return added;
  }

  private onwardFrom(value: unknown): Branch<T> | undefined {
    return typeof value === "number" ? this.byCount[Math.min(value, this.upTo)] : this.byKey?.get(keyOf(value));
  }
}

/** For one memo. Past this it starts again, which bounds its memory. */
const MOST_BRANCHES = 20_000;

/** Remembers the answers of some work by the cells that the work turned out to consult. */
export class Memo<T> implements Remembered<T> {
  private root = new Branch<T>();
  private branches = 0;
  /** The answer, if it consulted nothing. */
  private only: T | null = null;

  constructor(
    private readonly state: State,
    private readonly work: (recorder: Recorder) => T,
    private readonly shared: Shared<T> = {},
    /** Whether an answer that consulted nothing would suit twins too. */
    private readonly suitsTwins: (answer: T) => boolean = () => true,
  ) {}

  get(): T {
    return this.only !== null ? this.only : (this.root.find(this.state) ?? this.learn());
  }

  private learn(): T {
    if (this.shared.answer !== undefined) {
      this.only = this.shared.answer;
      return this.shared.answer;
    }
    return record(this.state, (recorder) => {
      const answer = this.work(recorder);
      if (recorder.listRead) return answer;
      if (this.branches > MOST_BRANCHES) [this.root, this.branches] = [new Branch(), 0];
      this.branches += this.root.insert(recorder.consulted, answer);
      if (recorder.consulted.length === 0) this.only = answer;
      if (recorder.consulted.length === 0 && this.suitsTwins(answer)) this.shared.answer = answer;
      return answer;
    });
  }
}
