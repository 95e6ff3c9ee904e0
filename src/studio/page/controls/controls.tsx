import type { VNode } from "preact";
import { formatCount } from "../../../report/numbers.js";
import { capitalised } from "../../../report/text.js";
import type { Importance, Member, SideName } from "../../../rules/member.js";
import { parseTrials } from "../../../scenario/readers.js";
import type { AdventureScenario, Scenario, Scene } from "../../../scenario/scenario.js";
import { changeDice } from "../store/history.js";
import { attempt } from "../store/notice.js";
import { dice } from "../store/settings.js";
import { lastGood, loaded } from "../store/workspace.js";
import { Card, Group, TextField } from "./fields.js";
import { Side } from "./members.js";
import { Place } from "./place.js";
import { Readings } from "./readings.js";
import { Challenge, Check, Conflict, Stealth } from "./scenes.js";

function SceneControls({ place, scene }: { place: Place; scene: Scene }): VNode {
  if (scene.kind === "challenge") return <Challenge place={place} scene={scene} />;
  return scene.kind === "check" ? <Check place={place} scene={scene} /> : <Stealth place={place} scene={scene} />;
}

function keySkillsOf(scenario: Scenario, side: SideName): string[] {
  if (scenario.kind === "stealth") return [scenario.rules.stealth.skills[side === "party" ? "sneak" : "notice"]];
  if (scenario.kind !== "check") return [];
  if (side === "party") return [scenario.skill];
  return typeof scenario.difficulty === "number" ? [] : [scenario.difficulty.against];
}

function SideOf(props: { place: Place; scenario: Scenario; side: SideName; others?: Member[] }): VNode {
  const { place, scenario, side, others = [] } = props;
  return (
    <Side
      place={place}
      side={side}
      members={scenario[side]}
      cast={[...scenario.party, ...scenario.opponents, ...others]}
      inConflict={scenario.kind === "challenge" || scenario.kind === "adventure"}
      keySkills={keySkillsOf(scenario, side)}
    />
  );
}

function Adventure({ place, adventure }: { place: Place; adventure: AdventureScenario }): VNode {
  const importance = (place.written("importance") ?? "typical") as Importance;
  return (
    <>
      <Conflict place={place} importance={importance} />
      {adventure.steps.map(({ name, scene }, index) => {
        const step = place.step(index);
        const home = step.holding("opponents");
        return (
          <Card key={name} title={name} note={capitalised(scene.kind)}>
            <SceneControls place={step} scene={scene} />
            {home.written("opponents") !== undefined && (
              <fieldset>
                <legend>Opponents{home.file !== place.file && `, in ${home.file}`}</legend>
                <SideOf place={home} scenario={scene} side="opponents" others={adventure.opponents} />
              </fieldset>
            )}
          </Card>
        );
      })}
    </>
  );
}

function Dice(): VNode {
  return (
    <Group title="Simulation">
      <TextField
        label="Trials"
        value={formatCount(dice.value.trials)}
        onChange={(text) => attempt(() => changeDice({ trials: parseTrials(text) }))}
      />
      <TextField label="Seed" value={dice.value.seed} onChange={(seed) => changeDice({ seed })} />
    </Group>
  );
}

export function Controls(): VNode {
  const good = lastGood.value;
  if (!good) return <p class="empty">The controls will appear once the text has no problems.</p>;
  const { scenario } = good.source;
  const place = Place.of(good.project);
  const hasOpponents = scenario.kind !== "check" || typeof scenario.difficulty !== "number";
  return (
    <fieldset key={good.id} class="controls" disabled={!loaded.value.source}>
      <Group title={capitalised(scenario.kind)}>
        {scenario.kind === "adventure" ? (
          <Adventure place={place} adventure={scenario} />
        ) : (
          <SceneControls place={place} scene={scenario} />
        )}
      </Group>
      <Group title="Party">
        <SideOf place={place} scenario={scenario} side="party" />
      </Group>
      {hasOpponents && (
        <Group title="Opponents">
          <SideOf place={place} scenario={scenario} side="opponents" />
        </Group>
      )}
      <Group title="Readings">
        <Readings place={place} kind={scenario.kind} rules={scenario.rules} />
      </Group>
      <Dice />
    </fieldset>
  );
}
