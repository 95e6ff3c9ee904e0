// The paths of some steps, laid out so that a trial's own draws lead straight to the one that it takes.
import type { Counter } from "../../../rules/state.js";
import { cutoffsOf, DRAW_RANGE, type Weighted } from "../../draw-table.js";
import { Unsolvable } from "../../exact/budget.js";
import { offsetOf } from "../../trial-dice.js";
import type { Path } from "../steps.js";

const MOST_WAYS = 8192;

/** A draw above `cutoff` adds `stride` to the way. A draw with several cutoffs has several comparisons. */
interface Comparison {
  offset: number;
  cutoff: number;
  stride: number;
}

const BLANK: Comparison = { offset: 0, cutoff: 0, stride: 0 };

/** Two comparisons laid flat, which halves the steps of a walk. */
export class Pair {
  readonly offset: number;
  readonly cutoff: number;
  readonly stride: number;
  readonly secondOffset: number;
  readonly secondCutoff: number;
  readonly secondStride: number;

  constructor(
    [first, second = BLANK]: Comparison[],
    readonly next: Pair | null,
  ) {
    this.offset = first.offset;
    this.cutoff = first.cutoff;
    this.stride = first.stride;
    this.secondOffset = second.offset;
    this.secondCutoff = second.cutoff;
    this.secondStride = second.stride;
  }
}

/** Up to six comparisons of one draw, for a roll that can go many ways. It spares making the draw again for each. */
export class Ladder {
  static readonly RUNGS = 6;
  readonly offset: number;
  readonly stride: number;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;

  constructor(
    rungs: Comparison[],
    readonly next: Ladder | null,
  ) {
    const cutoffOf = (rung: number): number => rungs[rung]?.cutoff ?? DRAW_RANGE - 1;
    this.offset = rungs[0].offset;
    this.stride = rungs[0].stride;
    this.a = cutoffOf(0);
    this.b = cutoffOf(1);
    this.c = cutoffOf(2);
    this.d = cutoffOf(3);
    this.e = cutoffOf(4);
    this.f = cutoffOf(5);
  }
}

/** A counter that some way adds to. */
export class Write {
  constructor(
    readonly counter: Counter,
    readonly next: Write | null,
  ) {}
}

// The places in a way's row.
const TIMES = 0;
/** Has a bit for each counter that the way changes. */
export const CHANGES = 1;
export const SUCCESSES = 2;
/** The amounts of the writes follow. */
export const FAILURES = 3;

/** A draw that some path consults, cut into the stretches of rows that no path tells apart. */
interface Roll {
  slot: number;
  of: Weighted;
  /** The first row of each. */
  stretches: number[];
}

export class StepTable {
  readonly pairs: Pair | null = null;
  readonly ladders: Ladder | null = null;
  /** Those that last for the trial. */
  readonly counters: Counter[];
  readonly writes: Write | null;
  readonly ways: number = 1;
  /** A row of `width` for each way. Statistics are worked out afterwards, from how many times each was taken. */
  readonly rows: Int32Array;
  readonly width: number;
  readonly paths: Omit<Path, "draws" | "chance">[] = [];

  constructor(paths: readonly Path[], tallies: readonly [Counter, Counter], bitOf: (counter: Counter) => number) {
    const rolls = rollsIn(paths);
    const comparisons: Comparison[] = [];
    for (const { slot, of, stretches } of rolls) {
      const all = cutoffsOf(of);
      const own = stretches
        .slice(1)
        .map((row) => ({ offset: offsetOf(slot), cutoff: all[row - 1] - 1, stride: this.ways }));
      while (own.length > 2) this.ladders = new Ladder(own.splice(0, Ladder.RUNGS), this.ladders);
      comparisons.push(...own);
      this.ways *= stretches.length;
      if (this.ways > MOST_WAYS) throw new Unsolvable("a step can go too many ways");
    }
    while (comparisons.length > 0) this.pairs = new Pair(comparisons.splice(0, 2), this.pairs);

    const added = paths.flatMap(({ additions }) => additions.map(({ counter }) => counter));
    this.counters = [...new Set(added)].filter(({ lasts }) => lasts === "trial");
    const others = this.counters.filter((counter) => !tallies.includes(counter));
    const columns = [...tallies, ...others];
    this.writes = others.reduceRight<Write | null>((next, counter) => new Write(counter, next), null);
    this.width = SUCCESSES + columns.length;
    this.rows = new Int32Array(this.ways * this.width);
    for (const path of paths) {
      const { additions, wounds } = path;
      for (const way of waysOf(path, rolls)) {
        this.paths[way] = { additions, wounds };
        for (const { counter, amount } of additions) {
          if (counter.lasts !== "trial") continue;
          this.rows[way * this.width + SUCCESSES + columns.indexOf(counter)] = amount;
          this.rows[way * this.width + CHANGES] |= bitOf(counter);
        }
      }
    }
  }

  /** Adds to the statistics all that has happened here since the last time. */
  settleUp(): void {
    for (let way = 0; way < this.ways; way++) {
      const times = this.rows[way * this.width + TIMES];
      if (times === 0) continue;
      for (const { counter, amount } of this.paths[way].additions) {
        if (counter.lasts === "run") counter.stored += amount * times;
      }
      this.rows[way * this.width + TIMES] = 0;
    }
  }
}

function rollsIn(paths: readonly Path[]): Roll[] {
  const rolls: (Omit<Roll, "stretches"> & { starts: Set<number> })[] = [];
  for (const { slot, of, rows } of paths.flatMap(({ draws }) => draws)) {
    let roll = rolls.find((known) => known.slot === slot && known.of === of);
    if (!roll) {
      roll = { slot, of, starts: new Set([0]) };
      rolls.push(roll);
    }
    for (const [at, row] of rows.entries()) {
      if (rows[at - 1] !== row - 1) roll.starts.add(row);
      if (rows[at + 1] !== row + 1 && row + 1 < of.chances.length) roll.starts.add(row + 1);
    }
  }
  return rolls.map(({ slot, of, starts }) => ({ slot, of, stretches: [...starts].sort((a, b) => a - b) }));
}

/** A path takes several ways where it never asks about some of the rolls. */
function waysOf({ draws }: Path, rolls: readonly Roll[]): number[] {
  let ways = [0];
  let stride = 1;
  for (const { slot, of, stretches } of rolls) {
    const rows = draws.find((draw) => draw.slot === slot && draw.of === of)?.rows;
    const further: number[] = [];
    for (const [stretch, row] of stretches.entries()) {
      if (rows === undefined || rows.includes(row)) for (const way of ways) further.push(way + stretch * stride);
    }
    ways = further;
    stride *= stretches.length;
  }
  return ways;
}
