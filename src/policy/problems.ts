import { ExpressionError } from "../rules/expression.js";
import { compileCondition } from "./condition.js";
import type { PolicyScript } from "./script.js";
import { type Topic, topicsOfChoices } from "./topics.js";

export interface ScriptProblem {
  /** Within the script. */
  path: (string | number)[];
  message: string;
  unknown?: { name: string; known: string[] };
}

const PLANS_UNSEEING =
  "A policy that plans with its side decides before the enemy declares, so it cannot react to that: remove plansWithSide, or this test";

/** What is wrong with a script whose shape is right. */
export function scriptProblems(script: PolicyScript): ScriptProblem[] {
  const problems: ScriptProblem[] = [];
  const refuseUnseen = (topics: Topic[], path: ScriptProblem["path"]): void => {
    if (script.plansWithSide && topics.includes("enemy declarations")) problems.push({ path, message: PLANS_UNSEEING });
  };
  script.rules.forEach((rule, index) => {
    refuseUnseen(topicsOfChoices(rule), ["rules", index]);
    if (rule.when === undefined) return;
    const path = ["rules", index, "when"];
    try {
      refuseUnseen(compileCondition(rule.when).topics, path);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      problems.push({ path, message: error.message, ...(error.unknown && { unknown: error.unknown }) });
    }
  });
  return problems;
}
