// Outlooks copied into one array of numbers for each thread, where a habit reaches them as quickly as the board.
import type { Outlook } from "./outlook.js";
import { BOOKMARKS, type Ranking } from "./ranking.js";
import type { Habit } from "./script.js";

/**
 * An entry is a heading and then lists of strikes, all of one length.
 *
 * - For a random attack the heading is the number of attacks, and each has a list: its `against`.
 * - Otherwise the heading is the `overkill` of `isOpen`, 0 or -1. The best attack has a list, and then each attack on
 *   the sheet: its `easiestFirst`.
 */
export const habitLists = new Int32Array(2 ** 20);
export const NO_ENTRY = 0;

export const listLength = (enemies: number): number => (enemies + BOOKMARKS + 1) | 0;

let entries = new WeakMap<Outlook, number>();
let used = 1;

/** May forget every entry. */
export function makeRoom(): void {
  if (used < habitLists.length / 2) return;
  entries = new WeakMap();
  used = 1;
}

/** NO_ENTRY if there is no room, or no attack left to use. */
export function entryFor(outlook: Outlook, habit: Habit): number {
  const { best, usable, byWeapon } = outlook;
  if (best === null) return NO_ENTRY;
  const known = entries.get(outlook);
  if (known !== undefined) return known;
  const rankings: (Ranking | null)[] = habit === "random" ? usable : [best, ...byWeapon];
  const length = listLength(best.against.length);
  const entry = used + 1 + rankings.length * length > habitLists.length ? NO_ENTRY : used;
  entries.set(outlook, entry);
  if (entry === NO_ENTRY) return entry;
  habitLists[used++] = { random: usable.length, easiest: 0, "no-overkill": -1 }[habit];
  for (const ranking of rankings) {
    if (ranking) habitLists.set(habit === "random" ? ranking.against : ranking.easiestFirst, used);
    used += length;
  }
  return entry;
}
