// The parties that are played: every one of a size, or a seeded sample where there are too many.
import seedrandom from "seedrandom";
import { combinations, shuffle } from "simple-statistics";
import { keyOf } from "../../engine/seed.js";
import type { Member } from "../../rules/member.js";
import { plural } from "../../scenario/counting.js";
import { InputError } from "../../scenario/problems.js";
import { headsIn } from "../templates/plan.js";

const USUAL_SIZES = [3, 4, 5];
const LARGEST_PARTY = 12;

export interface Party {
  heroes: Member[];
  /** Each party has dice of its own, so that luck evens out in their mean. */
  seed: string;
}

export interface Parties {
  size: number;
  /** How many could be made. */
  possible: number;
  played: Party[];
}

/** Of the usual sizes, those that the heroes can fill. A size that was asked for is never dropped. */
export function sizesFor(heroes: number, given?: string | number | readonly number[]): number[] {
  if (given === undefined) return [...new Set(USUAL_SIZES.map((size) => Math.min(size, heroes)))];
  const sizes = headsIn("--sizes", given, LARGEST_PARTY);
  if (sizes.every((size) => size <= heroes)) return sizes;
  throw new InputError({
    message: `A party of ${sizes.at(-1)} cannot be made from ${plural(heroes, "hero", "heroes")}`,
    remedy: `Give --sizes numbers up to ${heroes}, or add heroes`,
  });
}

export function possibleParties(heroes: number, size: number): number {
  return size === 0 ? 1 : Math.round((possibleParties(heroes - 1, size - 1) * heroes) / size);
}

export function partiesOf(heroes: Member[], size: number, most: number, seed: string): Parties {
  const possible = possibleParties(heroes.length, size);
  const places = [...heroes.keys()];
  const chosen = possible <= most ? combinations(places, size) : sampleOf(places, size, most, seed);
  return { size, possible, played: seated(chosen, heroes, seed) };
}

/**
 * A few parties that have every hero equally often, which is enough to compare creatures with each other. Heroes stand in
 * a ring by their sheets, so that the order of the file does not matter, and each party is a run of neighbours.
 */
export function panelOf(heroes: Member[], parties: Parties, seed: string): Parties {
  if (parties.played.length <= heroes.length) return parties;
  const sheetOf = ({ skills, name }: Member): string => `${Object.entries(skills).sort()} ${name}`;
  const ring = heroes.toSorted((a, b) => (sheetOf(a) < sheetOf(b) ? -1 : 1));
  const runs = ring.map((_, first) => Array.from({ length: parties.size }, (_, n) => (first + n) % ring.length));
  return { ...parties, played: seated(runs, ring, seed) };
}

function seated(parties: number[][], heroes: Member[], seed: string): Party[] {
  return parties.map((places, index) => ({
    heroes: places.map((place) => heroes[place]),
    seed: index === 0 ? seed : `${seed}-${index + 1}`,
  }));
}

/** Different parties. Each takes those who have played least, so that every hero is in about as many. */
function sampleOf(heroes: number[], size: number, wanted: number, seed: string): number[][] {
  const random = seedrandom(`${keyOf(seed)} ${size}`);
  const turns = heroes.map(() => 0);
  const parties = new Map<string, number[]>();
  for (let wasRepeat = false; parties.size < wanted;) {
    const queue = shuffle(heroes, random);
    // Those who have played least may have played together already, so after a repeat anyone will do.
    if (!wasRepeat) queue.sort((a, b) => turns[a] - turns[b]);
    const party = queue.slice(0, size).sort((a, b) => a - b);
    wasRepeat = parties.has(party.join());
    if (wasRepeat) continue;
    parties.set(party.join(), party);
    for (const hero of party) turns[hero]++;
  }
  return [...parties.values()];
}
