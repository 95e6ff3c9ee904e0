// What can be told of a house rule from its text.
import { compile, type Expression } from "../expression.js";
import type { Ruleset } from "../ruleset.js";
import { type Amount, CHECK_KINDS, type CheckKind, type HouseRule, type RuleOnCheck } from "./house-rule.js";
import { HOUSE_VOCABULARY, type HouseTerm, type Occasion, SKILL_TERM } from "./terms.js";

export const EXPRESSION_KEYS = ["when", "uses", "bonus", "extra", "difficulty"] as const;
export type ExpressionKey = (typeof EXPRESSION_KEYS)[number];

/** No amount goes further from 0, whatever its expression gives. */
export const MOST_AMOUNT = 1000;

/** The checks whose outcome `extra` can add to. */
export const CHECKS_WITH_EXTRA: readonly CheckKind[] = ["attack", "damage", "avoid", "resist", "check"];

export function conditionOf(text: string): Expression<Occasion, boolean, HouseTerm> {
  return compile(text, "yes/no", HOUSE_VOCABULARY);
}

export function amountOf(amount: Amount): Expression<Occasion, number, HouseTerm> {
  const { terms, value } = compile<Occasion, "number", HouseTerm>(String(amount), "number", HOUSE_VOCABULARY);
  return {
    terms,
    value: (occasion) => Math.max(-MOST_AMOUNT, Math.min(Math.floor(value(occasion)) || 0, MOST_AMOUNT)),
  };
}

/** Throws an ExpressionError if it is not well formed. */
export function termsUnder(rule: HouseRule, key: ExpressionKey): HouseTerm[] {
  const text = (rule as Partial<Record<ExpressionKey, Amount>>)[key];
  if (typeof text !== "string") return [];
  return (key === "when" ? conditionOf(text) : amountOf(text)).terms;
}

export function namesReadBy(rule: HouseRule): string[] {
  return EXPRESSION_KEYS.flatMap((key) => termsUnder(rule, key)).map(({ name }) => name);
}

/** Its own roll's skill is among them. */
export function skillsReadBy(rule: HouseRule): { whose: "me" | "other"; skill: string }[] {
  const names = [...namesReadBy(rule), ...("after" in rule && rule.roll ? [`me.skills.${rule.roll}`] : [])];
  return names.flatMap((name) => {
    const [, whose, skill] = SKILL_TERM.exec(name) ?? [];
    return skill ? { whose: whose as "me" | "other", skill } : [];
  });
}

/** Whether what the rule does means anything for this check. An Insight roll for the order is neither passed nor failed. */
export function canAffect(rule: RuleOnCheck, kind: CheckKind): boolean {
  return (
    !(rule.result !== undefined && kind === "order") && (rule.extra === undefined || CHECKS_WITH_EXTRA.includes(kind))
  );
}

/** `any` is every check on which the rule makes sense. */
export function checksOf(rule: RuleOnCheck): CheckKind[] {
  if (!rule.check.includes("any")) return CHECK_KINDS.filter((kind) => rule.check.includes(kind));
  const terms = EXPRESSION_KEYS.flatMap((key) => termsUnder(rule, key));
  return CHECK_KINDS.filter((kind) => canAffect(rule, kind) && terms.every(({ where }) => where.includes(kind)));
}

export function anyHouseRuleReads({ house = {} }: Ruleset, names: RegExp): boolean {
  return Object.values(house).some((rule) => namesReadBy(rule).some((name) => names.test(name)));
}
