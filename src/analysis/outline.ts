// A scenario as a baseline remembers it: all that could move a figure, without repeats or usual values.

import type { Member } from "../rules/member.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { Stage } from "../rules/setups.js";
import { isMap } from "../scenario/origins.js";
import type { Scenario } from "../scenario/scenario.js";

export type Fields = Record<string, unknown>;

export interface Outline {
  fields: Fields;
  /** By path: "challenge.whoRolls". */
  rules: Fields;
  /** The scripts in play, by name. */
  policies: Fields;
}

/** Left out, as are null, false and empty lists. Stored baselines rely on these, so they change only with the format. */
export const USUAL: ReadonlyMap<string, unknown> = new Map<string, unknown>([
  ["tier", "heroic"],
  ["importance", "typical"],
  ["policy", "coordinated"],
  ["type", "physical"],
  ["damageBonus", 0],
  ["joins", 1],
  ["count", 1],
  ["chance", 1],
]);

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The entries of `own` that `inherited` does not already have. */
export function beyond(own: Fields, inherited: Fields): Fields {
  return Object.fromEntries(Object.entries(own).filter(([key, value]) => !isSame(value, inherited[key])));
}

export function rulesByPath({ house, ...rules }: Ruleset): Fields {
  const flat = (fields: Fields, prefix: string): [string, unknown][] =>
    Object.entries(fields).flatMap(([key, value]) =>
      isMap(value) ? flat(value, `${prefix}${key}.`) : [[prefix + key, value]],
    );
  // House rules are kept whole and in a list, because their order matters.
  const named = Object.entries(house ?? {}).map(([name, { description: _, ...rule }]) => ({ name, ...rule }));
  return { ...Object.fromEntries(flat(rules, "")), ...(house && { house: named }) };
}

function tidy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(tidy);
  if (!isMap(value)) return value;
  const entries = Object.entries(value).flatMap(([key, inner]) => {
    // Skills have free names, and their order means nothing.
    if (key === "skills") return [[key, Object.fromEntries(Object.entries(inner as Fields).sort(byKey))]];
    const isEmpty = inner === null || inner === undefined || inner === false || isSame(inner, []);
    return isEmpty || key === "description" || inner === USUAL.get(key) ? [] : [[key, tidy(inner)]];
  });
  return Object.fromEntries(entries);
}

export const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

/** Guard 1 to Guard 4 go back to being one entry with a count. */
function entriesOf(members: readonly Member[]): Fields[] {
  const runs: { name: string; group: string; sheet: Fields; count: number }[] = [];
  for (const { name, group, ...sheet } of members) {
    const last = runs.at(-1);
    if (last?.group === group && isSame(last.sheet, sheet)) last.count++;
    else runs.push({ name, group, sheet, count: 1 });
  }
  return runs.map(({ name, group, sheet, count }) => ({ name: count > 1 ? group : name, count, ...sheet }));
}

/** A stage with one way through is written as if it were that way. */
function stageFields(stage: Stage): Fields {
  const { name, chance, approaches } = stage;
  return approaches.length === 1 ? { ...approaches[0], name, chance } : { ...stage };
}

/** `policies` gathers the scripts of a scenario and of all its steps. */
function fieldsOf(scenario: Scenario, policies: Map<string, unknown>): Fields {
  const { name, kind: _kind, rules, party, opponents, ...rest } = scenario;
  for (const policy of scenario.kind === "challenge" ? scenario.policies : []) {
    // A module's path belongs to one machine.
    const script = "script" in policy ? tidy(policy.script) : "custom code";
    const isTaken = policies.has(policy.name) && !isSame(policies.get(policy.name), script);
    policies.set(isTaken ? `${policy.name} in ${name}` : policy.name, script);
  }
  const cast = { party: entriesOf(party), opponents: entriesOf(opponents) };
  if (scenario.kind === "stealth") return { ...rest, stages: scenario.stages.map(stageFields), ...cast };
  if (scenario.kind !== "adventure") return { ...rest, policies: null, ...cast };

  // A step leaves out the skills and attacks that it takes from the adventure's own members.
  const carried = new Map([...cast.party, ...cast.opponents].map((entry) => [entry.name, entry]));
  const briefly = (entries: unknown): Fields[] =>
    (entries as Fields[]).map((entry) => {
      const { skills, attacks } = carried.get(entry.name) ?? {};
      return beyond(entry, { skills, attacks });
    });
  const steps = scenario.steps.map(({ name, scene, next }) => {
    const fields = fieldsOf(scene, policies);
    const ownRules = beyond(rulesByPath(scene.rules), rulesByPath(rules));
    return {
      name,
      kind: scene.kind,
      ...fields,
      party: briefly(fields.party),
      opponents: briefly(fields.opponents),
      rules: Object.keys(ownRules).length > 0 && ownRules,
      next: Object.fromEntries(
        Object.entries(next).map(([outcome, to]) => [outcome, typeof to === "number" ? scenario.steps[to].name : to]),
      ),
    };
  });
  return { ...rest, ...cast, steps };
}

export function outlineOf(scenario: Scenario): Outline {
  const policies = new Map<string, unknown>();
  const fields = tidy(fieldsOf(scenario, policies)) as Fields;
  return { fields, rules: rulesByPath(scenario.rules), policies: Object.fromEntries([...policies].sort(byKey)) };
}
