// Most wounds are never looked at. So a wound is only jotted down, as the strike and the draw that made it, and its type
// and total are worked out from those when somebody asks.
import { DRAW_RANGE } from "../dice.js";
import { DAMAGE_TYPES, type Wound } from "../member.js";
import { board, firstWound, type MemberId, type SideId, sideOf, type WoundId } from "./board.js";
import { enterEarlierStrike, targetOf, woundTotal, woundTypeOf } from "./strikes.js";

const { damage, wounds, takenBesides, woundStrike, woundDraw } = board;

/** Well within the room that the board has for a side. */
const MOST_EARLIER = 100_000;
/** Stands above the bits of a wound's draw. A round's treated wounds are then discarded, but the aftermath's stay. */
const TREATED = DRAW_RANGE;
const DRAW = DRAW_RANGE - 1;

export const patientOf = (wound: WoundId): MemberId => targetOf(woundStrike[wound]);
/** Its place in DAMAGE_TYPES. */
export const typeOf = (wound: WoundId): number => woundTypeOf(woundStrike[wound]);
export const totalOf = (wound: WoundId): number => woundTotal(woundStrike[wound], woundDraw[wound] & DRAW);
export const isTreated = (wound: WoundId): boolean => woundDraw[wound] >= TREATED;
/** Since the totals were last collected. */
export const woundsTakenBy = (member: MemberId): number => takenBesides[member] + wounds[member];
/** One past the side's newest wound. */
export const endOfWounds = (side: SideId): WoundId => firstWound(side) + damage[side];

/** Whichever of the two is for this type of wound, found without a branch. */
export const forType = (type: number, physical: number, mental: number): number =>
  (physical + Math.imul(mental - physical, type)) | 0;

export function describeWound(wound: WoundId): Wound {
  return { type: DAMAGE_TYPES[typeOf(wound)], result: totalOf(wound) };
}

/** Before any attack has been made. */
export function addEarlierWound(patient: MemberId, wound: Wound): void {
  const side = sideOf(patient);
  if (damage[side] === MOST_EARLIER)
    throw new RangeError(`A side carries over ${MOST_EARLIER} wounds into a challenge`);
  woundStrike[endOfWounds(side)] = enterEarlierStrike(wound, patient);
  woundDraw[endOfWounds(side)] = 0;
  damage[side]++;
  wounds[patient]++;
  takenBesides[patient]--;
}

/** `isDone` is 1 or 0, so that a caller need not branch on a die. */
export function markTreated(wound: WoundId, isDone: number): void {
  woundDraw[wound] |= Math.imul(TREATED, isDone);
}

/** A treated wound takes its success or failure with it. */
export function discardTreatedWounds(side: SideId): void {
  const { woundStrike, woundDraw } = board;
  const end = endOfWounds(side);
  let kept = firstWound(side);
  for (let wound = kept; wound < end; wound++) {
    const stays = +!isTreated(wound);
    woundStrike[kept] = woundStrike[wound];
    woundDraw[kept] = woundDraw[wound];
    kept = (kept + stays) | 0;
  }
  damage[side] = kept - firstWound(side);
}
