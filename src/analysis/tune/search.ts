// What tuning the counts and solving for a path have in common: a second look at the contenders, and the ranking.
import type { Scenario } from "../../scenario/scenario.js";
import { Z95 } from "../../stats/intervals.js";
import { type Odds, type Surveyor, trialsPerCell, zForTests } from "../grid/odds.js";
import { inOrderOfMerit, missOf, type Ranked, type Target, type Verdict, verdictOn, withTies } from "./target.js";

const MOST_CONTENDERS = 16;
const CLOSE_TRIALS = 40_000;
const MOST_NEAREST = 3;

interface Search<Setting> {
  target: Target;
  surveyor: Surveyor;
  scenarioOf(setting: Setting): Scenario;
  /** How much of a change a setting is from how things stand. */
  change(setting: Setting): number;
  /** Whether it will be shown beside the answer, whatever its merit. */
  isReference(setting: Setting): boolean;
}

export interface Shortlist<Cell> {
  target: Target;
  /** Every cell that meets the target, best first. */
  recommendations: Ranked<Cell>[];
  /** Only where there is none: those that miss it by least. */
  nearest: Ranked<Cell>[];
}

/** Measures every setting. Unless the trials were chosen, those that might be the answer are then played for longer. */
export async function scout<Setting extends object>(
  settings: readonly Setting[],
  { target, surveyor, scenarioOf, change, isReference }: Search<Setting>,
): Promise<(Setting & Odds)[]> {
  const trials = trialsPerCell(settings.length, surveyor.options);
  const odds = await surveyor.survey(settings, scenarioOf, trials);
  const cells = settings.map((setting, index) => ({ ...setting, ...odds[index] }));
  if (surveyor.options.trials !== undefined || trials >= CLOSE_TRIALS) return cells;

  const z = zForTests(cells.length);
  const contenders = inOrderOfMerit(cells, target, change)
    .filter((cell, place) => place < MOST_NEAREST || missOf(cell, target, z) === 0)
    .slice(0, MOST_CONTENDERS);

  const rough = [...new Set([...contenders, ...cells.filter(isReference)])].filter(({ method }) => method === "sample");
  const closer = await surveyor.survey(rough, scenarioOf, CLOSE_TRIALS, "sample");
  for (const [index, cell] of rough.entries()) Object.assign(cell, closer[index]);
  return cells;
}

/** For a cell outside the grid, which is there to be compared with. */
export async function lookCloselyAt(scenario: Scenario, surveyor: Surveyor): Promise<Odds> {
  const [odds] = await surveyor.survey([scenario], (same) => same, surveyor.options.trials ?? CLOSE_TRIALS);
  return odds;
}

export function judged<Cell extends Odds>(cell: Cell, target: Target): Cell & Verdict {
  return { ...cell, ...verdictOn(cell, target, Z95) };
}

export function shortlist<Cell extends Odds & Verdict>(
  cells: readonly Cell[],
  target: Target,
  change: (cell: Cell) => number,
): Shortlist<Cell> {
  const ordered = inOrderOfMerit(cells, target, change);
  const meeting = ordered.filter(({ meetsTarget }) => meetsTarget);
  const nearest = meeting.length > 0 ? [] : ordered.slice(0, MOST_NEAREST);
  return { target, recommendations: withTies(meeting, target, Z95), nearest: withTies(nearest, target, Z95) };
}
