// Rules that can be seen never to apply, without playing. It errs towards silence: play finds the rest.
import type { Member } from "../rules/member.js";
import { type PolicyRule, type PolicyScript, targetSelectors } from "./script.js";

type Follower = Pick<Member, "attacks">;

/** For each rule, why it cannot be reached, or undefined. Without `followers`, it must be so for anyone. */
export function whyUnreachable({ rules }: PolicyScript, followers?: readonly Follower[]): (string | undefined)[] {
  return rules.map((rule, index) => {
    if (rule.when !== undefined && neverHolds(rule.when)) return "its condition can never hold";
    if (rule.chance === 0) return "its chance is 0";
    const earlier = rules
      .slice(0, index)
      .findIndex((other) => [undefined, rule.when].includes(other.when) && alwaysActs(other, followers));
    return earlier < 0 ? undefined : `rule ${earlier + 1} always applies first`;
  });
}

function alwaysActs(rule: PolicyRule, followers?: readonly Follower[]): boolean {
  if ((rule.chance ?? 1) < 1) return false;
  if (rule.do !== "attack") return rule.do === "pass" || rule.do === "withdraw";
  const findsTarget = targetSelectors(rule).some(
    ({ pick, named, only = [] }) => pick !== "treater" && named === undefined && only.length === 0,
  );
  const neverRunsOut = followers?.every(({ attacks }) => attacks.some(({ uses }) => uses === null)) ?? false;
  return findsTarget && neverRunsOut && typeof rule.attack !== "object";
}

const COMPARISON = /^([a-z.]+)(<=|>=|==|<|>)(-?\d*\.?\d+)(%?)$/;

const COMPARE: Record<string, (value: number, bound: number) => boolean> = {
  "<": (value, bound) => value < bound,
  "<=": (value, bound) => value <= bound,
  "==": (value, bound) => value === bound,
  ">=": (value, bound) => value >= bound,
  ">": (value, bound) => value > bound,
};

/** Looks only at comparisons of a name with a number, joined by `and`. */
function neverHolds(condition: string): boolean {
  const text = condition.toLowerCase();
  if (/\b(or|not)\b|[|(]|!(?!=)/.test(text)) return false;
  const parts = text.split(/\band\b|&&/).map((part) => part.replace(/\s/g, ""));
  const tests = parts.flatMap((part) => {
    const [, name, operator, number, percent] = COMPARISON.exec(part) ?? [];
    return name ? { name, compare: COMPARE[operator], bound: Number(number) / (percent ? 100 : 1) } : [];
  });
  const canHold = (name: string): boolean => {
    const own = tests.filter((test) => test.name === name);
    const bounds = own.map(({ bound }) => bound);
    return valuesToTry(name, bounds).some((value) => own.every(({ compare, bound }) => compare(value, bound)));
  };
  return parts.includes("false") || !tests.every(({ name }) => canHold(name));
}

/** A value from each stretch between the bounds. Chances run from 0 to 1, rounds from 1, and all else from 0. */
function valuesToTry(name: string, bounds: readonly number[]): number[] {
  if (name.endsWith("chance")) {
    const edges = [0, 1, ...bounds].filter((edge) => edge >= 0 && edge <= 1);
    return edges.flatMap((one) => edges.map((other) => (one + other) / 2));
  }
  const least = name === "round" ? 1 : 0;
  const near = bounds.flatMap((bound) => [-1, 0, 1].map((step) => Math.floor(bound) + step));
  return [least, ...near].filter((value) => value >= least);
}
