// Questions about the game as a whole, which are asked under the open scenario's rules.
import type { VNode } from "preact";
import { parse } from "yaml";
import { balance } from "../../../questions/balance.js";
import { readWord } from "../../../scenario/readers.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { entry } from "../store/entries.js";
import { lastGood } from "../store/workspace.js";
import { type QuestionProps, QuestionView } from "./question.js";

/** For a question that takes no scenario: the open one's `rules`, as a ruleset file beside it. */
export function underOwnRules(): NonNullable<QuestionProps<unknown>["about"]> {
  const { path } = entry.value;
  const text = lastGood.value?.project.files[path] as string;
  const written = parse(text, { schema: "failsafe", merge: true, maxAliasCount: -1, logLevel: "silent" });
  const [, own] = Object.entries(written).find(([key]) => readWord(key, ["rules"])) ?? [];
  const ruleset = typeof own === "string" ? { extends: own } : own;
  if (!own || Object.keys(ruleset as object).length === 0) return { paths: [] };
  const rules = `${path} (its rules)`;
  const json = JSON.stringify(ruleset, (_, value) => (["null", "~", ""].includes(value) ? null : value));
  return { paths: [], overrides: { rules }, texts: { [rules]: json } };
}

export function BalanceView({ scenario }: { scenario: Scenario }): VNode {
  // Only a challenge's party is sure to be able to fight. Its own counts play no part.
  if (scenario.kind === "challenge") {
    const inputs = { ...scenario, successes: null, failures: null };
    return <QuestionView question={balance} leading={["skill", "heads"]} inputs={inputs} />;
  }
  return (
    <>
      <p class="warning">
        These are not this scenario's members. Importance and tier count only in a challenge, so template parties fight
        template opponents here, under this scenario's rules.
      </p>
      <QuestionView question={balance} leading={["skill", "heads"]} about={underOwnRules()} inputs={scenario.rules} />
    </>
  );
}
