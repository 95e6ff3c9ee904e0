// The figures that stay in view while anything else is changed.
import type { VNode } from "preact";
import { rateOf } from "../../../analysis/odds.js";
import type { Change } from "../../../analysis/paired/effects.js";
import { OUTCOME_COLORS } from "../../../report/charts/theme.js";
import {
  formatCount,
  formatDifference,
  formatDifferenceRange,
  formatMean,
  formatRate,
  formatRateRange,
  plural,
} from "../../../report/numbers.js";
import { headline } from "../../../report/run/headline.js";
import { ratesOf } from "../../../report/run/outcomes.js";
import { capitalised } from "../../../report/text.js";
import type { Kind } from "../../../rules/setups.js";
import { entry } from "../store/entries.js";
import { type Figures, failure, figures, isPinned, pin, playAgain, wanted } from "../store/run.js";
import { dice } from "../store/settings.js";
import { lastGood, loaded } from "../store/workspace.js";

const MEASURES: Record<Kind, string> = {
  challenge: "Party wins",
  stealth: "Never noticed",
  check: "Passed",
  adventure: "Party wins through",
};

const percent = (share: number): string => `${share * 100}%`;

function Figure(props: { name: string; label: string; value: string; unit?: string; note: string }): VNode {
  return (
    <div class={`figure ${props.name}`}>
      <dt>{props.label}</dt>
      <dd class="value">
        {props.value}
        {props.unit && <small> {props.unit}</small>}
      </dd>
      <dd class="note">{props.note}</dd>
    </div>
  );
}

const doubtOf = (change: Change): string =>
  `${formatDifferenceRange(change, 100)}${change.withinNoise ? ", within noise" : ""}`;

function fromPinned(change: Change | undefined, scale?: number): string | undefined {
  if (change?.withinNoise === false) return `${formatDifference(change.difference, change, scale)} from pinned`;
}

function Numbers({ result, pin }: Figures): VNode {
  const [[outcome, rate]] = ratesOf(result);
  const { change, roundsChange, outcomeChanges } = pin?.effect ?? {};
  return (
    <dl>
      <Figure name="rate" label={MEASURES[result.kind]} value={formatRate(rate)} note={formatRateRange(rate)} />
      {pin && (
        <Figure
          name={`change ${change && !change.withinNoise ? (change.difference > 0 ? "good" : "bad") : ""}`}
          label={`From pinned ${formatRate(rateOf(pin.odds, outcome))}`}
          value={change ? formatDifference(change.difference, change, 100) : "0"}
          unit="points"
          note={change ? doubtOf(change) : "No change yet"}
        />
      )}
      {result.kind === "stealth" ? (
        <Figure
          name="second"
          label="Caught"
          value={formatRate(result.outcomes.caught)}
          note={fromPinned(outcomeChanges?.caught, 100) ?? formatRateRange(result.outcomes.caught)}
        />
      ) : (
        <Figure
          name="second"
          label={result.kind === "check" ? "Mean attempts" : "Mean rounds"}
          value={formatMean(result.rounds)}
          note={
            fromPinned(roundsChange) ??
            `Usually ${[...new Set([result.rounds.quantiles.p5, result.rounds.quantiles.p95])].map(formatCount).join(" to ")}`
          }
        />
      )}
    </dl>
  );
}

/** The outcomes end to end, with the first one's interval across its edge and a notch where the pinned one had it. */
function Outcomes({ result, pin }: Figures): VNode {
  const rates = ratesOf(result);
  const [[first, { low, high }]] = rates;
  return (
    <>
      <div class="meter" aria-hidden="true">
        <div class="shares">
          {rates.map(([outcome, { rate }]) => (
            <i key={outcome} style={{ width: percent(rate), background: OUTCOME_COLORS[outcome] }} />
          ))}
        </div>
        <i class="doubt" style={{ left: percent(low), width: percent(high - low) }} />
        {pin?.effect && <i class="notch" style={{ left: percent(rateOf(pin.odds, first).rate) }} />}
      </div>
      <ul class="key">
        {rates.map(([outcome, rate]) => (
          <li key={outcome} class={rate.rate === 0 ? "none" : ""}>
            <i style={{ background: OUTCOME_COLORS[outcome] }} />
            {capitalised(outcome)} <b>{formatRate(rate)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

type State = "stale" | "failed" | "waiting" | "refining" | "done";

function stateOf(shown: Figures | undefined): State {
  if (!loaded.value.source) return "stale";
  if (failure.value) return "failed";
  if (shown?.of !== wanted.value) return "waiting";
  return shown.result.partial ? "refining" : "done";
}

export function Answer(): VNode {
  const shown = figures.value?.id === entry.value.id ? figures.value : undefined;
  const state = stateOf(shown);
  const trials = shown?.result.trials ?? 0;
  const rate = shown && ratesOf(shown.result)[0][1];
  const statuses: Record<State, string> = {
    stale: shown ? "Stale: from before the problem" : "No result yet",
    failed: failure.value ?? "",
    waiting: "Playing…",
    refining: `${plural(trials, "trial")}…`,
    done: `${plural(trials, "trial")}, 95% intervals`,
  };
  return (
    <section
      class="answer"
      aria-label="The answer"
      data-state={state}
      data-reach={rate && Math.max(rate.rate - rate.low, rate.high - rate.rate)}
    >
      <div class="top">
        {shown ? <Numbers {...shown} /> : <dl />}
        <button
          type="button"
          aria-pressed={isPinned.value}
          disabled={!lastGood.value}
          onClick={() => pin(!isPinned.value)}
        >
          {isPinned.value ? "Unpin" : "Pin"}
        </button>
      </div>
      <div class="outcomes">
        {shown && <Outcomes {...shown} />}
        <p class="status">
          {statuses[state]}{" "}
          {state === "failed" && (
            <button type="button" class="link" onClick={playAgain}>
              Try again
            </button>
          )}
        </p>
      </div>
      <p class="spoken" role="status">
        {shown && state === "done" ? headline(shown.result) : ""}
      </p>
      <i class="progress" style={{ width: percent(state === "refining" ? trials / dice.value.trials : 0) }} />
    </section>
  );
}
