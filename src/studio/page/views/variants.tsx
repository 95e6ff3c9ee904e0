// Questions that set the open scenario beside variants of itself.
import type { VNode } from "preact";
import { compare } from "../../../questions/compare.js";
import { readings } from "../../../questions/readings.js";
import { sweep } from "../../../questions/sweep.js";
import { weights } from "../../../questions/weights.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { pathsOfKind } from "../store/kinds.js";
import { texts } from "../store/workspace.js";
import { entriesIn } from "./form.js";
import { QuestionView } from "./question.js";

export const WeightsView = (): VNode => <QuestionView question={weights} />;

export const ReadingsView = (): VNode => <QuestionView question={readings} />;

/** It starts with the size of the last group, which every kind of scenario has. */
export function SweepView({ scenario }: { scenario: Scenario }): VNode {
  const side = scenario.kind === "challenge" ? "opponents" : "party";
  const vary = `${side}.${scenario[side].at(-1)?.group}.count=1..6`;
  return <QuestionView question={sweep} leading={["vary"]} presets={{ vary }} />;
}

export function CompareView(): VNode {
  const leading = ["with", "vs", "policies", "cross"];
  const isEmpty = !leading.some((name) => entriesIn(compare.name)[name]);
  return (
    <QuestionView
      question={compare}
      leading={leading}
      choices={{ with: pathsOfKind(texts.value, "ruleset") }}
      lacking={isEmpty ? "Choose rules, values or policies to set beside this scenario." : undefined}
    />
  );
}
