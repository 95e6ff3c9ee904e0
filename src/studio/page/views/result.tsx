import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { policyRange as findPolicyRange } from "../../../analysis/policy-range.js";
import { chartsOf } from "../../../report/document.js";
import { runReport } from "../../../report/run/report.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { entry } from "../store/entries.js";
import { type Figures, figures, wanted } from "../store/run.js";
import { dice } from "../store/settings.js";
import { spareWorkforceUntil } from "../work/engines.js";
import { Blocks, Charts, Sections } from "./blocks.js";
import { STILL_FOR_MS } from "./question.js";
import { useWork } from "./use-work.js";

/** Drawing takes time from the trials, so charts are refined less often than the answer is. */
const REFINE_EVERY_SECONDS = 0.6;

let held: Figures | undefined;

const charted = computed(() => {
  const now = figures.value?.id === entry.value.id ? figures.value : undefined;
  const since = (now?.result.timing.simulateSeconds ?? 0) - (held?.result.timing.simulateSeconds ?? 0);
  if (now?.of !== held?.of || !now?.result.partial || since > REFINE_EVERY_SECONDS) held = now;
  return held;
});

export function ResultView({ scenario }: { scenario: Scenario }): VNode {
  const [shown, { seed }] = [charted.value, dice.value];
  const range = useWork("policies", JSON.stringify([scenario, seed]), STILL_FOR_MS, (signal) =>
    findPolicyRange(scenario, { seed, signal, workforce: spareWorkforceUntil(signal) }),
  );
  // Another scenario's figures would be misleading beside this one's, even for a moment.
  const policyRange = range.isBusy || shown?.of !== wanted.value ? undefined : range.done;
  // The answer shows that it is still being refined, so the report need not warn of that.
  const report = useMemo(
    () =>
      shown && runReport({ scenario: shown.scenario, result: { ...shown.result, partial: undefined }, policyRange }),
    [shown, policyRange],
  );
  if (!report) return <p class="empty">There is no result yet.</p>;
  // The answer already shows the key figures and the outcomes, so their chart comes last.
  const [outcomes, ...others] = chartsOf(report);
  return (
    <>
      <p class="headline">{report.headline}</p>
      <Blocks blocks={(report.opening ?? []).filter(({ type }) => type !== "figures")} />
      <Charts charts={[...others, outcomes]} />
      <Sections sections={report.sections} />
    </>
  );
}
