/*
 * The state of the challenge in play, as columns of whole numbers.
 *
 * A thread plays one trial at a time, so it has one board, which `Challenge.begin` lays out afresh. That is the rules'
 * one concession to speed: V8 compiles a constant array's address into the code, where an array that belongs to an
 * instance is fetched and checked at every use. V8 sees the constant only if it was fetched outside any loop, so a
 * function with a hot loop takes its columns from the board first.
 */

import { MAX_DIE_WAYS } from "../die.js";

/** A place in SIDES. */
export type SideId = number;
/** A side's members are numbered from `side * 1024`, in file order. */
export type MemberId = number;
/** A side's wounds are numbered from `side * 2 ** 17`, oldest first. */
export type WoundId = number;

export const PARTY: SideId = 0;
export const OPPONENTS: SideId = 1;

/** More than a side has. */
export const PLACES = 1024;

export const enemyOf = (side: SideId): SideId => side ^ 1;
export const sideOf = (member: MemberId): SideId => member >> 10;
export const placeOf = (member: MemberId): number => member & 1023;
export const firstMember = (side: SideId): MemberId => side << 10;
export const firstWound = (side: SideId): WoundId => side << 17;

/** An id that no member has. It is always present and never hurt, so it can end a search. */
export const NOBODY: MemberId = 2047;
/** More wounds than any challenge can make. */
export const NEVER = 2 ** 29;

// Longer than it needs to be: V8 keeps a tiny typed array on its heap, where it is slower to reach.
const bySide = (): Int32Array => new Int32Array(32);
const byMember = (width = 1): Int32Array => new Int32Array(firstMember(2) * width);
const byOdds = (): Int32Array => new Int32Array(2 ** 16);
const byWound = (): Int32Array => new Int32Array(firstWound(2));

export const board = {
  // From the sheets.
  headCount: bySide(),
  /** The wounds that beat the side. */
  count: bySide(),
  removeAfter: byMember(),
  /** The most wounds that can be made on the member. */
  woundLimit: byMember(),
  joins: byMember(),
  insight: byMember(),
  declaresEarly: byMember(),
  /** How many targets its attacks name. */
  targets: byMember(),
  /** Two for each member: its score for treating physical wounds, then mental ones. */
  treatment: byMember(2),
  /** The die's `totals`. */
  totals: new Int32Array(MAX_DIE_WAYS),

  // By the odds of a strike, laid out in strikes.ts.
  cutoffs: byOdds(),
  woundTypes: byOdds(),
  woundBases: byOdds(),
  waysPerDraw: new Float64Array(2 ** 16),

  // This trial.
  /** The wounds on the side's members, those who left included. */
  damage: bySide(),
  wounds: byMember(),
  withdrawn: byMember(),
  /** Failed activations and limited uses so far, in all. While it is 0, the member's odds are as on its sheet. */
  wear: byMember(),

  // This round.
  /** From the side's first id on, `presentCount` ids. */
  present: byMember(),
  presentCount: bySide(),
  /** Above 0 if anyone present can be removed by wounds. */
  anyRemovable: bySide(),
  /** The member's `removeAfter` while it is present, and 0 while it is not. */
  standsUntil: byMember(),
  /** Those last lined up to declare, in order. */
  line: byMember(),
  /** Sixteen for each member, laid out in declarations.ts. */
  declared: byMember(16),
  /** By place in `declared`: the next blow of those present on the side, in file order. After the last comes 0. */
  nextBlow: byMember(16),
  /** Every kind of action that has been declared, attacks aside. */
  anyoneIs: bySide(),

  // What has been announced so far this round.
  /** Goes up whenever the announcements are forgotten. */
  hearing: bySide(),
  /** From the side's first id on, `treatments` ids, in the order in which they spoke. */
  treaters: byMember(),
  treatments: bySide(),
  /** Beside each of the `treaters`, its wound. */
  underTreatment: byMember(),
  woundTreaters: byWound(),
  timesTargeted: byMember(),
  helpers: byMember(),
  announced: byMember(),

  // Wounds, laid out in wounds.ts.
  woundStrike: byWound(),
  woundDraw: byWound(),

  // Running totals, for whoever keeps the figures.
  dealt: byMember(),
  /** Add the member's `wounds` to this, to have all that it has taken. */
  takenBesides: byMember(),
  treated: byMember(),
} as const;

board.standsUntil[NOBODY] = NEVER;
