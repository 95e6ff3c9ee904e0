import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { chartsOf } from "../../../report/document.js";
import { runReport } from "../../../report/run/report.js";
import { entry } from "../store/entries.js";
import { type Figures, figures } from "../store/run.js";
import { Blocks, Charts, Sections } from "./blocks.js";

/** Drawing takes time from the trials, so charts are refined less often than the answer is. */
const REFINE_EVERY_SECONDS = 0.6;

let held: Figures | undefined;

const charted = computed(() => {
  const now = figures.value?.id === entry.value.id ? figures.value : undefined;
  const since = (now?.result.timing.simulateSeconds ?? 0) - (held?.result.timing.simulateSeconds ?? 0);
  if (now?.of !== held?.of || !now?.result.partial || since > REFINE_EVERY_SECONDS) held = now;
  return held;
});

export function ResultView(): VNode {
  const shown = charted.value;
  // The answer shows that it is still being refined, so the report need not warn of that.
  const report = useMemo(
    () => shown && runReport({ scenario: shown.scenario, result: { ...shown.result, partial: undefined } }),
    [shown],
  );
  if (!report) return <p class="empty">There is no result yet.</p>;
  // The answer already shows the outcomes, so their chart comes last.
  const [outcomes, ...others] = chartsOf(report);
  return (
    <>
      <p class="headline">{report.headline}</p>
      <Blocks blocks={report.opening ?? []} />
      <Charts charts={[...others, outcomes]} />
      <Sections sections={report.sections} />
    </>
  );
}
