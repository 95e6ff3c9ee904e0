/** What trials leave behind: named lists of whole numbers, which merge in any order and survive JSON. */
export interface Figures {
  /** Added when merged. An entry past the end of a list is 0. An exact solution holds chances here instead. */
  counts: Record<string, number[]>;
  /** For some of those lists, the first trial to be counted in each entry. The lowest is kept when merged. */
  firsts: Record<string, (number | null)[]>;
}

export interface Tally extends Figures {
  trials: number;
}

export function emptyTally(): Tally {
  return { trials: 0, counts: {}, firsts: {} };
}

function mergeLists<Entry>(
  a: Record<string, Entry[]>,
  b: Record<string, Entry[]>,
  merge: (a: Entry | undefined, b: Entry | undefined) => Entry,
): Record<string, Entry[]> {
  const merged = { ...a };
  for (const [name, theirs] of Object.entries(b)) {
    const ours = a[name] ?? [];
    merged[name] = (ours.length > theirs.length ? ours : theirs).map((_, index) => merge(ours[index], theirs[index]));
  }
  return merged;
}

export function mergeTallies(a: Tally, b: Tally): Tally {
  return {
    trials: a.trials + b.trials,
    counts: mergeLists(a.counts, b.counts, (x = 0, y = 0) => x + y),
    firsts: mergeLists(a.firsts, b.firsts, (x = null, y = null) => (x === null || (y !== null && y < x) ? y : x)),
  };
}

export function withoutTrailingZeros(list: readonly number[]): number[] {
  return list.slice(0, list.findLastIndex((count) => count !== 0) + 1);
}

/** Hands over what a list of counters holds, and starts it again from zero. */
export function drain(counters: Float64Array): number[] {
  // Several times faster than Array.from, which goes through an iterator.
  const counts: number[] = [];
  for (let i = 0; i < counters.length; i++) counts.push(counters[i]);
  counters.fill(0);
  return counts;
}

/** Counts by some small whole number, and grows to fit. */
export class Counts {
  private counts = new Float64Array(64);

  add(index: number, weight: number): void {
    if (index >= this.counts.length) this.growTo(2 * index);
    this.counts[index] += weight;
  }

  drain(): number[] {
    return withoutTrailingZeros(drain(this.counts));
  }

  private growTo(length: number): void {
    const larger = new Float64Array(length);
    larger.set(this.counts);
    this.counts = larger;
  }
}

/** Counts trials by some small whole number, and keeps the first of each. It grows with the largest number seen, never with the trials. */
export class Histogram {
  private readonly counts: number[] = [];
  private readonly firsts: (number | null)[] = [];

  add(index: number, trial: number, weight: number): void {
    const { counts } = this;
    if (index < counts.length && counts[index] !== 0) counts[index] += weight;
    else this.addFirst(index, trial, weight);
  }

  drainInto({ counts, firsts }: Figures, name: string): void {
    counts[name] = withoutTrailingZeros(this.counts);
    firsts[name] = this.firsts.slice(0, counts[name].length);
    this.counts.fill(0);
    this.firsts.fill(null);
  }

  private addFirst(index: number, trial: number, weight: number): void {
    const { counts, firsts } = this;
    while (counts.length <= index) {
      counts.push(0);
      firsts.push(null);
    }
    counts[index] = weight;
    firsts[index] = weight === 0 ? null : trial;
  }
}
