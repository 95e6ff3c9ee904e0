// Dice notation: d20, 3d6, 2d20kh1, 4d6kl3, 4dF, d6! and sums of these, such as d12+d8-1.

/** Between them, these keep the work of `dieOf` small. */
export const DICE_LIMITS = {
  /** In all. */
  dice: 100,
  /** Of which only some are kept. */
  pool: 20,
  /** From the lowest total to the highest. */
  totals: 1296,
  /** Added or subtracted. */
  number: 1000,
  characters: 100,
} as const;

/** An exploding die is rolled again at most this often. Its last roll stands, whatever it shows. */
export const EXPLOSIONS = 9;

/** Some dice of one size, and which of them count. */
interface Pool {
  count: number;
  /** The lowest and the highest face. */
  low: number;
  high: number;
  explodes: boolean;
  kept: number;
  keepsLowest: boolean;
  isSubtracted: boolean;
}

export interface DieSpec {
  pools: Pool[];
  added: number;
}

const POOL = /^([1-9]\d*)?d([1-9]\d*|F)(!)?(?:k([hl])([1-9]\d*))?$/;

/** Null for anything that is not dice, or is past a limit. */
export function parseDie(text: string): DieSpec | null {
  if (text.length > DICE_LIMITS.characters) return null;
  const pools: Pool[] = [];
  let added = 0;
  for (const part of text.split(/(?=[+-])/)) {
    if (/^[+-]?\d+$/.test(part)) added += Number(part);
    else {
      const pool = poolOf(part.replace(/^[+-]/, ""), part.startsWith("-"));
      if (!pool) return null;
      pools.push(pool);
    }
  }
  const dice = pools.reduce((sum, { count }) => sum + count, 0);
  const totals = pools.reduce((sum, pool) => sum + pool.kept * (highestOf(pool) - pool.low), 1);
  const isWithinLimits =
    dice <= DICE_LIMITS.dice && totals <= DICE_LIMITS.totals && Math.abs(added) <= DICE_LIMITS.number;
  return dice > 0 && isWithinLimits ? { pools, added } : null;
}

function poolOf(text: string, isSubtracted: boolean): Pool | null {
  const match = POOL.exec(text);
  if (!match) return null;
  const [, written = "1", sides, mark, which, keep = written] = match;
  const [count, kept, explodes] = [Number(written), Number(keep), mark !== undefined];
  const [low, high] = sides === "F" ? [-1, 1] : [1, Number(sides)];
  if (kept > count || (kept < count && count > DICE_LIMITS.pool) || (explodes && high === 1)) return null;
  return { count, low, high, explodes, kept, keepsLowest: which === "l", isSubtracted };
}

function highestOf({ high, explodes }: Pool): number {
  return explodes ? high * (EXPLOSIONS + 1) : high;
}

/** The totals that some dice can show, highest first, and the chance of each. */
export interface Die {
  text: string;
  totals: number[];
  chances: number[];
}

/** The weight of each total. Ordinary dice have whole weights, so that equal chances come out exactly equal. */
type Weights = Map<number, number>;

export function dieOf(text: string): Die {
  const spec = parseDie(text);
  if (!spec) throw new RangeError(`Not a die: ${text}`);
  const weights = spec.pools.map(weightsOf).reduce(sumOf, new Map([[spec.added, 1]]));
  const all = weights.values().reduce((sum, weight) => sum + weight, 0);
  // The far end of a great many exploding dice is too unlikely for a number to hold.
  const possible = [...weights].filter(([, weight]) => weight / all > 0).sort(([a], [b]) => b - a);
  return { text, totals: possible.map(([total]) => total), chances: possible.map(([, weight]) => weight / all) };
}

function add(weights: Weights, total: number, weight: number): void {
  weights.set(total, (weights.get(total) ?? 0) + weight);
}

function sumOf(first: Weights, second: Weights): Weights {
  const sums: Weights = new Map();
  for (const [a, ofA] of first) for (const [b, ofB] of second) add(sums, a + b, ofA * ofB);
  return sums;
}

function weightsOf(pool: Pool): Weights {
  const faces = facesOf(pool);
  const weights =
    pool.kept < pool.count ? keptOf(faces, pool) : Array.from({ length: pool.count }, () => faces).reduce(sumOf);
  return pool.isSubtracted ? new Map(weights.entries().map(([total, weight]) => [0 - total, weight])) : weights;
}

/** Lowest first. A die and its explosions count as one die, with their sum as its face. */
function facesOf(pool: Pool): Weights {
  const { low, high, explodes } = pool;
  const highest = highestOf(pool);
  const faces: Weights = new Map();
  for (let face = low; face <= highest; face++) {
    if (!explodes) faces.set(face, 1);
    else if (face % high !== 0 || face === highest) faces.set(face, high ** -Math.floor((face - 1) / high));
  }
  return faces;
}

/** Hands out the faces, most wanted first, to as many of the dice as show each. The first dice to get one are kept. */
function keptOf(faces: Weights, { count, kept, keepsLowest }: Pool): Weights {
  const inOrder = keepsLowest ? [...faces] : [...faces].reverse();
  const totals: Weights = new Map();
  // By how many dice have a face so far: their sums.
  const open: Weights[] = Array.from({ length: kept }, (_, placed) => new Map(placed === 0 ? [[0, 1]] : []));
  inOrder.forEach(([face, weight], index) => {
    const worse = inOrder.slice(index + 1).reduce((sum, [, other]) => sum + other, 0);
    for (let placed = kept - 1; placed >= 0; placed--) {
      const left = count - placed;
      let [choices, completing] = [1, 0];
      for (let showing = 1; showing <= left; showing++) {
        choices = (choices * (left - showing + 1)) / showing;
        const ways = choices * weight ** showing;
        if (placed + showing >= kept) completing += ways * worse ** (left - showing);
        else for (const [sum, sofar] of open[placed]) add(open[placed + showing], sum + showing * face, sofar * ways);
      }
      for (const [sum, sofar] of open[placed]) add(totals, sum + (kept - placed) * face, sofar * completing);
    }
  });
  return totals;
}
