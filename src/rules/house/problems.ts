import { ExpressionError } from "../expression.js";
import type { HouseRule, RuleOnCheck } from "./house-rule.js";
import { CHECKS_WITH_EXTRA, canAffect, checksOf, EXPRESSION_KEYS, type ExpressionKey, termsUnder } from "./reading.js";
import type { HouseTerm, Where } from "./terms.js";

export interface HouseRuleProblem {
  key: string;
  message: string;
  unknown?: { name: string; known: string[] };
}

/** What is wrong with the expressions of a rule whose shape is right, and with the checks that it names. */
export function houseRuleProblems(rule: HouseRule): HouseRuleProblem[] {
  const problems: HouseRuleProblem[] = [];
  const terms = new Map<ExpressionKey, HouseTerm[]>();
  for (const key of EXPRESSION_KEYS) {
    try {
      terms.set(key, termsUnder(rule, key));
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      problems.push({ key, message: error.message, ...(error.unknown && { unknown: error.unknown }) });
    }
  }
  if (problems.length > 0) return problems;

  const places: Where[] = "after" in rule ? ["after"] : checksOf(rule);
  const comesBeforeRoll = "check" in rule && (rule.die !== undefined || rule.bonus !== undefined);
  for (const [key, read] of terms) {
    for (const { name, where, needsRoll } of read) {
      const lacking = (key === "uses" ? (["uses"] as const) : places).find((place) => !where.includes(place));
      if (lacking) problems.push({ key, message: noValue(name, lacking) });
      else if (needsRoll && comesBeforeRoll && key !== "extra") {
        const message = `"${name}" has no value yet, because a die or a bonus is settled before the dice are rolled: use result, or a rule of its own`;
        problems.push({ key, message });
      }
    }
  }
  return "check" in rule ? [...problems, ...problemsOfChecks(rule)] : problems;
}

function noValue(name: string, where: Where): string {
  if (where === "uses")
    return `The number of uses is fixed from the start, so it can read only my own sheet, and not "${name}"`;
  return `"${name}" has no value ${where === "after" ? "after a round" : `on the check "${where}"`}: leave it out, or write a separate rule`;
}

function problemsOfChecks(rule: RuleOnCheck): HouseRuleProblem[] {
  const kinds = checksOf(rule);
  if (kinds.length === 0)
    return [{ key: "check", message: "There is no check on which all of this rule's names have a value" }];
  if (kinds.includes("check") && typeof rule.extra === "number" && rule.extra < 0) {
    return [
      { key: "extra", message: "An attempt at a check always counts at least once, so its extra cannot be below 0" },
    ];
  }
  const kind = kinds.find((one) => !canAffect(rule, one));
  if (kind === undefined) return [];
  return rule.extra === undefined
    ? [
        {
          key: "result",
          message: "The Insight roll for the order is neither passed nor failed: use die, bonus or reroll",
        },
      ]
    : [
        {
          key: "extra",
          message: `An extra has no effect on the check "${kind}": use it on ${CHECKS_WITH_EXTRA.join(", ")}`,
        },
      ];
}
