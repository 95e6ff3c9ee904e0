import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { findTrial } from "../../../analysis/find-trial.js";
import { TRACE_OPTIONS } from "../../../options/shared.js";
import { formatCount } from "../../../report/numbers.js";
import { ratesOf } from "../../../report/run/outcomes.js";
import { capitalised } from "../../../report/text.js";
import { OUTCOMES, type Outcome } from "../../../rules/setups.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { TextField } from "../controls/fields.js";
import { attempt } from "../store/notice.js";
import { remembered } from "../store/remembered.js";
import { figures, wanted } from "../store/run.js";
import { dice } from "../store/settings.js";
import { workforceUntil } from "../work/engines.js";
import { errand } from "../work/workers.js";
import { Awaited } from "./awaited.js";
import { useWork } from "./use-work.js";

const LINES_AT_A_TIME = 500;

export interface Choice {
  trial?: number;
  outcome?: Outcome;
  after?: number;
}

/** A search stays a search, so that after an edit "the first loss" is still a loss. */
export const trialChoice = () => remembered<Choice>("trial", { trial: 0 });

export function TrialView({ scenario }: { scenario: Scenario }): VNode {
  const choice = trialChoice();
  const [room, setRoom] = useState(LINES_AT_A_TIME);
  const [{ seed }, asked] = [dice.value, choice.value];
  const work = useWork("trial", JSON.stringify([scenario, asked, seed]), 0, async (signal) => {
    const trial = await findTrial(scenario, { ...asked, seed, signal, workforce: workforceUntil(signal) });
    return { trial, lines: await errand(signal, "story", scenario, trial, seed) };
  });
  const { trial, lines = [] } = work.done ?? {};
  const result = figures.value?.of === wanted.value ? figures.value.result : undefined;
  const unseen = result && !result.partial ? ratesOf(result).flatMap(([name, { rate }]) => (rate ? [] : name)) : [];
  const choose = (to: Choice): void => {
    choice.value = to;
  };
  return (
    <>
      <div class="toolbar">
        <TextField
          label="Trial"
          value={asked.trial ?? trial ?? ""}
          onChange={(text) => attempt(() => choose({ trial: TRACE_OPTIONS.trial.read(text) }))}
        />
        {OUTCOMES[scenario.kind].map((outcome) => (
          <fieldset key={outcome} class="pair" disabled={unseen.includes(outcome)}>
            <button type="button" onClick={() => choose({ outcome })}>
              First {outcome}
            </button>
            <button
              type="button"
              aria-label={`Next ${outcome}`}
              disabled={work.isBusy}
              onClick={() => choose({ outcome, after: trial })}
            >
              Next
            </button>
          </fieldset>
        ))}
      </div>
      <div class="toolbar">
        {result?.notableTrials.map(({ why, trial: number, summary }) => (
          <button key={why} type="button" class="link" onClick={() => choose({ trial: number })}>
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
