import type { Member } from "../../rules/member.js";

export function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** The first member of each group, who stands for the rest. */
export const groupsOf = (members: readonly Member[]): Member[] => firstOfEach(members, ({ group }) => group);
