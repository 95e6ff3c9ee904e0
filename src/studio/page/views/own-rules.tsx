// The open scenario's rules, for questions about the game as a whole.
import type { VNode } from "preact";
import { parse } from "yaml";
import { isSame } from "../../../analysis/outline.js";
import { DEFAULT_RULESET } from "../../../rules/ruleset.js";
import { readWord } from "../../../scenario/readers.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { entry } from "../store/entries.js";
import { lastGood } from "../store/workspace.js";
import type { QuestionProps } from "./question.js";

/** Its `rules`, as a ruleset file beside it would hold them. Undefined if it plays by the defaults. */
export function ownRuleset(): object | undefined {
  const text = lastGood.value?.project.files[entry.value.path] as string;
  const written = parse(text, { schema: "failsafe", merge: true, maxAliasCount: -1, logLevel: "silent" });
  const [, own] = Object.entries(written).find(([key]) => readWord(key, ["rules"])) ?? [];
  const asNull = (_: string, value: unknown): unknown => (["null", "~", ""].includes(value as string) ? null : value);
  const ruleset = JSON.parse(JSON.stringify(own ?? null, asNull)) ?? {};
  if (typeof ruleset === "string") return { extends: ruleset };
  return Object.keys(ruleset).length > 0 ? ruleset : undefined;
}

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
