import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TopLevelSpec } from "vega-lite";
import { tune } from "../../../analysis/tune/tune.js";
import { tuneReport } from "../../../report/analysis/tune/report.js";
import { plural } from "../../../report/numbers.js";
import { neededIn } from "../../../rules/setups.js";
import type { ChallengeScenario, CheckScenario, Scenario } from "../../../scenario/scenario.js";
import { Select, TextField } from "../controls/fields.js";
import { dice } from "../store/settings.js";
import { change } from "../store/workspace.js";
import { workforceUntil } from "../work/workers.js";
import { Analysis, STILL_FOR_MS } from "./analysis.js";
import { makePickable } from "./cells.js";
import { useWork } from "./use-work.js";

const GRIDS = [8, 15, 20, 30, 40];
const ANY = "any";

function Grid({ scenario }: { scenario: ChallengeScenario | CheckScenario }): VNode {
  const { successes, failures } = neededIn(scenario);
  const [winRate, setWinRate] = useState("70%");
  const [rounds, setRounds] = useState(ANY);
  const [max, setMax] = useState(
    GRIDS.find((size) => size >= Math.max(successes, failures) * 1.25) ?? Math.max(...GRIDS),
  );
  // A challenge's grid is the same whatever its own counts, so adopting a cell costs nothing.
  const tuned = scenario.kind === "challenge" ? { ...scenario, successes: null, failures: null } : scenario;
  const options = {
    winRate,
    rounds: rounds.trim().toLowerCase() === ANY ? undefined : rounds,
    max,
    seed: dice.value.seed,
  };
  const work = useWork(JSON.stringify([tuned, options]), STILL_FOR_MS, async (signal, onProgress) =>
    tuneReport(await tune(tuned, { ...options, workforce: workforceUntil(signal), signal, onProgress })),
  );
  const onDrawn = (holder: HTMLElement, spec: TopLevelSpec): void =>
    makePickable(holder, spec, {
      chosen: { column: successes - 1, row: failures - 1 },
      nameOf: ({ column, row }) => `${plural(column + 1, "success", "successes")}, ${plural(row + 1, "failure")}`,
      onPick: ({ column, row }) =>
        change([
          { path: ["successes"], set: column + 1 },
          { path: ["failures"], set: row + 1 },
        ]),
    });
  return (
    <Analysis work={work} onDrawn={onDrawn}>
      <TextField label="Aim to win" value={winRate} onChange={setWinRate} />
      <TextField label="Rounds" value={rounds} hint="4..6, or any" onChange={setRounds} />
      <Select label="Counts up to" value={`${max}`} options={GRIDS.map(String)} onChange={(to) => setMax(Number(to))} />
      <span class="muted">Click a cell to adopt it.</span>
    </Analysis>
  );
}

export function TuneView({ scenario }: { scenario: Scenario }): VNode {
  if (scenario.kind === "challenge" || scenario.kind === "check") return <Grid scenario={scenario} />;
  return <p class="empty">Only a challenge or a check has successes and failures to tune.</p>;
}
