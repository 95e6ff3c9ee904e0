import type { CustomPolicy } from "../policy/custom.js";
import type { Scenario } from "../scenario/scenario.js";

export function customModulesOf(scenario: Scenario): string[] {
  if (scenario.kind === "adventure") return scenario.steps.flatMap(({ scene }) => customModulesOf(scene));
  return scenario.kind === "challenge" ? scenario.policies.flatMap((p) => ("module" in p ? [p.module] : [])) : [];
}

/** By module. Only a flag or the library can put a module into a scenario; a file cannot. */
export async function loadCustomPolicies(scenarios: readonly Scenario[]): Promise<Map<string, CustomPolicy>> {
  const policies = new Map<string, CustomPolicy>();
  for (const module of new Set(scenarios.flatMap(customModulesOf))) {
    const exported = await import(module).catch((cause: Error) => {
      throw new Error(`The custom policy ${module} cannot be loaded: ${cause.message}`, { cause });
    });
    if (typeof exported.default?.declare !== "function") {
      throw new Error(`The custom policy ${module} needs a default export with a declare(view) function`);
    }
    policies.set(module, exported.default);
  }
  return policies;
}
