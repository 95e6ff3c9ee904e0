// Most declarations are one of three attacks, whoever wrote the policy. A member who is bound to come to one of them
// makes it by habit: from columns of numbers, without going through its plays, which would declare the same.
import { board, enemyOf, firstMember, type MemberId, placeOf, sideOf } from "../rules/challenge/board.js";
import { aim, announce, declareAttack, firstBlowOf, lastBlowOf, rowOf } from "../rules/challenge/declarations.js";
import { weaponOf } from "../rules/challenge/strikes.js";
import type { Dice } from "../rules/dice.js";
import {
  beginSearch,
  easiestOpen,
  entryFor,
  habitLists,
  isOutOfSearches,
  listIn,
  makeRoom,
  NO_ENTRY,
} from "./habit-lists.js";
import { decide } from "./play.js";
import { CHOICE, FIRST_CHOICE_SLOT, type Seat } from "./seat.js";

/** As bits: the occasions on which a member may be unable to follow its habit. */
export const OCCASION = {
  /** A play is open that is not always so. */
  stirred: 1,
  /** Planners have settled on their actions, and only announce them. */
  planned: 2,
  /** Each declaration must be put down to its rule, in its seat's `followed`. */
  onRecord: 4,
} as const;
/** Part of every occasion. */
const ALWAYS = 8;

/** Added to a member's row, and to a blow. */
const ATTACK_SLOT = FIRST_CHOICE_SLOT + CHOICE.attack;
const TARGET_SLOT = FIRST_CHOICE_SLOT + CHOICE.target - 1;
/** A member this worn has its entry looked up every time. */
const WELL_WORN = 7;
const WEAR_BITS = 3;

const columns = {
  /** The occasions that bear on the member. */
  occasions: new Int32Array(firstMember(2)),
  timesFollowed: new Int32Array(firstMember(2)),
  /** By member, then its wear: its entry in `habitLists`, where that is known. */
  entries: new Int32Array(firstMember(2) << WEAR_BITS),
};

const placeInEntries = (me: MemberId, wear: number): number => (me << WEAR_BITS) | Math.min(wear, WELL_WORN);

/** Whose members the columns are about. */
let holder: Habits | null = null;

export class Habits {
  constructor(
    private readonly everyone: Seat[],
    /** By member. */
    private readonly seats: Seat[],
    private readonly dice: Dice,
  ) {}

  /** Has the first `size` in line declare, one after another. */
  hear(size: number, occasion: number): void {
    if (holder !== this || isOutOfSearches()) this.takeColumns();
    const { line, wear, present, presentCount, headCount } = board;
    const { occasions, entries, timesFollowed } = columns;
    const { dice } = this;
    const lists = habitLists;
    const search = beginSearch();
    const now = occasion | ALWAYS;
    for (let i = 0, end = size | 0; i < end; i++) {
      const me = line[i];
      let entry = entries[placeInEntries(me, wear[me])];
      if (entry === NO_ENTRY || (occasions[me] & now) !== 0) {
        entry = this.consult(me, now) | 0;
        if (entry === NO_ENTRY) continue;
      }
      timesFollowed[me]++;
      declareAttack(me);
      // The attack is written out here because, as a function of its own, V8 would not inline its helpers.
      const heading = lists[entry];
      const enemy = enemyOf(sideOf(me));
      const last = lastBlowOf(me);
      let list = (entry + 1) | 0;
      if (heading > 1) list = listIn(entry, dice.pick(ATTACK_SLOT | rowOf(me), heading), headCount[enemy]);
      for (let blow = firstBlowOf(me); ; blow = (blow + 1) | 0) {
        let strike: number;
        if (heading > 0) {
          const enemies = presentCount[enemy];
          const target = present[firstMember(enemy) | (enemies > 1 ? dice.pick((TARGET_SLOT + blow) | 0, enemies) : 0)];
          strike = lists[(list + placeOf(target)) | 0];
        } else strike = easiestOpen(list, heading, search);
        aim(blow, strike);
        if (blow === last) break;
        // The easiest target settles the attack, with which any further targets are chosen.
        if (heading <= 0) list = listIn(entry, weaponOf(strike) + 1, headCount[enemy]);
      }
    }
  }

  /** Credits each habit's play with the times that it was followed. */
  settleUp(): void {
    if (holder !== this) return;
    for (const { me, habitualPlay } of this.everyone) {
      if (habitualPlay !== null) habitualPlay.timesFollowed += columns.timesFollowed[me];
      columns.timesFollowed[me] = 0;
    }
  }

  /** Answers with the member's entry if it comes to its habit. Otherwise it has declared. */
  private consult(me: MemberId, occasion: number): number {
    const seat = this.seats[me];
    if (seat.plans === true && (occasion & OCCASION.planned) !== 0) {
      announce(me);
      return NO_ENTRY;
    }
    const entry = (occasion & OCCASION.onRecord) !== 0 ? NO_ENTRY : entryOf(seat);
    return decide(seat, entry === NO_ENTRY ? null : seat.habitualPlay) === true ? NO_ENTRY : entry;
  }

  private takeColumns(): void {
    holder?.settleUp();
    holder = this;
    makeRoom();
    for (const seat of this.everyone) {
      columns.occasions[seat.me] = occasionsOf(seat);
      for (let wear = 0; wear <= WELL_WORN; wear++) columns.entries[placeInEntries(seat.me, wear)] = NO_ENTRY;
    }
  }
}

function occasionsOf({ plans, firstPlay, habitualPlay }: Seat): number {
  let occasions = OCCASION.onRecord | (plans ? OCCASION.planned : 0);
  for (let play = firstPlay; habitualPlay !== null && play !== habitualPlay; play = play.next) {
    occasions |= play.isAlwaysOpen && !play.onlySpoilsTreatments ? ALWAYS : OCCASION.stirred;
  }
  return occasions;
}

function entryOf(seat: Seat): number {
  const { me } = seat;
  const habit = seat.habitualPlay?.habit ?? null;
  const wear = board.wear[me];
  const known = columns.entries[placeInEntries(me, wear)];
  if (known !== NO_ENTRY || habit === null) return known;
  const entry = entryFor(seat.outlook(), habit);
  const tellsAll = wear === 0 || (wear < WELL_WORN && seat.participant.wearsOneWay);
  if (tellsAll) columns.entries[placeInEntries(me, wear)] = entry;
  return entry;
}
