// A house rule that makes no difference may never apply, or may apply and change nothing. The remedies differ.
import { type SimulateOptions, simulate } from "../../engine/simulate.js";
import { openingsFor } from "../../scenario/reads/house.js";
import { type Scenario, scenesOf } from "../../scenario/scenario.js";

/** The names of the house rules that never apply when the scenario is played. */
export async function unappliedHouseRules(scenario: Scenario, options: SimulateOptions): Promise<string[]> {
  const { houseRules = [] } = await simulate(scenario, { ...options, inDetail: false });
  const applied = houseRules.filter(({ count }) => count > 0).map(({ name }) => name);
  return Object.entries(scenario.rules.house ?? {}).flatMap(([name, rule]) => {
    // Nothing is counted after a challenge, so a rule on treatment may have applied there.
    const isUncounted = scenesOf(scenario).some((scene) => openingsFor(rule, scene).some((one) => one.isAftermath));
    return applied.includes(name) || isUncounted ? [] : name;
  });
}
