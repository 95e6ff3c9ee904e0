// Most wounds are never looked at. So an attack only jots down its strike and its draw, and a wound's type and total
// are written out from those when somebody asks.
import { DAMAGE_TYPES, type Wound } from "../member.js";
import { board, firstWound, type MemberId, type SideId, sideOf, type WoundId } from "./board.js";
import { type Strikes, targetOf } from "./strikes.js";

const { damage, wounds, woundStrike, woundDraw, writtenOut, woundType, woundResult, woundTreaters, woundTreated } =
  board;

/** Well within the room that the board has for a side. */
const MOST_EARLIER = 100_000;

export const patientOf = (wound: WoundId): MemberId => targetOf(woundStrike[wound]);
/** One past the side's newest wound. */
export const endOfWounds = (side: SideId): WoundId => firstWound(side) + damage[side];

/** Whichever of the two is for this type of wound, found without a branch. */
export const forType = (type: number, physical: number, mental: number): number =>
  (physical + Math.imul(mental - physical, type)) | 0;

/** Before any attack has been made. */
export function addEarlierWound(patient: MemberId, { type, result }: Wound): void {
  const side = sideOf(patient);
  const wound = endOfWounds(side);
  if (damage[side] === MOST_EARLIER)
    throw new RangeError(`A side carries over ${MOST_EARLIER} wounds into a challenge`);
  woundStrike[wound] = patient;
  write(wound, type === "physical" ? 0 : 1, result);
  writtenOut[side] = ++damage[side];
  wounds[patient]++;
}

/** Call this before reading anything of a side's wounds but their patients. */
export function writeOutWounds(side: SideId, strikes: Strikes): void {
  const end = endOfWounds(side);
  for (let wound = firstWound(side) + writtenOut[side]; wound < end; wound++) {
    const odds = strikes.oddsOf(woundStrike[wound]);
    write(wound, odds.type, odds.woundTotal(woundDraw[wound]));
  }
  writtenOut[side] = damage[side];
}

function write(wound: WoundId, type: number, result: number): void {
  woundType[wound] = type;
  woundResult[wound] = result;
  woundTreaters[wound] = woundTreated[wound] = 0;
}

export function describeWound(wound: WoundId): Wound {
  return { type: DAMAGE_TYPES[woundType[wound]], result: woundResult[wound] };
}

/** A treated wound takes its success or failure with it. */
export function discardTreatedWounds(side: SideId, strikes: Strikes): void {
  writeOutWounds(side, strikes);
  const end = endOfWounds(side);
  let kept = firstWound(side);
  for (let wound = kept; wound < end; wound++) {
    const stays = 1 - woundTreated[wound];
    woundStrike[kept] = woundStrike[wound];
    write(kept, woundType[wound], woundResult[wound]);
    kept += stays;
  }
  writtenOut[side] = damage[side] = kept - firstWound(side);
}
