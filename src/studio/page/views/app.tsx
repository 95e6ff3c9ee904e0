import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import type { Scenario } from "../../../scenario/scenario.js";
import { Controls } from "../controls/controls.js";
import { entry } from "../store/entries.js";
import { isNarrow } from "../store/screen.js";
import { lastGood, loaded } from "../store/workspace.js";
import { Alerts, Toast } from "./alerts.js";
import { Answer } from "./answer.js";
import { BalanceView } from "./balance.js";
import { Editor } from "./editor.js";
import { Header } from "./header.js";
import { ResultView } from "./result.js";
import { TrialView } from "./trial.js";
import { TuneView } from "./tune.js";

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

export function App(): VNode {
  const isTextInView = recent.value.find((tab) => isNarrow.value || INPUTS.includes(tab)) === "YAML";
  return (
    <>
      <Header />
      <Alerts isTextInView={isTextInView} showText={() => show("YAML")} />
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
