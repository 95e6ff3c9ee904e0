import seedrandom from "seedrandom";
import type { Key } from "./trial-dice.js";

export const DEFAULT_SEED = "potestas";

/**
 * ARC4 keeps eight bits of each character, so it is given the text's bytes. It also repeats a short key to fill its state,
 * so "1" and "11" would collide without the terminator.
 */
export function keyOf(seed: string): Key {
  const bytes = Array.from(new TextEncoder().encode(seed), (byte) => String.fromCharCode(byte));
  const random = seedrandom(`${bytes.join("")}\0`);
  return [random.int32(), random.int32()];
}
