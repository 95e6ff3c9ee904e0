// The controls that are particular to each kind of scene, whether it stands alone or is a step of an adventure.
import type { VNode } from "preact";

import { capitalised } from "../../../report/text.js";
import { deriveCount } from "../../../rules/counts.js";
import { type Circumstance, IMPORTANCES, type Importance, SIDES } from "../../../rules/member.js";
import { CHECK_LADDER } from "../../../rules/ruleset.js";
import type { Stage } from "../../../rules/setups.js";
import type { ChallengeScenario, CheckScenario, StealthScenario } from "../../../scenario/scenario.js";
import type { Path } from "../text/edit.js";
import { Card, Segments, Select, Slider, TextField, Toggle, titled } from "./fields.js";
import type { Place } from "./place.js";

const MOST_TERMS_SHOWN = 8;

function Count({
  place,
  scene,
  name,
}: {
  place: Place;
  scene: ChallengeScenario;
  name: "successes" | "failures";
}): VNode {
  const side = name === "successes" ? "opponents" : "party";
  const { total, shares } = deriveCount(scene[side], side, scene.rules.counts);
  const source = shares.some(({ isFromTable }) => isFromTable) ? "table" : "rulebook";
  const terms = shares.map(({ adds }) => Number(adds.toFixed(2)));
  const sum = terms.length > 1 && terms.length <= MOST_TERMS_SHOWN ? terms.join(" + ") : total;
  // A step has to say so, or it would take its file's count.
  const derive = (): void => (place.written("file") ? place.set([name], "derived") : place.remove([name]));
  return (
    <>
      <Slider
        label={capitalised(name)}
        value={scene[name] ?? total}
        range={[1, 30]}
        onChange={(count) => place.set([name], count)}
      />
      <p class="hint">
        {scene[name] === null ? (
          `${capitalised(source)}: ${sum}`
        ) : (
          <button type="button" class="link" onClick={derive}>
            Use the {source}'s {total}
          </button>
        )}
      </p>
    </>
  );
}

export function Conflict({ place, importance }: { place: Place; importance: Importance }): VNode {
  return (
    <>
      <Segments
        label="Importance"
        value={importance}
        options={IMPORTANCES}
        onChange={(chosen) => place.set(["importance"], chosen)}
      />
      {SIDES.map((side) => (
        <Select
          key={side}
          label={side === "party" ? "Party plays" : "Opponents play"}
          value={place.policyOf(side)}
          options={place.policies}
          onChange={(policy) => place.set(["policy", side], policy)}
        />
      ))}
    </>
  );
}

export function Challenge({ place, scene }: { place: Place; scene: ChallengeScenario }): VNode {
  return (
    <>
      <Count place={place} scene={scene} name="successes" />
      <Count place={place} scene={scene} name="failures" />
      <Conflict place={place} importance={scene.importance} />
    </>
  );
}

/** A modifier is changed where it is written: stages that share it through an anchor are meant to stay alike. */
function Modifiers({ place, path, modifiers }: { place: Place; path: Path; modifiers: Circumstance[] }): VNode {
  return (
    <>
      {(modifiers.length > 0 ? modifiers : [{ label: "circumstances", size: 0 }]).map(({ label, size }) => (
        <Slider
          key={label}
          label={capitalised(label)}
          value={size}
          range={[-10, 10]}
          onChange={(value) => place.set([...path, "modifiers", label], value, path.length > 0)}
        />
      ))}
    </>
  );
}

export function Check({ place, scene }: { place: Place; scene: CheckScenario }): VNode {
  const { difficulty, rules, party, helpers } = scene;
  const set = (key: string) => (value: unknown) => place.set([key], value);
  const rung = CHECK_LADDER.find((name) => rules.checks.ladder[name] === difficulty);
  const written = (place.written("helpers") ?? []) as string[];
  const help = (name: string, isHelping: boolean): void => {
    if (isHelping && written.length > 1) place.append(["helpers"], name);
    else set("helpers")(isHelping ? [...helpers, name] : helpers.filter((helper) => helper !== name));
  };
  return (
    <>
      <TextField label="Skill" value={scene.skill} onChange={set("skill")} />
      {typeof difficulty === "number" ? (
        <>
          <Slider label="Difficulty" value={difficulty} range={[0, 40]} onChange={set("difficulty")} />
          <p class="hint">{rung ? `${titled(rung)} on the ladder` : "Not a rung of the ladder"}</p>
        </>
      ) : (
        <TextField
          label="Opposed by"
          value={difficulty.against}
          onChange={(skill) => place.set(["difficulty", "against"], skill)}
        />
      )}
      <Modifiers place={place} path={[]} modifiers={scene.modifiers} />
      <p class="hint">Positive is harder</p>
      <Slider label="Successes" value={scene.successes} range={[1, 20]} onChange={set("successes")} />
      <Slider label="Failures" value={scene.failures} range={[1, 20]} onChange={set("failures")} />
      <Segments
        label="The die"
        value={`${scene.take ?? "none"}`}
        options={[
          ["none", "Roll"],
          ["10", "Take 10"],
          ["20", "Take 20"],
        ]}
        onChange={(take) => set("take")(Number(take) || take)}
      />
      {party.slice(1).map(({ name }) => (
        <Toggle key={name} label={`${name} helps`} value={helpers.includes(name)} onChange={(on) => help(name, on)} />
      ))}
    </>
  );
}

function StageCard({ place, stage, index }: { place: Place; stage: Stage; index: number }): VNode {
  const path = ["stages", index];
  const { approaches, choose } = stage;
  const isForked = place.written(...path, "approaches") !== undefined;
  const percent = Number((stage.chance * 100).toFixed(4));
  return (
    <Card title={stage.name} note={percent < 100 ? `${percent}% of the time` : undefined}>
      <Slider
        label="Chance, %"
        value={percent}
        range={[0, 100]}
        onChange={(chance) => place.set([...path, "chance"], `${chance}%`)}
      />
      {isForked && (
        <Select
          label="Approach"
          value={typeof choose === "number" ? approaches[choose].name : choose}
          options={["safest", "random", ...approaches.map(({ name }): [string, string] => [name, name])]}
          onChange={(name) => place.set([...path, "choose"], name)}
        />
      )}
      {approaches.flatMap(({ name, conceal }, way) =>
        conceal.map(({ what, modifiers }, thing) => (
          <fieldset key={`${name} ${what}`}>
            <legend>{isForked ? `${name}: ${what}` : capitalised(what)}</legend>
            <Modifiers
              place={place}
              path={[...path, ...(isForked ? ["approaches", way] : []), "conceal", thing]}
              modifiers={modifiers}
            />
          </fieldset>
        )),
      )}
      <p class="hint">Positive is harder</p>
    </Card>
  );
}

export function Stealth({ place, scene }: { place: Place; scene: StealthScenario }): VNode {
  const staging = place.holding("stages");
  return (
    <>
      <Segments
        label="Who rolls"
        value={scene.active}
        options={["sneaker", "observer"]}
        onChange={(active) => place.set(["active"], active)}
      />
      {scene.stages.map((stage, index) => (
        <StageCard key={stage.name} place={staging} stage={stage} index={index} />
      ))}
    </>
  );
}
