export const MAX_DIE_WAYS = 1296;

export interface DieSpec {
  count: number;
  sides: number;
}

/** Reads "d20" or "3d6"; null for anything else, or for dice that can fall in over MAX_DIE_WAYS ways. */
export function parseDie(text: string): DieSpec | null {
  const match = /^([1-9]\d?)?d([1-9]\d{0,3})$/.exec(text);
  if (!match) return null;
  const spec = { count: Number(match[1] ?? 1), sides: Number(match[2]) };
  return spec.sides ** spec.count <= MAX_DIE_WAYS ? spec : null;
}

/** The totals that some dice can show, highest first, and the chance of each. */
export interface Die {
  text: string;
  totals: number[];
  chances: number[];
}

export function dieOf(text: string): Die {
  const spec = parseDie(text);
  if (!spec) throw new RangeError(`Not a die: ${text}`);
  const faces = Array.from({ length: spec.sides }, (_, index) => index + 1);
  let ways = [0];
  for (let rolled = 0; rolled < spec.count; rolled++) ways = ways.flatMap((sum) => faces.map((face) => sum + face));
  const totals = [...new Set(ways)].sort((a, b) => b - a);
  return { text, totals, chances: totals.map((total) => ways.filter((way) => way === total).length / ways.length) };
}
