// Policy rules and house rules that take no part in a result. A designer who wrote one believes that the figures rest on it.
import { type Policy, ruleRows } from "../policy/script.js";
import { whyUnreachable } from "../policy/unreachable.js";
import type { Member } from "../rules/member.js";
import type { Scenario } from "../scenario/scenario.js";
import { neverFired, type Result } from "../stats/result.js";
import { houseRulesInForce } from "./house-rules.js";
import { policyLabel } from "./policy-labels.js";
import { challengesOf } from "./scenes.js";

export interface IdleRule {
  /** As reports show it. Absent for a house rule. */
  policy?: string;
  rule: string;
  /** Why it cannot be reached, where that can be seen without playing. */
  reason?: string;
}

const keyOf = (policy: string | null, rule: string): string => JSON.stringify([policy, rule]);

/** Every rule of a policy, by key, each with its reason if it cannot be reached. */
function rulesOf(policy: Policy, followers?: readonly Member[]): [string, IdleRule][] {
  if (!("script" in policy)) return [];
  const [rows, label] = [ruleRows(policy), policyLabel(policy)];
  return whyUnreachable(policy.script, followers).map((reason, index) => {
    const { rule } = rows[index];
    return [keyOf(policy.name, rule), { policy: label, rule, ...(reason && { reason }) }];
  });
}

/** Those that could apply, and are counted when they do. */
function houseRulesOf(scenario: Scenario): [string, IdleRule][] {
  return houseRulesInForce(scenario)
    .filter(({ idle, isInAftermath }) => !idle && !isInAftermath)
    .map(({ name, never }) => [keyOf(null, name), { rule: name, ...(never && { reason: never }) }]);
}

/** Follows the rules of one scenario, or of all the variants of an analysis. A rule is idle if it fires in none. */
export class RuleWatch {
  private readonly rules = new Map<string, IdleRule>();
  private readonly fired = new Set<string>();

  get idle(): IdleRule[] {
    return [...this.rules].flatMap(([key, rule]) => (this.fired.has(key) ? [] : rule));
  }

  /** Takes note of a scenario's rules, and says whether any of them has yet to fire. */
  meet(scenario: Scenario): boolean {
    const met = challengesOf(scenario).flatMap(({ party, opponents, policies }) =>
      policies.flatMap((policy) =>
        rulesOf(
          policy,
          [...party, ...opponents].filter((member) => member.policy === policy.name),
        ),
      ),
    );
    const house = Object.keys(scenario.rules.house ?? {});
    if (house.some((name) => !this.fired.has(keyOf(null, name)))) met.push(...houseRulesOf(scenario));
    for (const [key, rule] of met) if (!this.rules.has(key) || !rule.reason) this.rules.set(key, rule);
    return met.some(([key]) => !this.fired.has(key));
  }

  noteResult(scenario: Scenario, result: Result): this {
    this.meet(scenario);
    const rows = ("policyRules" in result && result.policyRules) || [];
    for (const row of rows) if (!neverFired(row)) this.fired.add(keyOf(row.policy, row.rule));
    for (const { name, count } of result.houseRules ?? []) if (count > 0) this.fired.add(keyOf(null, name));
    return this;
  }
}

/** The rules that never fired in a run. */
export function idleRulesIn(scenario: Scenario, result: Result): IdleRule[] {
  return new RuleWatch().noteResult(scenario, result).idle;
}

/** For commands that play nothing: the rules of a scenario that cannot be reached. */
export function unreachableRulesIn(...scenarios: Scenario[]): IdleRule[] {
  const watch = new RuleWatch();
  for (const scenario of scenarios) watch.meet(scenario);
  return watch.idle.filter(({ reason }) => reason);
}

export interface MayHaveIdleRules {
  /** Policy rules and house rules that cannot be reached. Absent if there are none. */
  idleRules?: IdleRule[];
}

/** To spread into the result of a command that does not follow which rules fire. */
export function withUnreachableRules(...scenarios: (Scenario | undefined)[]): MayHaveIdleRules {
  const idleRules = unreachableRulesIn(...scenarios.filter((scenario) => scenario !== undefined));
  return idleRules.length > 0 ? { idleRules } : {};
}

/** The unreachable rules of policies that nobody follows yet, as in a policy file. */
export function unreachableRulesOf(policies: readonly Policy[]): IdleRule[] {
  return policies.flatMap((policy) => rulesOf(policy).flatMap(([, rule]) => (rule.reason ? rule : [])));
}
