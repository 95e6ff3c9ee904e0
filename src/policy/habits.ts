// Most declarations are one of three attacks, whoever wrote the policy. A member who is bound to come to one of them
// makes it by habit: from columns of numbers, without going through its plays, which would declare the same.
import { board, enemyOf, firstMember, type MemberId, NOBODY, placeOf, sideOf } from "../rules/challenge/board.js";
import { aim, announce, DOING, declareAttack, firstBlowOf, lastBlowOf } from "../rules/challenge/declarations.js";
import { type Strike, weaponOf } from "../rules/challenge/strikes.js";
import type { Dice } from "../rules/dice.js";
import { stirring } from "./briefing.js";
import { entryFor, habitLists, listLength, makeRoom, NO_ENTRY } from "./habit-lists.js";
import { anyAttack, anyTarget } from "./luck.js";
import { decide } from "./play.js";
import { placeOfEasiestOpen } from "./ranking.js";
import type { Seat } from "./seat.js";

/** As bits: the occasions on which a member may be unable to follow its habit. The briefing's `stirring` is another. */
export const OCCASION = {
  /** Planners have settled on their actions, and only announce them. */
  planned: 1,
  /** Each declaration must be put down to its rule, in its seat's `followed`. */
  onRecord: 2,
  /** Part of every occasion. */
  always: 4,
  /** Somebody has declared a treatment. */
  treating: DOING.treating,
} as const;
const { always: ALWAYS, treating: TREATING } = OCCASION;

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
    if (holder !== this) this.takeColumns();
    const { line, wear, headCount, anyoneIs } = board;
    const { occasions, entries, timesFollowed } = columns;
    const { dice } = this;
    const lists = habitLists;
    let now = occasion | ALWAYS | (anyoneIs[0] & TREATING);
    for (let i = 0, end = size | 0; i < end; i++) {
      const me = line[i];
      let entry = entries[placeInEntries(me, wear[me])];
      if (entry === NO_ENTRY || (occasions[me] & now) !== 0) {
        entry = this.consult(me, now) | 0;
        now |= anyoneIs[0] & TREATING;
        if (entry === NO_ENTRY) continue;
      }
      timesFollowed[me]++;
      declareAttack(me);
      // The attack is written out here because, as a function of its own, V8 would not inline its helpers.
      const heading = lists[entry];
      const enemy = enemyOf(sideOf(me));
      const enemies = headCount[enemy];
      const last = lastBlowOf(me);
      const firstList = (entry + 1) | 0;
      let list = firstList;
      if (heading > 1) list = (list + Math.imul(anyAttack(dice, me, heading), listLength(enemies))) | 0;
      for (let blow = firstBlowOf(me); ; blow = (blow + 1) | 0) {
        let strike: Strike;
        if (heading > 0) strike = lists[(list + placeOf(anyTarget(dice, blow, enemy))) | 0];
        else {
          strike = lists[placeOfEasiestOpen(lists, list, enemies, heading)];
          if (strike === NOBODY) strike = easiestDespiteOverkill(list, enemies) | 0;
        }
        aim(blow, strike);
        if (blow === last) break;
        // The easiest target settles the attack, with which any further targets are chosen.
        if (heading <= 0) list = (firstList + Math.imul(weaponOf(strike) + 1, listLength(enemies))) | 0;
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

function easiestDespiteOverkill(list: number, enemies: number): Strike {
  return habitLists[placeOfEasiestOpen(habitLists, list, enemies, 0)];
}

function occasionsOf({ side, plans, firstPlay, habitualPlay }: Seat): number {
  let occasions = OCCASION.onRecord | (plans ? OCCASION.planned : 0);
  for (let play = firstPlay; habitualPlay !== null && play !== habitualPlay; play = play.next) {
    if (play.onlySpoilsTreatments) occasions |= TREATING;
    else occasions |= play.isAlwaysOpen ? ALWAYS : stirring(side);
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
