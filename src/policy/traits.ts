// What can be told of a policy from its text.
import { compileCondition } from "./condition.js";
import type { Policy } from "./script.js";
import { type Topic, topicsOfChoices } from "./topics.js";

export function asksAbout(policy: Policy, topic: Topic): boolean {
  if (!("script" in policy)) return true;
  return policy.script.rules.some(
    (rule) =>
      topicsOfChoices(rule).includes(topic) ||
      (rule.when !== undefined && compileCondition(rule.when).topics.includes(topic)),
  );
}

/** Whether what it declares can depend on its turn in the Insight order. */
export function reacts(policy: Policy): boolean {
  if ("script" in policy && policy.script.plansWithSide) return false;
  return asksAbout(policy, "own declarations") || asksAbout(policy, "enemy declarations");
}
