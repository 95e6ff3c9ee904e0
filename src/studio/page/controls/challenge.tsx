// The controls of a challenge, whether it stands alone or is a step of an adventure.
import type { VNode } from "preact";
import { DEFAULT_POLICY } from "../../../policy/built-in.js";
import { capitalised } from "../../../report/text.js";
import { COUNT_SET_BY, deriveCount } from "../../../rules/counts.js";
import { IMPORTANCES, type Importance, SIDES, type SideName } from "../../../rules/member.js";
import type { ChallengeScenario } from "../../../scenario/scenario.js";
import { Segments, Select, Slider } from "./fields.js";
import type { Place } from "./place.js";
import type { Reach } from "./reach.js";

const MOST_TERMS_SHOWN = 8;

function Count({ place, scene, side }: { place: Place; scene: ChallengeScenario; side: SideName }): VNode {
  const name = COUNT_SET_BY[side];
  const { total, shares } = deriveCount(scene[side], side, scene.rules.counts);
  const terms = shares.map(({ adds }) => Number(adds.toFixed(2)));
  const sum = terms.length > 1 && terms.length <= MOST_TERMS_SHOWN ? terms.join(" + ") : total;
  const source = shares.some(({ isFromTable }) => isFromTable) ? "table" : "rulebook";
  const { set, remove } = place.at(name);
  return (
    <>
      <Slider label={capitalised(name)} value={scene[name] ?? total} range={[1, 30]} onChange={set} onEmpty={remove} />
      <p class="hint">
        {scene[name] === null ? (
          `${capitalised(source)}: ${sum}`
        ) : (
          <button type="button" class="link" onClick={remove}>
            Use the {source}'s {total}
          </button>
        )}
      </p>
    </>
  );
}

/** A step's party keeps the adventure's policy over that of the file it plays. Its opponents do the opposite. */
function policyOf(reach: Reach, side: SideName): string {
  const [own, adventure] = [reach.scene, reach.scenes[0]].map((scene) => scene.at("policy", side));
  const written = side === "party" ? (own.written ?? adventure.written ?? own.value) : (own.value ?? adventure.written);
  return reach.policyNamed(written ?? DEFAULT_POLICY);
}

export function Conflict({ reach, importance }: { reach: Reach; importance: Importance }): VNode {
  return (
    <>
      <Segments
        label="Importance"
        value={importance}
        options={IMPORTANCES}
        onChange={reach.scene.at("importance").set}
      />
      {SIDES.map((side) => (
        <Select
          key={side}
          label={side === "party" ? "Party plays" : "Opponents play"}
          value={policyOf(reach, side)}
          options={reach.policies}
          onChange={reach.scene.at("policy", side).set}
        />
      ))}
    </>
  );
}

export function Challenge({ reach, scene }: { reach: Reach; scene: ChallengeScenario }): VNode {
  return (
    <>
      <Count place={reach.scene} scene={scene} side="opponents" />
      <Count place={reach.scene} scene={scene} side="party" />
      <Conflict reach={reach} importance={scene.importance} />
    </>
  );
}
