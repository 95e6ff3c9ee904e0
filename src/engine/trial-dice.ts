import { type Dice, KnownThrow, type Throw } from "../rules/dice.js";
import type { Die } from "../rules/die.js";
import { DRAW_RANGE, DrawTable } from "./draw-table.js";

/** A seed, as 64 well-mixed bits. */
export type Key = readonly [number, number];

const { imul } = Math;

// The golden ratio's Weyl step, and the multipliers of Chris Wellons's hash-prospector for the lowbias32 mixer.
const STEP = 0x9e3779b9 | 0;
const FIRST = 0x21f0aaad;
const SECOND = 0x735a2d97;

function stir(bits: number, salt: number): number {
  const half = (imul(bits ^ (bits >>> 16), FIRST) + salt) | 0;
  return imul(half ^ (half >>> 15), SECOND);
}

function mix(bits: number, salt: number): number {
  const whole = stir(bits, salt);
  return whole ^ (whole >>> 15);
}

/** Each round starts from a hash of its own. A fixed step from one round to the next would show through in the dice. */
export function originOfRound(origin: number, salt: number, round: number): number {
  return mix((origin + imul(round, STEP)) | 0, salt);
}

/** For a slot that is drawn on often, this can be worked out beforehand. */
export function offsetOf(slot: number): number {
  return imul(slot, STEP);
}

/** The mixer's last step would change only the lowest bits, which next to never decide a roll. */
export function drawAt(roundOrigin: number, salt: number, offset: number): number {
  return stir((roundOrigin + offset) | 0, salt) >>> 2;
}

/** A die made ready for drawing. */
class Faces {
  readonly table: DrawTable;
  readonly throws: Throw[];

  constructor(readonly die: Die) {
    this.table = new DrawTable(die);
    this.throws = die.totals.map((total) => new KnownThrow(total));
  }
}

/**
 * Counter-based dice in the manner of SplitMix: a draw is a hash of (seed, trial, scene, round, slot) and of nothing
 * else. So any split of the trials gives the same tallies, and any trial can be replayed.
 */
export class TrialDice implements Dice {
  private readonly keyLow: number;
  private readonly keyHigh: number;
  private trialHigh = 0;
  // A scene's 64 bits: where its rounds start from, and the salt of its hash.
  origin = 0;
  salt = 0;
  private roundOrigin = 0;
  private readonly faces = new WeakMap<Die, Faces>();
  private lastFaces: Faces | null = null;

  constructor(key: Key) {
    [this.keyLow, this.keyHigh] = key;
  }

  beginTrial(trial: number): void {
    this.salt = mix(imul(trial | 0, STEP), this.keyLow);
    this.trialHigh = (trial / 2 ** 32) | 0;
    this.beginScene(0);
  }

  /** Each step of an adventure has luck of its own. */
  beginScene(scene: number): void {
    this.origin = mix((this.salt + imul(this.trialHigh * 503 + scene, STEP)) | 0, this.keyHigh);
  }

  turnTo(round: number): void {
    this.roundOrigin = originOfRound(this.origin, this.salt, round);
  }

  draw(slot: number): number {
    return drawAt(this.roundOrigin, this.salt, offsetOf(slot));
  }

  roll(die: Die, slot: number): Throw {
    const faces = this.lastFaces?.die === die ? this.lastFaces : this.facesOf(die);
    return faces.throws[faces.table.rowOf(this.draw(slot))];
  }

  happens(chance: number, slot: number): boolean {
    return this.draw(slot) < chance * DRAW_RANGE;
  }

  pick(choices: number, slot: number): number {
    return (this.fraction(slot) * choices) | 0;
  }

  fraction(slot: number): number {
    return this.draw(slot) / DRAW_RANGE;
  }

  private facesOf(die: Die): Faces {
    this.lastFaces = this.faces.get(die) ?? new Faces(die);
    this.faces.set(die, this.lastFaces);
    return this.lastFaces;
  }
}
