import type { Member } from "../rules/member.js";

/** In order of first appearance. */
export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return groupedBy(items, keyOf).map(([first]) => first);
}

/** The first member of each group, who stands for the rest. */
export const groupsOf = (members: readonly Member[]): Member[] => firstOfEach(members, ({ group }) => group);
