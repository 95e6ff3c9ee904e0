import type { VNode } from "preact";
import { formatCount } from "../../../report/numbers.js";
import { capitalised } from "../../../report/text.js";
import { parseTrials } from "../../../scenario/readers.js";
import { changeDice } from "../store/history.js";
import { attempt } from "../store/notice.js";
import { dice, USUAL_DICE } from "../store/settings.js";
import { lastGood, loaded } from "../store/workspace.js";
import { Adventure } from "./adventure.js";
import { Group } from "./cards.js";
import { TextField } from "./fields.js";
import { HouseRules } from "./house.js";
import { Side } from "./members.js";
import { reachOfOpen } from "./reach.js";
import { Readings } from "./readings.js";
import { Rosters } from "./rosters.js";
import { SceneControls } from "./scene.js";

function Dice(): VNode {
  return (
    <Group title="Simulation">
      <TextField
        label="Trials"
        value={formatCount(dice.value.trials)}
        onChange={(text) => attempt(() => changeDice({ trials: parseTrials(text) }))}
        onEmpty={() => changeDice({ trials: USUAL_DICE.trials })}
      />
      <TextField
        label="Seed"
        value={dice.value.seed}
        onChange={(seed) => changeDice({ seed })}
        onEmpty={() => changeDice({ seed: USUAL_DICE.seed })}
      />
    </Group>
  );
}

export function Controls(): VNode {
  const good = lastGood.value;
  if (!good) return <p class="empty">The controls will appear once the text has no problems.</p>;
  const { scenario } = good.source;
  const reach = reachOfOpen();
  const place = reach.scene;
  const hasOpponents =
    scenario.kind !== "check" || typeof scenario.difficulty !== "number" || scenario.opponents.length > 0;
  return (
    <fieldset key={good.id} class="controls" disabled={!loaded.value.source}>
      <Group title={capitalised(scenario.kind)}>
        <TextField label="Title" value={scenario.name} onChange={place.at("name").set} />
        {scenario.kind === "adventure" ? (
          <Adventure reach={reach} adventure={scenario} />
        ) : (
          <SceneControls reach={reach} scene={scenario} />
        )}
      </Group>
      <Group title="Party">
        <Side reach={reach} scenario={scenario} side="party" />
      </Group>
      {hasOpponents && (
        <Group title="Opponents">
          <Side reach={reach} scenario={scenario} side="opponents" />
        </Group>
      )}
      <Group title="House rules">
        <HouseRules reach={reach} scenario={scenario} />
      </Group>
      <Group title="Rosters">
        <Rosters reach={reach} source={good.source} />
      </Group>
      <Group title="Readings">
        <Readings place={place} kind={scenario.kind} rules={scenario.rules} />
      </Group>
      <Dice />
    </fieldset>
  );
}
