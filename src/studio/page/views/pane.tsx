import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scenario } from "../../../scenario/scenario.js";
import { Scope } from "../controls/cards.js";
import { Controls } from "../controls/controls.js";
import { entry } from "../store/entries.js";
import { type Goal, SYSTEM_VIEWS, show, shownAmong, type View } from "../store/navigation.js";
import { remembered } from "../store/remembered.js";
import { isCramped } from "../store/screen.js";
import { lastGood, loaded } from "../store/workspace.js";
import { BestiaryView } from "./bestiary.js";
import { Editor } from "./editor.js";
import { ExploitView } from "./exploit.js";
import { OwnRulesNote } from "./own-rules.js";
import { ResultView } from "./result.js";
import { BalanceView, TableView } from "./system.js";
import { TrialView } from "./trial.js";
import { TuneView } from "./tune.js";
import { CompareView, ReadingsView, SweepView, WeightsView } from "./variants.js";

/** Each view of an answer, with the question that it answers. */
const ANSWERS: Record<Exclude<View, "Controls" | "YAML">, [ComponentType<{ scenario: Scenario }>, string]> = {
  Result: [ResultView, "How does it usually go?"],
  Trial: [TrialView, "What happens in one trial, die by die?"],
  Tune: [TuneView, "Which counts give the odds that I want?"],
  Sweep: [SweepView, "What happens as one number changes?"],
  Exploit: [ExploitView, "What would a min-maxer do?"],
  Skills: [WeightsView, "Which scores matter most?"],
  Readings: [ReadingsView, "Which doubts about the rules matter here?"],
  Compare: [CompareView, "What do other rules, values or policies do?"],
  Balance: [BalanceView, "Do importance and tier make fair fights?"],
  Table: [TableView, "Which counts should the rulebook print?"],
  Bestiary: [BestiaryView, "Which creatures make a fair fight, and how many?"],
};

const idOf = (label: string): string => `tab-${label.replaceAll(" ", "-")}`;

function Tabs({ label, goals, current }: { label: string; goals: readonly Goal[]; current: View }): VNode {
  const at = goals.findIndex(({ views }) => views.includes(current));
  const step = (event: KeyboardEvent): void => {
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % goals.length, Home: 0, End: -1 }[event.key];
    const goal = to === undefined ? undefined : goals.at(to);
    if (!goal) return;
    event.preventDefault();
    show(shownAmong([goal]));
    document.getElementById(idOf(goal.label))?.focus();
  };
  return (
    <div role="tablist" aria-label={label} onKeyDown={step}>
      {goals.map((goal, index) => (
        <button
          key={goal.label}
          id={idOf(goal.label)}
          type="button"
          role="tab"
          aria-selected={index === at}
          tabIndex={index === at ? 0 : -1}
          onClick={() => show(shownAmong([goal]))}
        >
          {(isCramped.value && goal.short) || goal.label}
        </button>
      ))}
    </div>
  );
}

function Content({ view }: { view: View }): VNode {
  if (view === "Controls") return <Controls />;
  if (view === "YAML") return <Editor />;
  const [[Answer], good] = [ANSWERS[view], lastGood.value];
  if (!good) return <p class="empty">There is no result yet.</p>;
  const { scenario } = good.source;
  return (
    <>
      {SYSTEM_VIEWS.includes(view) && <OwnRulesNote scenario={scenario} />}
      <Answer scenario={scenario} />
    </>
  );
}

function Panel({ view }: { view: View }): VNode {
  const panel = useRef<HTMLDivElement>(null);
  const scroll = remembered(`scroll ${view}`, 0);
  useLayoutEffect(() => panel.current?.scrollTo(0, scroll.peek()), []);
  return (
    <div
      ref={panel}
      role="tabpanel"
      aria-labelledby={idOf(view)}
      class={view in ANSWERS ? `output ${loaded.value.source ? "" : "stale"}` : "input"}
      onScroll={({ currentTarget }) => {
        scroll.value = currentTarget.scrollTop;
      }}
    >
      <Scope title={view}>
        <Content view={view} />
      </Scope>
    </div>
  );
}

/** A tab for each goal, and under the chosen goal a tab for each of its views. */
export function Pane({ label, goals }: { label: string; goals: readonly Goal[] }): VNode {
  const current = shownAmong(goals);
  const goal = goals.find(({ views }) => views.includes(current)) as Goal;
  return (
    <div class="pane">
      <Tabs label={label} goals={goals} current={current} />
      {current !== "Controls" && current !== "YAML" && (
        <div class="ways">
          <Tabs
            label={goal.label}
            goals={goal.views.map((view) => ({ label: view, views: [view] }))}
            current={current}
          />
          <p class="muted">{ANSWERS[current][1]}</p>
        </div>
      )}
      <Panel key={`${current} ${entry.value.id}`} view={current} />
    </div>
  );
}
