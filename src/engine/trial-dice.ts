import { type Dice, wayOf } from "../rules/dice.js";

/** A seed, as 64 well-mixed bits. */
export type Key = readonly [number, number];

const { imul } = Math;

// The golden ratio's Weyl step, and the multipliers of Chris Wellons's hash-prospector for the lowbias32 mixer.
const STEP = 0x9e3779b9;
const FIRST = 0x21f0aaad;
const SECOND = 0x735a2d97;

function mix(bits: number, salt: number): number {
  const half = (imul(bits ^ (bits >>> 16), FIRST) + salt) | 0;
  const whole = imul(half ^ (half >>> 15), SECOND);
  return whole ^ (whole >>> 15);
}

export function drawAt(roundOrigin: number, salt: number, slot: number): number {
  return mix((roundOrigin + imul(slot, STEP)) | 0, salt) >>> 2;
}

/** For a slot that is drawn on often: add this to the round's origin, and draw at slot 0. */
export const offsetOf = (slot: number): number => imul(slot, STEP);

/** In so many rounds from round 0, each round's origin is ROUND_STEP on from the last. */
export const EVEN_ROUNDS = 2 ** 14;
export const ROUND_STEP = offsetOf(1 << 18);

export function originOfRound(origin: number, round: number): number {
  // Above the 18 bits of a slot. What does not fit there keeps the longest checks from repeating their first dice.
  return (origin + imul(round << 18, STEP) + (round >> 14)) | 0;
}

/**
 * Counter-based dice in the manner of SplitMix: a draw is a hash of (seed, trial, scene, round, slot) and of nothing
 * else. So any split of the trials gives the same tallies, and any trial can be replayed.
 */
export class TrialDice implements Dice {
  private readonly keyLow: number;
  private readonly keyHigh: number;
  private trialHigh = 0;
  // A scene's 64 bits: where its counter starts, and the salt of its hash.
  origin = 0;
  salt = 0;
  private roundOrigin = 0;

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
    this.origin = mix((this.salt + imul(this.trialHigh + (scene << 21), STEP)) | 0, this.keyHigh);
  }

  turnTo(round: number): void {
    this.roundOrigin = originOfRound(this.origin, round);
  }

  draw(slot: number): number {
    return drawAt(this.roundOrigin, this.salt, slot);
  }

  pick(slot: number, choices: number): number {
    return wayOf(drawAt(this.roundOrigin, this.salt, slot), choices);
  }

  drawFreely(slot: number): number {
    return drawAt(this.roundOrigin, this.salt, slot);
  }
}
