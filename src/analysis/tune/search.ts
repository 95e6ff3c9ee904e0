// What tuning the counts and solving for a path have in common: a second look at the contenders, and the ranking.
import type { Scenario } from "../../scenario/scenario.js";
import { Z95 } from "../../stats/intervals.js";
import type { Measured } from "../grid/odds.js";
import { type Surveyor, trialsPerCell } from "../grid/survey.js";
import { zForTests } from "../odds.js";
import { inOrderOfMerit, missOf, type Ranked, type Target, type Verdict, verdictOn, withTies } from "./target.js";

const MOST_CONTENDERS = 16;
const CLOSE_TRIALS = 40_000;
const MOST_NEAREST = 3;
/** A large grid is first given this share of its trials, since few of its cells are anywhere near the target. */
const GLANCE = { cells: 100, share: 1 / 5, fewest: 1_000 };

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

/** Measures every setting. Unless the trials were chosen, the more one might be the answer, the longer it is played. */
export async function scout<Setting extends object>(
  settings: readonly Setting[],
  { target, surveyor, scenarioOf, change, isReference }: Search<Setting>,
): Promise<(Setting & Measured)[]> {
  const isChosen = surveyor.options.trials !== undefined;
  const usual = trialsPerCell(settings.length, surveyor.options);
  const glance = isChosen || settings.length < GLANCE.cells ? usual : Math.max(usual * GLANCE.share, GLANCE.fewest);
  const odds = await surveyor.survey(settings, scenarioOf, Math.min(glance, usual));
  const cells = settings.map((setting, index) => ({ ...setting, ...odds[index] }));
  if (isChosen) return cells;

  const lookAgainAt = async (some: typeof cells, trials: number): Promise<void> => {
    const rough = [...new Set(some)].filter((cell) => cell.method === "sample" && cell.trials < trials);
    const closer = await surveyor.survey(rough, scenarioOf, trials, "sample");
    for (const [index, cell] of rough.entries()) Object.assign(cell, closer[index]);
  };
  const z = zForTests(cells.length);
  /** Those that might meet the target or, if none is seen to, might miss it by least. Best first. */
  const contenders = (): typeof cells => {
    const ordered = inOrderOfMerit(cells, target, change);
    const lastShown = missOf(ordered[0], target) === 0 ? 0 : Math.min(MOST_NEAREST, ordered.length) - 1;
    return ordered.filter((cell) => missOf(cell, target, z) <= missOf(ordered[lastShown], target));
  };
  await lookAgainAt(contenders(), usual);
  await lookAgainAt([...contenders().slice(0, MOST_CONTENDERS), ...cells.filter(isReference)], CLOSE_TRIALS);
  return cells;
}

/** For a cell outside the grid, which is there to be compared with. */
export async function lookCloselyAt(scenario: Scenario, surveyor: Surveyor): Promise<Measured> {
  const [odds] = await surveyor.survey([scenario], (same) => same, surveyor.options.trials ?? CLOSE_TRIALS);
  return odds;
}

export function judged<Cell extends Measured>(cell: Cell, target: Target): Cell & Verdict {
  return { ...cell, ...verdictOn(cell, target, Z95) };
}

export function shortlist<Cell extends Measured & Verdict>(
  cells: readonly Cell[],
  target: Target,
  change: (cell: Cell) => number,
): Shortlist<Cell> {
  const ordered = inOrderOfMerit(cells, target, change);
  const meeting = ordered.filter(({ meetsTarget }) => meetsTarget);
  const nearest = meeting.length > 0 ? [] : ordered.slice(0, MOST_NEAREST);
  return { target, recommendations: withTies(meeting, target, Z95), nearest: withTies(nearest, target, Z95) };
}
