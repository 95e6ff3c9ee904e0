import { ConditionError, compileCondition } from "./condition.js";
import { choicesRead, type Reading } from "./reads.js";
import type { PolicyScript } from "./script.js";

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
  const refuseUnseen = (reads: Reading[], path: ScriptProblem["path"]): void => {
    if (script.plansWithSide && reads.some((reading) => reading.startsWith("enemy")))
      problems.push({ path, message: PLANS_UNSEEING });
  };
  script.rules.forEach((rule, index) => {
    refuseUnseen(choicesRead(rule), ["rules", index]);
    if (rule.when === undefined) return;
    const path = ["rules", index, "when"];
    try {
      refuseUnseen(compileCondition(rule.when).reads, path);
    } catch (error) {
      if (!(error instanceof ConditionError)) throw error;
      problems.push({ path, message: error.message, ...(error.unknown && { unknown: error.unknown }) });
    }
  });
  return problems;
}
