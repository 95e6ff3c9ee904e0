import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { plural } from "../../../report/numbers.js";
import { listed } from "../../../report/text.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { Controls } from "../controls/controls.js";
import { notice } from "../store/notice.js";
import { isNarrow } from "../store/screen.js";
import { conflicts, entry, lastGood, loaded, prefer } from "../store/workspace.js";
import { Answer } from "./answer.js";
import { BalanceView } from "./balance.js";
import { Editor, sought } from "./editor.js";
import { Header } from "./header.js";
import { ResultView } from "./result.js";
import { TrialView } from "./trial.js";
import { TuneView } from "./tune.js";

const NOTICE_MS = 5000;

const ofScenario = (View: ComponentType<{ scenario: Scenario }>) => (): VNode => {
  const good = lastGood.value;
  return good ? <View key={good.id} scenario={good.source.scenario} /> : <p class="empty">There is no result yet.</p>;
};

const VIEWS = {
  Controls,
  YAML: Editor,
  Result: ResultView,
  Tune: ofScenario(TuneView),
  Balance: ofScenario(BalanceView),
  Trial: ofScenario(TrialView),
};
type Tab = keyof typeof VIEWS;

const INPUTS: Tab[] = ["Controls", "YAML"];
const OUTPUTS: Tab[] = ["Result", "Tune", "Balance", "Trial"];

/** The last chosen first. A pane shows the first that is one of its own, however many panes there are. */
const recent = signal<Tab[]>([...INPUTS, ...OUTPUTS]);

function show(tab: Tab): void {
  recent.value = [tab, ...recent.value.filter((other) => other !== tab)];
}

function Pane({ label, tabs }: { label: string; tabs: Tab[] }): VNode {
  const current = recent.value.find((tab) => tabs.includes(tab)) as Tab;
  const View = VIEWS[current];
  const step = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(current);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    show(tabs.at(to) as Tab);
    document.getElementById(`tab-${tabs.at(to)}`)?.focus();
  };
  return (
    <div class="pane">
      <div role="tablist" aria-label={label} onKeyDown={step}>
        {tabs.map((tab) => (
          <button
            key={tab}
            id={`tab-${tab}`}
            type="button"
            role="tab"
            aria-selected={tab === current}
            tabIndex={tab === current ? 0 : -1}
            onClick={() => show(tab)}
          >
            {tab}
          </button>
        ))}
      </div>
      <div
        key={`${current} ${entry.value.id}`}
        role="tabpanel"
        aria-labelledby={`tab-${current}`}
        class={OUTPUTS.includes(current) ? `output ${loaded.value.source ? "" : "stale"}` : "input"}
      >
        <View />
      </div>
    </div>
  );
}

function Alerts(): VNode {
  const { problems } = loaded.value;
  const showProblem = (): void => {
    sought.value = { ...problems[0] };
    show("YAML");
  };
  const isTextInView = recent.value.find((tab) => isNarrow.value || INPUTS.includes(tab)) === "YAML";
  return (
    <div class="alerts" role="alert">
      {conflicts.value.length > 0 && (
        <p>
          <span>{listed(conflicts.value)} changed on disk after you began to edit here.</span>
          <button type="button" onClick={() => prefer("mine")}>
            Keep my edits
          </button>
          <button type="button" onClick={() => prefer("disk")}>
            Take the disk's
          </button>
        </p>
      )}
      {problems.length > 0 && !isTextInView && (
        <p>
          <span>The text has {plural(problems.length, "problem")}, so the controls are locked.</span>
          <button type="button" onClick={showProblem}>
            Show me
          </button>
        </p>
      )}
    </div>
  );
}

function dismiss(): void {
  notice.value = undefined;
}

function Toast(): VNode {
  const shown = notice.value;
  useEffect(() => {
    const timer = shown && !shown.isProblem && !shown.link ? setTimeout(dismiss, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="toast" role="status">
      {shown && (
        <p>
          <span>
            {shown.text}
            {shown.link && (
              <input aria-label="Link" readOnly value={shown.link} onFocus={(e) => e.currentTarget.select()} />
            )}
          </span>
          <button type="button" class="link" onClick={dismiss}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}

export function App(): VNode {
  return (
    <>
      <Header />
      <Alerts />
      <main>
        {!isNarrow.value && <Pane label="Ways to edit" tabs={INPUTS} />}
        <div class="answered">
          <Answer />
          <Pane label="Views" tabs={isNarrow.value ? [...INPUTS, ...OUTPUTS] : OUTPUTS} />
        </div>
      </main>
      <Toast />
    </>
  );
}
