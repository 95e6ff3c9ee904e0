// Outlooks copied into one array of numbers for each thread, where a habit reaches them as quickly as the board.
import { NOBODY, PLACES } from "../rules/challenge/board.js";
import { type Strike, targetOf } from "../rules/challenge/strikes.js";
import type { Outlook } from "./outlook.js";
import { isOpen, type Ranking } from "./ranking.js";
import type { Habit } from "./script.js";

/**
 * An entry is a heading and then lists of strikes, all of one length.
 *
 * - For a random attack the heading is the number of attacks, and each has a list: its `against`.
 * - Otherwise the heading is the `overkill` of `isOpen`, 0 or -1. The best attack has a list, and then each attack on
 *   the sheet: a bookmark, and its `easiestFirst`.
 */
export const habitLists = new Int32Array(2 ** 20);
export const NO_ENTRY = 0;
/** Keeps bookmarks small integers. */
const LAST_SEARCH = 2 ** 29;

const listLength = (enemies: number): number => (enemies + 2) | 0;
export const listIn = (entry: number, nth: number, enemies: number): number =>
  (entry + 1 + Math.imul(nth, listLength(enemies))) | 0;

let entries = new WeakMap<Outlook, number>();
let used = 1;
let search = 0;

/** A bookmark is a search plus a place, so beginning another search takes every bookmark back to the top. */
export function beginSearch(): number {
  const next = (search + PLACES) | 0;
  search = next;
  return next;
}

export const isOutOfSearches = (): boolean => search > LAST_SEARCH;

/** May forget every entry. */
export function makeRoom(): void {
  if (!isOutOfSearches() && used < habitLists.length / 2) return;
  entries = new WeakMap();
  used = 1;
  search = 0;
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
    if (ranking) habitLists.set(habit === "random" ? ranking.against : [0, ...ranking.easiestFirst], used);
    used += length;
  }
  return entry;
}

/** Whoever is not open stays so all through one search, so the next of a group goes on from the bookmark. */
export function easiestOpen(list: number, overkill: number, search: number): Strike {
  const lists = habitLists;
  const marked = (lists[list] - search) | 0;
  let at = marked & ~(marked >> 31);
  let strike: Strike;
  for (; ; at = (at + 1) | 0) {
    strike = lists[(list + 1 + at) | 0];
    if (isOpen(targetOf(strike), overkill)) break;
  }
  lists[list] = search + at;
  return strike === NOBODY ? easiestPresent(list) | 0 : strike;
}

function easiestPresent(list: number): Strike {
  let at = list + 1;
  while (!isOpen(targetOf(habitLists[at]), 0)) at++;
  return habitLists[at];
}
