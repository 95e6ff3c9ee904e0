// What to call a policy, so that a label says what was really played.
import { BUILT_IN_POLICIES } from "../policy/built-in.js";
import type { Policy } from "../policy/script.js";
import { SIDES, type SideName } from "../rules/member.js";
import { nameKey, readWord } from "../scenario/readers.js";
import type { Scenario } from "../scenario/scenario.js";
import { groupedBy } from "./groups.js";
import { challengesOf, isBuiltIn } from "./scenes.js";

const MOST_NAMES = 3;

const policyKey = (name: string): string => nameKey(name).replace(/[ _]/g, "-");

/** Its name, with a mark if that is the name of a built-in policy which it has changed or replaced. */
export function policyLabel(policy: Policy): string {
  if (!BUILT_IN_POLICIES.has(policyKey(policy.name)) || isBuiltIn(policy)) return policy.name;
  return `${policy.name} (${"script" in policy ? "changed" : "plug-in"})`;
}

/** For results and traces, which know a policy only by its name. A mark in any step of an adventure is kept. */
export function labelsByName(scenario: Scenario): Map<string, string> {
  const policies = challengesOf(scenario).flatMap((challenge) => challenge.policies);
  const labels = policies.map((policy): [string, string] => [policy.name, policyLabel(policy)]);
  return new Map(labels.filter(([name, label]) => name !== label));
}

export interface Following {
  name: string;
  label: string;
  /** Members who are alike go by the name of their group. */
  groups: string[];
}

/** Each policy that somebody on a side follows, in any challenge of the scenario. */
export function policiesOn(scenario: Scenario, side: SideName): Following[] {
  const followers = challengesOf(scenario).flatMap((challenge) => {
    const labels = labelsByName(challenge);
    return challenge[side].map(({ policy, group }) => ({ name: policy, label: labels.get(policy) ?? policy, group }));
  });
  return groupedBy(followers, ({ label }) => label).map((alike) => ({
    name: alike[0].name,
    label: alike[0].label,
    groups: [...new Set(alike.map(({ group }) => group))],
  }));
}

/** "Odo keeps medic", or "Odo, Corin and 2 more keep their own". */
function keptText(kept: readonly Following[]): string {
  const groups = [...new Set(kept.flatMap(({ groups }) => groups))];
  const names =
    groups.length > MOST_NAMES
      ? [...groups.slice(0, MOST_NAMES - 1), `${groups.length - MOST_NAMES + 1} more`]
      : groups;
  const who = names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)} keep` : `${names[0]} keeps`;
  return `${who} ${kept.length === 1 ? kept[0].label : "their own"}`;
}

/**
 * A setting's value as it was played, in the scenario that the setting gave: "greedy (Odo keeps medic)". Only the name
 * of a policy can differ from what was typed.
 */
export function valueAsPlayed(scenario: Scenario, path: string, value: string): string {
  const keys = path.split(".").map((key) => key.trim());
  const isNamed = ({ name }: Following): boolean => policyKey(name) === policyKey(value.replace(/^["']|["']$/g, ""));
  const isOfSides = readWord(keys[0], ["policy"]) !== undefined;
  if (!(isOfSides || readWord(keys[keys.length - 1], ["policy"])) || /^(null|~|\{.*)$/is.test(value.trim()))
    return value;
  const side = isOfSides ? readWord(keys[1] ?? "", SIDES) : undefined;
  const policies = (side ? [side] : SIDES).flatMap((one) => policiesOn(scenario, one));
  const marked = policies.find((policy) => isNamed(policy) && policy.label !== policy.name)?.label;
  const kept = isOfSides ? policies.filter((policy) => !isNamed(policy)) : [];
  if (kept.length === 0) return marked ?? value;
  return `${marked?.replace(/\)$/, "; ") ?? `${value} (`}${keptText(kept)})`;
}
