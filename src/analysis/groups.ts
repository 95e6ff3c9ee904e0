import type { Member } from "../rules/member.js";

/** In order of first appearance. */
export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  return [...Map.groupBy(items, keyOf).values()];
}

export function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return groupedBy(items, keyOf).map(([first]) => first);
}

/** The first member of each group, who stands for the rest. */
export const groupsOf = (members: readonly Member[]): Member[] => firstOfEach(members, ({ group }) => group);
