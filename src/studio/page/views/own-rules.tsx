// The open scenario's rules, for questions about the game as a whole.
import type { VNode } from "preact";
import { isSame } from "../../../analysis/outline.js";
import { DEFAULT_RULESET } from "../../../rules/ruleset.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { entry } from "../store/entries.js";
import { ownRuleset } from "../store/own-rules.js";
import type { QuestionProps } from "./question.js";

/** For a question that takes no scenario. */
export function underOwnRules(): NonNullable<QuestionProps<unknown>["about"]> {
  const [ruleset, rules] = [ownRuleset(), `${entry.value.path} (its rules)`];
  return { paths: [], ...(ruleset && { overrides: { rules }, texts: { [rules]: JSON.stringify(ruleset) } }) };
}

/** The figures look like facts about the rulebook, so it has to be said when they are not. */
export function OwnRulesNote({ scenario }: { scenario: Scenario }): VNode | null {
  if (isSame(scenario.rules, DEFAULT_RULESET)) return null;
  return <p class="warning">This is under the rules of {scenario.name}, which are not the default ones.</p>;
}
