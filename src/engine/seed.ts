import seedrandom from "seedrandom";
import type { Key } from "./trial-dice.js";

export const DEFAULT_SEED = "potestas";

/** ARC4 repeats a short key to fill its state, so "1" and "11" would collide without the terminator. */
export function keyOf(seed: string): Key {
  const random = seedrandom(`${seed}\0`);
  return [random.int32(), random.int32()];
}
