import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { balance } from "../../../analysis/balance/balance.js";
import { DEFAULT_SKILL } from "../../../analysis/balance/plan.js";
import { balanceReport } from "../../../report/analysis/balance/report.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { TextField } from "../controls/fields.js";
import { dice } from "../store/settings.js";
import { workforceUntil } from "../work/workers.js";
import { Analysis, STILL_FOR_MS } from "./analysis.js";
import { useWork } from "./use-work.js";

export function BalanceView({ scenario }: { scenario: Scenario }): VNode {
  const [skill, setSkill] = useState(Object.values(DEFAULT_SKILL).join(", "));
  // Only a challenge's party is sure to be able to fight. Its own counts play no part.
  const given =
    scenario.kind === "challenge"
      ? { scenario: { ...scenario, successes: null, failures: null } }
      : { ruleset: scenario.rules };
  const options = { ...given, skill, seed: dice.value.seed };
  const work = useWork(JSON.stringify(options), STILL_FOR_MS, async (signal, onProgress) =>
    balanceReport(await balance({ ...options, workforce: workforceUntil(signal), signal, onProgress })),
  );
  return (
    <Analysis work={work}>
      <TextField label="Plain skill by tier" value={skill} onChange={setSkill} />
    </Analysis>
  );
}
