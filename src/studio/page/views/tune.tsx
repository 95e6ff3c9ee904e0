import type { VNode } from "preact";
import type { SolveResult } from "../../../analysis/tune/solve.js";
import type { TuneResult } from "../../../analysis/tune/tune.js";
import { tune } from "../../../questions/tune.js";
import { cornerOf } from "../../../report/analysis/tune/charts.js";
import type { Chart } from "../../../report/document.js";
import { formatCount, formatNeeded, plural } from "../../../report/numbers.js";
import { type Needed, neededIn, OUTCOMES } from "../../../rules/setups.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { dice, USUAL_DICE } from "../store/settings.js";
import { change } from "../store/workspace.js";
import type { Picking } from "./cells.js";
import { entriesIn } from "./form.js";
import { QuestionView } from "./question.js";

/** For a scenario whose `expect` names no win rate. */
const USUAL_AIM = "70%";

const adopt = ({ successes, failures }: Needed): unknown =>
  change([
    { path: ["successes"], set: successes },
    { path: ["failures"], set: failures },
  ]);

function pickingIn(result: TuneResult, chart: Chart, now: Needed): Picking {
  const [[advised], corner] = [result.recommendations, cornerOf(result, chart)];
  const cellOf = ({ successes, failures }: Needed) => ({
    column: successes - corner.successes,
    row: failures - corner.failures,
  });
  return {
    chosen: cellOf(now),
    advised: advised && cellOf(advised),
    nameOf: ({ column, row }) =>
      `${plural(column + corner.successes, "success", "successes")}, ${plural(row + corner.failures, "failure")}`,
    onPick: ({ column, row }) => adopt({ successes: column + corner.successes, failures: row + corner.failures }),
  };
}

function Advice({ result, now }: { result: TuneResult; now: Needed }): VNode {
  const [advised] = result.recommendations;
  const isAdopted = advised?.successes === now.successes && advised.failures === now.failures;
  return (
    <>
      {advised && (
        <button type="button" class="primary" disabled={isAdopted} onClick={() => adopt(advised)}>
          Adopt {formatNeeded(advised)}
        </button>
      )}
      <span class="muted">Click any cell to adopt it.</span>
      <span class="muted">
        <i class="swatch chosen" /> Your counts
      </span>
      {advised && (
        <span class="muted">
          <i class="swatch advised" /> Advised
        </span>
      )}
    </>
  );
}

export function TuneView({ scenario }: { scenario: Scenario }): VNode {
  const now = scenario.kind === "challenge" || scenario.kind === "check" ? neededIn(scenario) : undefined;
  const { solve, method, policy } = entriesIn(tune.name);
  const { trials } = dice.value;
  const presets = {
    ...(!scenario.expect?.outcomes[OUTCOMES[scenario.kind][0]] && { winRate: USUAL_AIM }),
    ...(trials !== USUAL_DICE.trials && method !== "exact" && !policy && { trials: formatCount(trials) }),
  };
  return (
    <QuestionView<TuneResult | SolveResult>
      question={tune}
      leading={now ? ["winRate", "rounds", "max"] : ["winRate", "solve"]}
      presets={presets}
      lacking={now || solve ? undefined : "Only a challenge or a check has counts to tune. Name a number to solve for."}
      actions={(result) => result.analysis === "tune" && now && <Advice result={result} now={now} />}
      picking={(result, chart) => (result.analysis === "tune" && now ? pickingIn(result, chart, now) : undefined)}
    />
  );
}
