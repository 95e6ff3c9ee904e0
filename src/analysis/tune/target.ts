// What a designer is aiming at, and how measured cells are ranked against it.
import type { Values } from "../../options/option.js";
import { InputError, refuse } from "../../scenario/problems.js";
import { readChance, readRange } from "../../scenario/readers.js";
import type { Expectations, Range, Scenario } from "../../scenario/scenario.js";
import { parseTolerance } from "../../scenario/tolerance.js";
import type { Interval } from "../../stats/result.js";
import { type Measured, roundBounds, winBounds } from "../grid/odds.js";
import { grain, ROUNDING } from "../odds.js";
import type { TARGET_OPTIONS } from "./options.js";

/** Whole counts move the win rate in jumps, so one figure stands for a band this far either way. */
const WIN_TOLERANCE = 0.05;
const ROUND_TOLERANCE = 0.5;
/** Among cells that miss, being a tenth too long or short is as bad as missing the win rate by this. */
const TENTH_OF_ROUNDS = 0.05;

export type TargetOptions = Values<typeof TARGET_OPTIONS>;

export interface Target {
  /** `aim` is the figure given, or the middle of the range. */
  winRate: { aim: number; min: number; max: number };
  rounds: Range | null;
}

export interface Verdict {
  meetsTarget: boolean;
  /** False if sampling noise could put it on the other side of the target's edge. */
  certain: boolean;
}

export type Ranked<Cell> = Cell & {
  /** Whether sampling noise could swap it with the one above. */
  tiedWithPrevious: boolean;
};

function rangeOf(given: number | string | Range, read?: (end: string) => number | undefined): Range | undefined {
  return readRange(typeof given === "object" ? `${given.min ?? ""}..${given.max ?? ""}` : String(given), read);
}

/** The mean rounds that a file asks for. A grid of results has no medians, so the mean stands in for one. */
export function roundsExpected({ meanRounds, medianRounds }: Expectations): Range | null {
  const nearMedian: Range | undefined = medianRounds && {
    min: medianRounds.min && medianRounds.min - 0.25,
    max: medianRounds.max && medianRounds.max + 0.5,
  };
  const ranges = [meanRounds, nearMedian].filter((range) => range !== undefined);
  const [mins, maxes] = [ranges.flatMap(({ min }) => min ?? []), ranges.flatMap(({ max }) => max ?? [])];
  const rounds = { min: mins.length > 0 ? Math.max(...mins) : null, max: maxes.length > 0 ? Math.min(...maxes) : null };
  return ranges.length > 0 ? rounds : null;
}

export function targetOf({ expect, kind }: Pick<Scenario, "expect" | "kind">, options: TargetOptions): Target {
  const given = options.winRate ?? expect?.outcomes[kind === "stealth" ? "clean" : "win"];
  if (given === undefined) {
    const remedy = "Give --win-rate a value such as 70%, or put a win rate under `expect` in the file";
    throw new InputError({ message: "There is no win rate to aim for", remedy });
  }
  const wins = rangeOf(given, readChance) ?? refuse(given, "a win rate", "Use 0.7, 70%, or a range such as 60..75%");
  const { tolerance = WIN_TOLERANCE } = options;
  const [min, max] = [wins.min ?? 0, wins.max ?? 1];
  if (min !== max && options.tolerance !== undefined) {
    throw new InputError({ message: "A range of win rates takes no tolerance", remedy: "Give one or the other" });
  }
  const reach = min === max && readChance(String(tolerance)) !== 0 ? parseTolerance(String(tolerance)) : 0;
  const tidy = (rate: number): number => Number(Math.min(Math.max(rate, 0), 1).toFixed(12));
  const winRate = { aim: tidy((min + max) / 2), min: tidy(min - reach), max: tidy(max + reach) };

  const length = options.rounds ?? (options.winRate === undefined && expect ? roundsExpected(expect) : null);
  if (length === null) return { winRate, rounds: null };
  if (kind === "stealth") throw new InputError({ message: "Stealth has no rounds", remedy: "Leave out --rounds" });
  const rounds = rangeOf(length);
  if (!rounds || (rounds.min ?? 0) < 0 || (rounds.max ?? 1) <= 0) {
    return refuse(length, "a range of rounds", "Use 4..6, ..6, 4.. or one figure above 0");
  }
  if (rounds.min === null || rounds.min !== rounds.max) return { winRate, rounds };
  return { winRate, rounds: { min: Math.max(rounds.min - ROUND_TOLERANCE, 0), max: rounds.min + ROUND_TOLERANCE } };
}

/** How far outside the range the interval's nearest end is. */
function gap({ low, high }: Interval, range: Range | null): number {
  const apart = Math.max((range?.min ?? -Infinity) - high, low - (range?.max ?? Infinity));
  return apart > ROUNDING ? apart : 0;
}

/** How far a cell is from the target, in points of win rate, at the kindest reading of `z` standard errors. */
export function missOf(odds: Measured, { winRate, rounds }: Target, z = 0): number {
  const scale = Math.max(odds.meanRounds > (rounds?.max ?? Infinity) ? (rounds?.max ?? 1) : (rounds?.min ?? 1), 1);
  return gap(winBounds(odds, z), winRate) + (gap(roundBounds(odds, z), rounds) / scale) * 10 * TENTH_OF_ROUNDS;
}

export function verdictOn(odds: Measured, target: Target, z: number): Verdict {
  if (missOf(odds, target) > 0) return { meetsTarget: false, certain: missOf(odds, target, z) > 0 };
  const isInside = ({ low, high }: Interval, range: Range | null): boolean =>
    [low, high].every((end) => gap({ low: end, high: end }, range) === 0);
  const certain = isInside(winBounds(odds, z), target.winRate) && isInside(roundBounds(odds, z), target.rounds);
  return { meetsTarget: true, certain };
}

/** Those that meet the target first, nearest its aim first. `change` settles ties in favour of the least. */
export function inOrderOfMerit<Cell extends Measured>(
  cells: readonly Cell[],
  target: Target,
  change: (cell: Cell) => number,
): Cell[] {
  return cells
    .map((cell) => ({
      cell,
      miss: grain(missOf(cell, target)),
      off: grain(Math.abs(cell.winRate - target.winRate.aim)),
    }))
    .sort((a, b) => a.miss - b.miss || a.off - b.off || change(a.cell) - change(b.cell))
    .map(({ cell }) => cell);
}

export function withTies<Cell extends Measured>(ordered: readonly Cell[], target: Target, z: number): Ranked<Cell>[] {
  const standing = (cell: Cell): Interval => {
    const figure = missOf(cell, target) || Math.abs(cell.winRate - target.winRate.aim);
    const { low, high } = winBounds(cell, z);
    const doubt = Math.max((high - low) / 2, missOf(cell, target) - missOf(cell, target, z));
    return { low: figure - doubt, high: figure + doubt };
  };
  return ordered.map((cell, place) => {
    const above = ordered[place - 1];
    const isSampled = above !== undefined && (above.method === "sample" || cell.method === "sample");
    return { ...cell, tiedWithPrevious: isSampled && standing(cell).low <= standing(above).high };
  });
}
