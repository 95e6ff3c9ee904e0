import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCount } from "../../../report/numbers.js";
import { capitalised } from "../../../report/text.js";
import { LIMITS } from "../../../scenario/limits.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { figures, wanted } from "../store/run.js";
import { dice } from "../store/settings.js";
import { errand } from "../work/workers.js";
import { Awaited } from "./awaited.js";
import { useWork } from "./use-work.js";

const LINES_AT_A_TIME = 1500;

export function TrialView({ scenario }: { scenario: Scenario }): VNode {
  const [trial, setTrial] = useState(0);
  const [typed, setTyped] = useState("0");
  const [room, setRoom] = useState(LINES_AT_A_TIME);
  const { seed } = dice.value;
  const work = useWork(JSON.stringify([scenario, trial, seed]), 0, (signal) =>
    errand(signal, "story", scenario, trial, seed),
  );
  const notable = figures.value?.of === wanted.value ? figures.value.result.notableTrials : [];
  const lines = work.done ?? [];
  const choose = (text: string): void => {
    setTyped(text);
    if (/^\d+$/.test(text) && Number(text) < LIMITS.trials) setTrial(Number(text));
  };
  return (
    <>
      <div class="toolbar">
        <label>
          Trial
          <input type="number" min={0} value={typed} onInput={(event) => choose(event.currentTarget.value)} />
        </label>
        {notable.map(({ why, trial: number, summary }) => (
          <button key={why} type="button" aria-pressed={number === trial} onClick={() => choose(`${number}`)}>
            {capitalised(why)}: {summary}
          </button>
        ))}
      </div>
      <Awaited work={work}>
        <div class="story">
          {lines.slice(0, room).map(({ text, depth, tone }, at) => {
            const Line = tone === "heading" ? "h3" : "p";
            return (
              <Line key={at} data-tone={tone} style={{ "--depth": depth }}>
                {text}
              </Line>
            );
          })}
        </div>
        {lines.length > room && (
          <button type="button" onClick={() => setRoom(room + LINES_AT_A_TIME)}>
            Show more of the {formatCount(lines.length)} lines
          </button>
        )}
      </Awaited>
    </>
  );
}
