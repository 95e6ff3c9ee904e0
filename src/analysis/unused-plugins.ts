import { customModulesOf } from "../engine/custom-policies.js";
import { InputError, quote } from "../scenario/problems.js";
import { nameKey } from "../scenario/readers.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Overrides } from "../scenario/source.js";

/**
 * Refuses a plug-in that nobody follows, since the usual policy's figures would be taken for its own. `variations` are
 * the options with which an analysis may yet give it to somebody.
 */
export function refuseUnusedPlugins(
  scenarios: readonly Scenario[],
  { customPolicies = {} }: Overrides,
  variations: readonly unknown[] = [],
): void {
  const followed = new Set(scenarios.flatMap(customModulesOf));
  const named = JSON.stringify(variations)
    .split(/["=,;:{}[\]]/)
    .map(nameKey);
  const problems = Object.entries(customPolicies)
    .filter(([name, module]) => !followed.has(module) && !named.includes(nameKey(name)))
    .map(([name]) => ({
      message: `Nobody follows the plug-in ${quote(name)}`,
      remedy: `Give it to a side with --set, as in ${quote(`policy.party=${name}`)}, or leave out --plugin`,
    }));
  if (problems.length > 0) throw new InputError(problems);
}
