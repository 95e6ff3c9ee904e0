// The paths of some steps, laid out so that a trial's own draws lead straight to the one that it takes.
import type { Counter } from "../../../rules/state.js";
import { cutoffsOf, DRAW_RANGE, type Weighted } from "../../draw-table.js";
import { Unsolvable } from "../../exact/budget.js";
import type { Path } from "../steps.js";

const MOST_WAYS = 8192;

/** A draw adds `stride` to the way for each of these cutoffs that it is not below. A draw with more cutoffs has several. */
export class Comparison {
  constructor(
    readonly slot: number,
    readonly stride: number,
    readonly first: number,
    readonly second: number,
    readonly next: Comparison | null,
  ) {}
}

/** A draw that some path consults, cut into the stretches of rows that no path tells apart. */
interface Roll {
  slot: number;
  of: Weighted;
  /** The first row of each. */
  stretches: number[];
}

export class StepTable {
  readonly comparisons: Comparison | null = null;
  /** Those that last for the trial, and that some way adds to. */
  readonly counters: Counter[];
  /** By way, then counter. */
  readonly amounts: Int32Array;
  /** How often each way has been taken. Statistics are worked out from this afterwards. */
  readonly times: Int32Array;
  private readonly pathsByWay: Path[] = [];

  constructor(paths: readonly Path[]) {
    const rolls = rollsIn(paths);
    let ways = 1;
    for (const { slot, of, stretches } of rolls) {
      const all = cutoffsOf(of);
      const cutoffs = stretches.slice(1).map((row) => all[row - 1]);
      for (let at = 0; at < cutoffs.length; at += 2) {
        this.comparisons = new Comparison(slot, ways, cutoffs[at], cutoffs[at + 1] ?? DRAW_RANGE, this.comparisons);
      }
      ways *= stretches.length;
      if (ways > MOST_WAYS) throw new Unsolvable("a step can go too many ways");
    }
    const added = paths.flatMap(({ additions }) => additions.map(({ counter }) => counter));
    this.counters = [...new Set(added)].filter(({ lasts }) => lasts === "trial");
    this.amounts = new Int32Array(ways * this.counters.length);
    this.times = new Int32Array(ways);
    for (const path of paths) {
      for (const way of waysOf(path, rolls)) this.enter(way, path);
    }
  }

  /** Adds to the statistics all that has happened here since the last time. */
  settleUp(): void {
    for (let way = 0; way < this.times.length; way++) {
      if (this.times[way] === 0) continue;
      for (const { counter, amount } of this.pathsByWay[way].additions) {
        if (counter.lasts === "run") counter.stored += amount * this.times[way];
      }
      this.times[way] = 0;
    }
  }

  private enter(way: number, path: Path): void {
    const { counters } = this;
    this.pathsByWay[way] = { ...path, draws: [] };
    for (const { counter, amount } of path.additions) {
      if (counter.lasts === "trial") this.amounts[way * counters.length + counters.indexOf(counter)] = amount;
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
