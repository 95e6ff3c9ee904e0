// What really differs between two loaded scenarios, which is not always what was asked for.
import { BUILT_IN_POLICIES } from "../policy/built-in.js";
import { type Member, SIDES, type SideName } from "../rules/member.js";
import type { Ruleset } from "../rules/ruleset.js";
import { neededIn } from "../rules/setups.js";
import { rulesInForce } from "../rules/sources.js";
import type { Scenario } from "../scenario/scenario.js";
import { challengesOf, isBuiltIn, isSame } from "./paired-variants.js";

/** Null stands for something that is not there. */
export interface Alteration {
  /** As `--set` would name it, where it can. */
  path: string;
  from: unknown;
  to: unknown;
}

/** What does not bear on play, and what `alterations` words for itself. */
const PASSED_OVER = ["name", "description", "expect", "tolerance", "rules", "policies", "policy", "group"];

/** Each changed rule as a whole: the tier table, not one entry of it. */
export function ruleAlterations(before: Ruleset, after: Ruleset): Alteration[] {
  const [was, is] = [before, after].map(rulesInForce);
  return was.flatMap(({ path, value }, index) =>
    differences(value, is[index].value, path).length === 0
      ? []
      : { path: `rules.${path}`, from: value, to: is[index].value },
  );
}

export function alterations(before: Scenario, after: Scenario): Alteration[] {
  const policies = SIDES.map((side) => ({
    path: `policy.${side}`,
    from: policiesOf(before, side),
    to: policiesOf(after, side),
  }));
  return [
    ...differences(before.rules, after.rules, "rules"),
    ...policies.filter(({ from, to }) => from !== to),
    ...differences(playOf(before), playOf(after), ""),
    ...scriptAlterations(before, after),
  ];
}

/** The scenario with its counts as they come out, and with members and steps by name. */
function playOf(scenario: Scenario, outer?: Scenario): Record<string, unknown> {
  const own = (holder: object): Record<string, unknown> =>
    Object.fromEntries(Object.entries(holder).filter(([key]) => !PASSED_OVER.includes(key)));
  const sheets = (side: SideName): unknown => {
    const groups: Record<string, { count: number }> = Object.create(null);
    const isListed = (member: Member): boolean => !!outer?.[side].some(({ name }) => name === member.name);
    for (const member of scenario[side]) {
      groups[member.group] ??= { ...(!isListed(member) && own(member)), count: 0 };
      groups[member.group].count++;
    }
    return groups;
  };
  const play = { ...own(scenario), party: sheets("party"), opponents: sheets("opponents") };
  if (scenario.kind === "challenge") return { ...play, ...neededIn(scenario) };
  if (scenario.kind !== "adventure") return play;
  const steps = scenario.steps.map(({ name, scene, next }) => [name, { ...playOf(scene, scenario), next }]);
  return { ...play, steps: Object.fromEntries(steps) };
}

function differences(from: unknown, to: unknown, path: string): Alteration[] {
  if (isSame(from, to)) return [];
  const isComparable =
    typeof from === "object" &&
    typeof to === "object" &&
    from !== null &&
    to !== null &&
    Array.isArray(from) === Array.isArray(to) &&
    (from as unknown[]).length === (to as unknown[]).length;
  if (!isComparable) return [{ path, from: from ?? null, to: to ?? null }];
  const [was, is] = [from, to].map((holder) => new Map(Object.entries(holder)));
  const keys = [...new Set([...was.keys(), ...is.keys()])];
  return keys.flatMap((key) => differences(was.get(key), is.get(key), path ? `${path}.${key}` : key));
}

function scriptAlterations(before: Scenario, after: Scenario): Alteration[] {
  const [was, is] = [before, after].map(
    (scenario) => new Map(challengesOf(scenario).flatMap(({ policies }) => policies.map((one) => [one.name, one]))),
  );
  return [...was].flatMap(([name, policy]) => {
    const other = is.get(name);
    const areScripts = other && "script" in policy && "script" in other;
    return areScripts ? differences(policy.script, other.script, `policies.${name}`) : [];
  });
}

/** "greedy", or "greedy (Brenna, Corin), medic (Odo)". A policy that takes a built-in one's name is marked. */
export function policiesOf(scenario: Scenario, side: SideName): string {
  const followers = new Map<string, Set<string>>();
  for (const challenge of challengesOf(scenario)) {
    const shadows = challenge.policies.filter((policy) => BUILT_IN_POLICIES.has(policy.name) && !isBuiltIn(policy));
    for (const { policy, group } of challenge[side]) {
      const label = shadows.some(({ name }) => name === policy) ? `the scenario's own ${policy}` : policy;
      followers.set(label, (followers.get(label) ?? new Set<string>()).add(group));
    }
  }
  const parts = [...followers].map(([policy, groups]) =>
    followers.size === 1 ? policy : `${policy} (${[...groups].join(", ")})`,
  );
  return parts.join(", ");
}
