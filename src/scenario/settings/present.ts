// The number that a path stands at, where nothing is written there or only a name is.
import { neededIn } from "../../rules/setups.js";
import { partOf } from "../origins.js";
import type { Scenario } from "../scenario.js";

/** The scenario with the path set to a value. Null for a value that the path cannot take. */
export type Attempt = (value: number) => Scenario | null;

const HEAD_COUNTS = Array.from({ length: 20 }, (_, index) => index + 1);

/** Paths name what is written, and a loaded scenario has another shape. So find what setting the path moves. */
export function presentValue(scenario: Scenario, tried: Attempt): number | null {
  const [low, high] = tried(2) ? [1, 2] : [0, 1];
  const candidates = (now: unknown, before: unknown, after: unknown): unknown[] => {
    // A skill or a circumstance that is not listed is 0.
    if (before === low && after === high) return [now === undefined ? 0 : now];
    if (!before || !after || typeof before !== "object" || before === after) return [];
    return Object.keys(before).flatMap((key) => candidates(partOf(now, key), partOf(before, key), partOf(after, key)));
  };
  // A group's head count shows only as the length of its side.
  const found = [...candidates(explicit(scenario), explicit(tried(low)), explicit(tried(high))), ...HEAD_COUNTS];
  const present = sameness(scenario);
  const isUnchanged = (value: unknown): value is number =>
    typeof value === "number" && sameness(tried(value)) === present;
  return [...new Set(found)].find(isUnchanged) ?? null;
}

/** With its derived counts written in. */
function explicit(scenario: Scenario | null): unknown {
  if (scenario?.kind === "challenge") return { ...scenario, ...neededIn(scenario) };
  if (scenario?.kind !== "adventure") return scenario;
  return { ...scenario, steps: scenario.steps.map((step) => ({ ...step, scene: explicit(step.scene) })) };
}

/** Alike for two scenarios that differ only in listing a skill, a circumstance or a chance of 0. */
function sameness(scenario: Scenario | null): string {
  return JSON.stringify(explicit(scenario), (key, value) => {
    if (key === "skills") return Object.entries(value).filter(([, score]) => score !== 0);
    if (key === "modifiers" && Array.isArray(value)) return value.filter(({ size }) => size !== 0);
    return value === 0 ? undefined : value;
  });
}
