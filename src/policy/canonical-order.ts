// Orders things by what they are, and then by what they point to and what points to them, never by where they came in.

export type SortKey = readonly (number | string)[];

export interface Link {
  from: number;
  to: number;
  label: string;
}

export function compareKeys(a: SortKey, b: SortKey): number {
  const at = a.findIndex((part, index) => part !== b[index]);
  if (at < 0 || at >= b.length) return a.length - b.length;
  return a[at] < b[at] ? -1 : 1;
}

/** For each key, how many others come before it. Equal keys get equal ranks. */
function ranksOf(keys: readonly SortKey[]): number[] {
  const sorted = [...keys.keys()].sort((a, b) => compareKeys(keys[a], keys[b]));
  const ranks: number[] = [];
  for (const [place, node] of sorted.entries()) {
    const isTied = place > 0 && compareKeys(keys[sorted[place - 1]], keys[node]) === 0;
    ranks[node] = isTied ? ranks[sorted[place - 1]] : place;
  }
  return ranks;
}

/** Parts tied nodes by the ranks of those that they are linked with, until that parts no more. */
function refine(start: number[], links: readonly Link[]): number[] {
  for (let ranks = start; ;) {
    const around = ranks.map((): string[] => []);
    for (const { from, to, label } of links) {
      around[from].push(`to ${label} ${ranks[to]}`);
      around[to].push(`from ${label} ${ranks[from]}`);
    }
    const finer = ranksOf(ranks.map((rank, node) => [rank, ...around[node].sort()]));
    if (new Set(finer).size === new Set(ranks).size) return finer;
    ranks = finer;
  }
}

/** The nodes' numbers, in order. */
export function orderOfNodes(keys: readonly SortKey[], links: readonly Link[]): number[] {
  let ranks = refine(ranksOf(keys), links);
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  for (;;) {
    // Linked nodes that are still tied mirror each other. Either can go first, so long as its partners follow suit.
    const ties = Map.groupBy(linked, (node) => ranks[node]);
    const lowest = Math.min(...[...ties].filter(([, nodes]) => nodes.length > 1).map(([rank]) => rank));
    const first = ties.get(lowest)?.[0];
    if (first === undefined) return [...keys.keys()].sort((a, b) => ranks[a] - ranks[b]);
    ranks = refine(ranksOf(ranks.map((rank, node) => [rank, node === first ? 0 : 1])), links);
  }
}
