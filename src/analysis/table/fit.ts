// From goals to tables: a search, and then further ones as the goals become better known.
import type { Ruleset } from "../../rules/ruleset.js";
import type { Needed } from "../../rules/setups.js";
import { sum } from "../../stats/endings.js";
import type { Surveyor } from "../grid/survey.js";
import { type Cast, playMissing } from "./casts.js";
import { type Goal, type Sheets, WEIGHTS } from "./goals.js";
import { flatSheets, search } from "./search.js";
import { promotionsUnder } from "./sheet.js";

/** A search can settle in a poor hollow, and several short ones are surer than one long one. */
const ATTEMPTS = 3;
const MOVES_FOR_EACH_PLACE = 17_000;
const HEAT = { forEachWeight: 2.5, adjusting: 2 };
const MOST_ADJUSTMENTS = 10;

/** Every goal has been truly measured at the counts that the answer gives it. */
export async function fitSheets(
  goals: readonly Goal[],
  places: number,
  rules: Ruleset,
  surveyor: Surveyor,
  trials: number,
): Promise<Sheets> {
  const promotions = promotionsUnder(rules);
  const effort = { moves: MOVES_FOR_EACH_PLACE * places, signal: surveyor.options.signal };
  const costOf = (sheets: Sheets, some = goals): number =>
    sum(some.map((goal) => goal.costAt(goal.countsUnder(sheets))));
  let attempt = 0;
  const improved = (start: Sheets, heat: number): Promise<Sheets> =>
    search(start, goals, promotions, { ...effort, heat, attempt: attempt++ });

  let sheets = flatSheets(places);
  const heaviest = Math.max(...goals.map(({ weight }) => weight.met));
  while (attempt < ATTEMPTS) {
    const found = await improved(flatSheets(places), HEAT.forEachWeight * heaviest);
    if (costOf(found) < costOf(sheets)) sheets = found;
  }
  // The designer's own fights pull so hard that the templates are fitted only roughly until this cooler search.
  const templateHeat = HEAT.forEachWeight * WEIGHTS.commonTypical.met;
  if (heaviest > WEIGHTS.commonTypical.met) sheets = await improved(sheets, templateHeat);

  for (let adjustments = 0; ; adjustments++) {
    const chosen = goals.map((goal): [Cast, Needed] => [goal.cast, goal.countsUnder(sheets)]);
    const betterKnown = await playMissing(chosen, surveyor, trials);
    if (adjustments === MOST_ADJUSTMENTS) return sheets;
    if (betterKnown.size > 0) {
      for (const goal of goals) if (betterKnown.has(goal.cast)) goal.forgetCosts();
      sheets = await improved(sheets, HEAT.adjusting);
      continue;
    }
    // One that cannot be met would only drag the rest to the edges of their ranges, so the furthest gives way.
    const [furthest] = goals
      .filter((goal) => goal.weight === WEIGHTS.own && !goal.isMetBy(goal.cast.estimateAt(goal.countsUnder(sheets))))
      .sort((a, b) => costOf(sheets, [b]) - costOf(sheets, [a]));
    if (!furthest) return sheets;
    furthest.weight = WEIGHTS.other;
    furthest.forgetCosts();
    sheets = await improved(sheets, templateHeat);
  }
}
