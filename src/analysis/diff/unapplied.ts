// A house rule that makes no difference may never apply, or may apply and change nothing. The remedies differ.
import { type SimulateOptions, simulate } from "../../engine/simulate.js";
import type { Scenario } from "../../scenario/scenario.js";
import { houseRulesInForce } from "../house-rules.js";

/** The names of the house rules that never apply when the scenario is played. */
export async function unappliedHouseRules(scenario: Scenario, options: SimulateOptions): Promise<string[]> {
  const { houseRules = [] } = await simulate(scenario, { ...options, inDetail: false });
  const applied = houseRules.filter(({ count }) => count > 0).map(({ name }) => name);
  return houseRulesInForce(scenario)
    .filter(({ name, isInAftermath }) => !isInAftermath && !applied.includes(name))
    .map(({ name }) => name);
}
