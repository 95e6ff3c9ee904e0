// Questions about the game as a whole, which are asked under the open scenario's rules.
import type { VNode } from "preact";
import { isSame } from "../../../analysis/outline.js";
import type { TableResult } from "../../../analysis/table/table.js";
import { balance } from "../../../questions/balance.js";
import { table } from "../../../questions/table.js";
import type { Needed } from "../../../rules/setups.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { Toggle } from "../controls/fields.js";
import { reachOfOpen } from "../controls/reach.js";
import { tryBesidePin } from "../store/run.js";
import { enterIn, entriesIn } from "./form.js";
import { underOwnRules } from "./own-rules.js";
import { QuestionView } from "./question.js";

export function BalanceView({ scenario }: { scenario: Scenario }): VNode {
  // Only a challenge's party is sure to be able to fight. Its own counts play no part.
  if (scenario.kind === "challenge") {
    const inputs = { ...scenario, successes: null, failures: null };
    return <QuestionView question={balance} leading={["skill", "heads"]} inputs={inputs} />;
  }
  return (
    <>
      <p class="warning">
        These are not this scenario's members. Importance and tier count only in a challenge, so template parties fight
        template opponents here, under this scenario's rules.
      </p>
      <QuestionView question={balance} leading={["skill", "heads"]} about={underOwnRules()} inputs={scenario.rules} />
    </>
  );
}

function Adopting({ scenario, result }: { scenario: Scenario; result: TableResult }): VNode {
  const { counts } = scenario.rules;
  const isAdopted = Object.entries(result.counts).every(([name, cells]) => isSame(cells, counts[name as keyof Needed]));
  const adopt = (): void => {
    const place = reachOfOpen().scene.at("rules", "counts");
    tryBesidePin(Object.entries(result.counts).flatMap(([name, cells]) => place.at(name).setting(cells)));
  };
  const hasOwn = scenario.kind === "challenge" && (scenario.successes !== null || scenario.failures !== null);
  return (
    <>
      <button type="button" class="primary" disabled={isAdopted} onClick={adopt}>
        {isAdopted ? "This scenario uses the table" : "Adopt the table"}
      </button>
      {hasOwn && <span class="muted">A count that the scenario sets itself still comes before the table.</span>}
    </>
  );
}

export function TableView({ scenario }: { scenario: Scenario }): VNode {
  const canFit = scenario.kind === "challenge" && scenario.expect !== undefined;
  const fitsOwn = canFit && entriesIn("table subject").own === true;
  // A table is fitted afresh, so adopting one changes nothing that it depends on.
  const rules = { ...scenario.rules, counts: { ...scenario.rules.counts, successes: {}, failures: {} } };
  return (
    <>
      {canFit && (
        <div class="toolbar">
          <Toggle
            label="Also meet what this scenario expects"
            value={fitsOwn}
            onChange={(isOn) => enterIn("table subject", "own", isOn)}
          />
        </div>
      )}
      <QuestionView<TableResult>
        question={table}
        leading={["winRate", "rounds", "heads"]}
        about={fitsOwn ? undefined : underOwnRules()}
        inputs={fitsOwn ? { ...scenario, rules } : rules}
        actions={(result) => <Adopting scenario={scenario} result={result} />}
      />
    </>
  );
}
