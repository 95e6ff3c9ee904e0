// Finds the whole-number tables that serve the goals best, by simulated annealing among those in which no total can
// fall. It has dice of its own, so the same goals always give the same tables.
import seedrandom from "seedrandom";
import type { Needed } from "../../rules/setups.js";
import { sum } from "../../stats/endings.js";
import { STANDINGS } from "../templates/sides.js";
import type { Goal, Sheets } from "./goals.js";
import { isAtLeast, type Promotion, rowOf, type Sheet, worstFall } from "./sheet.js";

const COUNTS = ["successes", "failures"] as const;
/** For each squared difference between what neighbouring places add. A smooth row is easier to print. */
const ROUGHNESS = 0.05;
/** Likewise between the last place, which serves all larger sides, and the mean of those before it. */
const STRAYING = 0.5;
const COLDEST = 0.1;
/** How many of a goal's best pairs of counts are tried as leaps. */
const LEAPS = 12;
/** How often each kind of change is tried. */
const SHARES = { severalRows: 0.35, leap: 0.3, slope: 0.15, movingLaterTotals: 0.4 };
const MOVES_BETWEEN_PAUSES = 50_000;

export interface Effort {
  moves: number;
  /** Where the temperature starts: high to search afresh, low to adjust. */
  heat: number;
  /** Each attempt has different luck. */
  attempt: number;
  signal?: AbortSignal;
}

/** What to add to each place of a row, in each sheet. */
type Change = Record<keyof Needed, number[]>;

const copyOf = (sheets: Sheets): Sheets => ({
  successes: sheets.successes.map((adds) => [...adds]),
  failures: sheets.failures.map((adds) => [...adds]),
});

/** Everyone adds 1, which can never fall. */
export function flatSheets(places: number): Sheets {
  const flat = STANDINGS.map(() => Array<number>(places).fill(1));
  return copyOf({ successes: flat, failures: flat });
}

/** Rows that change together, and all that the change can touch. One row is often held in place by its neighbours. */
class Block {
  private readonly goals: Goal[];
  private readonly promotions: Promotion[];

  constructor(
    private readonly rows: readonly number[],
    goals: readonly Goal[],
    promotions: readonly Promotion[],
  ) {
    const touches = (others: readonly number[]): boolean => others.some((row) => rows.includes(row));
    this.goals = goals.filter(({ sides }) => touches(sides.successes) || touches(sides.failures));
    this.promotions = promotions.filter((promotion) => touches(promotion.rows));
  }

  /** With a `sign` of -1 it takes the change back. */
  apply(sheets: Sheets, change: Change, sign: number): void {
    for (const row of this.rows) {
      addTo(sheets.successes[row], change.successes, sign);
      addTo(sheets.failures[row], change.failures, sign);
    }
  }

  isSound(sheet: Sheet): boolean {
    for (const row of this.rows) if (sheet[row][0] < 1 || sheet[row].some((adds) => adds < 0)) return false;
    for (const promotion of this.promotions) if (worstFall(sheet, promotion) > 0) return false;
    return true;
  }

  cost(sheets: Sheets): number {
    let cost = 0;
    for (const row of this.rows) cost += roughnessOf(sheets.successes[row]) + roughnessOf(sheets.failures[row]);
    for (const goal of this.goals) cost += goal.costAt(goal.countsUnder(sheets));
    return cost;
  }
}

function addTo(adds: number[], change: readonly number[], sign: number): void {
  for (let place = 0; place < adds.length; place++) adds[place] += sign * change[place];
}

/** The first place is left out, because it carries the party's head start. */
function roughnessOf(adds: readonly number[]): number {
  const last = adds.length - 1;
  let roughness = 0;
  let rise = adds[1];
  for (let place = 2; place < last; place++) {
    roughness += (adds[place] - adds[place - 1]) ** 2;
    rise += adds[place];
  }
  return ROUGHNESS * roughness + STRAYING * (adds[last] - rise / (last - 1)) ** 2;
}

/** Sets of rows with this one: every run of neighbours in its tier or in its importance, and all rows above or below it. */
function companiesOf(row: number): number[][] {
  const { importance, tier } = STANDINGS[row];
  const lines = [
    STANDINGS.filter((one) => one.tier === tier),
    STANDINGS.filter((one) => one.importance === importance),
  ];
  const runs = lines.map((line) => line.map(rowOf)).flatMap((rows) => [rows.slice(0, 2), rows.slice(1), rows]);
  const all = STANDINGS.map(rowOf);
  const corners = [all.filter((one) => isAtLeast([one], [row])), all.filter((one) => isAtLeast([row], [one]))];
  return [...runs.filter((rows) => rows.includes(row)), ...corners];
}

interface Leap {
  heads: number;
  counts: Needed;
}

/** For the even matches of one row: the counts that would suit each best. */
function leapsFor(row: number, goals: readonly Goal[]): Leap[] {
  return goals.flatMap((goal) => {
    const { successes, failures } = goal.sides;
    if (successes.length !== failures.length || [...successes, ...failures].some((other) => other !== row)) return [];
    const best = goal.options.filter((counts) => goal.isNear(counts)).sort((a, b) => goal.costAt(a) - goal.costAt(b));
    return best.slice(0, LEAPS).map((counts) => ({ heads: successes.length, counts }));
  });
}

function drawChange(change: Change, sheets: Sheets, row: number, leaps: readonly Leap[], random: () => number): void {
  const pick = (choices: number): number => Math.floor(random() * choices);
  const places = change.successes.length;
  // The totals after the place that changes either move with it, or from `until` on stay as they were.
  const movesLater = random() < SHARES.movingLaterTotals;
  const shift = (steps: number[], place: number, by: number, until: number): void => {
    steps[place] = by;
    if (!movesLater && until < places) steps[until] = -by;
  };
  for (const count of COUNTS) change[count].fill(0);
  if (leaps.length > 0 && random() < SHARES.leap) {
    const { heads, counts } = leaps[pick(leaps.length)];
    for (const count of heads <= places ? COUNTS : []) {
      shift(change[count], heads - 1, counts[count] - sum(sheets[count][row].slice(0, heads)), heads);
    }
    return;
  }
  // The win rate holds along a diagonal of the counts, so half the time both move together.
  const [which, place, step, isSlope] = [pick(4), pick(places), pick(2) * 2 - 1, random() < SHARES.slope];
  const until = place + 1 + pick(places - place);
  for (const count of which < COUNTS.length ? [COUNTS[which]] : COUNTS) {
    if (isSlope) change[count].fill(step, place);
    else shift(change[count], place, step, until);
  }
}

/** No total can fall in `start`, and none can in what comes back. Throws if the signal aborts. */
export async function search(
  start: Sheets,
  goals: readonly Goal[],
  promotions: readonly Promotion[],
  { moves, heat, attempt, signal }: Effort,
): Promise<Sheets> {
  const random = seedrandom.alea(`count tables ${attempt}`);
  const rows = STANDINGS.map((_, row) => ({
    alone: new Block([row], goals, promotions),
    inCompany: companiesOf(row).map((company) => new Block(company, goals, promotions)),
    leaps: leapsFor(row, goals),
  }));
  const sheets = copyOf(start);
  const change: Change = { successes: [...start.successes[0]], failures: [...start.failures[0]] };
  let best = { sheets: start, cost: 0 };
  let cost = 0;
  for (let move = 0; move < moves; move++) {
    if (move % MOVES_BETWEEN_PAUSES === 0) {
      await new Promise((resume) => setTimeout(resume));
      signal?.throwIfAborted();
    }
    const row = move % rows.length;
    const { alone, inCompany, leaps } = rows[row];
    const block = random() < SHARES.severalRows ? inCompany[Math.floor(random() * inCompany.length)] : alone;
    drawChange(change, sheets, row, leaps, random);
    block.apply(sheets, change, 1);
    const after = block.isSound(sheets.successes) && block.isSound(sheets.failures) ? block.cost(sheets) : undefined;
    block.apply(sheets, change, -1);
    if (after === undefined) continue;
    const dearer = after - block.cost(sheets);
    const temperature = heat * (COLDEST / heat) ** (move / moves);
    if (dearer > -temperature * Math.log(random())) continue;
    block.apply(sheets, change, 1);
    cost += dearer;
    if (cost < best.cost - 1e-9) best = { sheets: copyOf(sheets), cost };
  }
  return best.sheets;
}
