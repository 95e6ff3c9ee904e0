// Tuning against a party that plays the best plan, which is worked out afresh for every cell.
import type { PlannedCell } from "../../engine/challenge/best-plan/best-plan.js";
import { Unsolvable } from "../../engine/exact/budget.js";
import { findPlannedCells } from "../../engine/plan.js";
import { forEachInParallel } from "../../engine/simulate.js";
import { type Needed, neededIn, OUTCOMES } from "../../rules/setups.js";
import { InputError } from "../../scenario/problems.js";
import type { ChallengeScenario, Scenario } from "../../scenario/scenario.js";
import { Estimator } from "../../stats/intervals.js";
import { type Measured, measured } from "../grid/odds.js";
import { Surveyor } from "../grid/survey.js";
import type { AnalysisOptions } from "../options.js";

/** For the choice of `--policy`. */
export function surveyorFor(scenario: Scenario, options: AnalysisOptions & { policy?: "best" }): Surveyor {
  if (options.policy === undefined) return new Surveyor(options);
  if (scenario.kind === "challenge") return new PlanSurveyor(options);
  throw new InputError({ message: "Only a challenge has a best plan", remedy: "Leave out --policy" });
}

export class PlanSurveyor extends Surveyor {
  override async survey<Item>(items: readonly Item[], scenarioOf: (item: Item) => Scenario): Promise<Measured[]> {
    this.expect(items.length);
    return forEachInParallel(items, this.options, async (item) => {
      const [cell] = await this.plan(scenarioOf(item) as ChallengeScenario, false);
      this.finish(1);
      return oddsIn(cell);
    });
  }

  /** Every pair of counts up to the scenario's own, or null where one pass cannot give them. */
  async inOnePass(top: ChallengeScenario): Promise<(Needed & Measured)[] | null> {
    const cells = await this.plan(top, true);
    this.options.signal?.throwIfAborted();
    const needed = neededIn(top);
    if (cells.length < needed.successes * needed.failures) return null;
    return cells.map((cell) => ({ successes: cell.successes, failures: cell.failures, ...oddsIn(cell) }));
  }

  private async plan(scenario: ChallengeScenario, grid: boolean): Promise<PlannedCell[]> {
    try {
      return await findPlannedCells(scenario, { workforce: this.options.workforce, grid });
    } catch (error) {
      if (!(error instanceof Unsolvable)) throw error;
      const smaller = grid && error.steps !== undefined ? "Try a smaller --max. Or save" : "Save";
      throw new InputError({
        message: `The best plan is out of reach, because ${error.reason}`,
        remedy: `${smaller} the best script with \`potestas exploit --save\`, and tune that file without --policy`,
      });
    }
  }
}

function oddsIn({ outcomes, meanRounds: mean }: PlannedCell): Measured {
  const rates = new Estimator(true, 1).rates(OUTCOMES.challenge.map((name) => outcomes[name]));
  const byName = Object.fromEntries(OUTCOMES.challenge.map((name, at) => [name, rates[at]]));
  return measured("exact", 0, byName, { mean, low: mean, high: mean });
}
