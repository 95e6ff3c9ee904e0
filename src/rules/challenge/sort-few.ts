// Sorting a handful of rolls is mostly wrong guesses at branches, unless it is done with none.

/** Whole numbers below 2^30 either way, so that any two can be subtracted. */
export const few = new Int32Array(32);

const HIGHEST = 2 ** 30 - 1;

/** The bits to flip in both so that the lower comes first: none if it already does. */
const flips = (a: number, b: number): number => (a ^ b) & ((b - a) >> 31);

/** Call this before filling `few`. */
export function clearFew(): void {
  const keys = few;
  keys[0] = keys[1] = keys[2] = keys[3] = keys[4] = keys[5] = keys[6] = keys[7] = HIGHEST;
}

/** Sorts the first `size` of `few`, lowest first. */
export function sortFew(size: number): void {
  sortEight(size > 4);
  if (size > 8) insertRest(size);
}

function insertRest(size: number): void {
  const keys = few;
  const end = size | 0;
  for (let next = 8; next < end; next++) {
    let key = keys[next];
    for (let at = 0; at < next; at++) {
      const x = flips(keys[at], key);
      keys[at] ^= x;
      key ^= x;
    }
    keys[next] = key;
  }
}

/** Batcher's odd-even merge network, which begins by sorting the first four. */
// biome-ignore format: one exchange to a line
function sortEight(hasOverFour: boolean): void {
  const keys = few;
  let a = keys[0], b = keys[1], c = keys[2], d = keys[3], x = 0;
  x = flips(a, b); a ^= x; b ^= x;
  x = flips(c, d); c ^= x; d ^= x;
  x = flips(a, c); a ^= x; c ^= x;
  x = flips(b, d); b ^= x; d ^= x;
  x = flips(b, c); b ^= x; c ^= x;
  if (hasOverFour === true) {
    let e = keys[4], f = keys[5], g = keys[6], h = keys[7];
    x = flips(e, f); e ^= x; f ^= x;
    x = flips(g, h); g ^= x; h ^= x;
    x = flips(e, g); e ^= x; g ^= x;
    x = flips(f, h); f ^= x; h ^= x;
    x = flips(f, g); f ^= x; g ^= x;
    x = flips(a, e); a ^= x; e ^= x;
    x = flips(b, f); b ^= x; f ^= x;
    x = flips(c, g); c ^= x; g ^= x;
    x = flips(d, h); d ^= x; h ^= x;
    x = flips(c, e); c ^= x; e ^= x;
    x = flips(d, f); d ^= x; f ^= x;
    x = flips(b, c); b ^= x; c ^= x;
    x = flips(d, e); d ^= x; e ^= x;
    x = flips(f, g); f ^= x; g ^= x;
    keys[4] = e; keys[5] = f; keys[6] = g; keys[7] = h;
  }
  keys[0] = a; keys[1] = b; keys[2] = c; keys[3] = d;
}
