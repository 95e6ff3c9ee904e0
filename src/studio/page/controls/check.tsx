// The controls of a check, whether it stands alone or is a step of an adventure.
import type { VNode } from "preact";
import type { Member } from "../../../rules/member.js";
import { CHECK_LADDER } from "../../../rules/ruleset.js";
import { nameKey } from "../../../scenario/readers.js";
import type { CheckScenario } from "../../../scenario/scenario.js";
import { type Change, change } from "../store/workspace.js";
import { newcomer } from "./adding.js";
import { MIDDLING_SCORE } from "./attacks.js";
import { asWritten, Segments, Select, Slider, TextField, titled } from "./fields.js";
import { Modifiers } from "./modifiers.js";
import { dropping, Picks } from "./picks.js";
import type { Reach } from "./reach.js";

interface CheckProps {
  reach: Reach;
  scene: CheckScenario;
}

/** Takes members off the check's helpers, where they are among them. */
export function unhelping({ reach, scene }: CheckProps, members: Member[]): Change[] {
  const helpers = scene.party.filter(({ name }) => scene.helpers.includes(name));
  return dropping(reach.scene.at("helpers"), members, helpers, scene.party);
}

function Actor(props: CheckProps): VNode {
  const { reach, scene } = props;
  const groups = [...new Set(scene.party.map(({ group }) => group))];
  const choose = (group: string): void => {
    const own = scene.party.filter((member) => member.group === group);
    const others = scene.party.filter((member) => member.group !== group);
    const leading =
      reach.scenes.length > 1
        ? reach.scene.at("who").setting([...own, ...others].map(({ name }) => name))
        : reach.scene.at("party", 0).swapping(groups.indexOf(group));
    change([...unhelping(props, own.slice(0, 1)), ...leading]);
  };
  return <Select label="Who acts" value={groups[0]} options={groups.map(asWritten)} onChange={choose} />;
}

/** A skill that the check is about to use is given to somebody who would roll it, unless one of them has it. */
function teaching(reach: Reach, side: "party" | "opponents", members: Member[], skill: string): Change[] {
  if (members.some(({ skills }) => Object.hasOwn(skills, skill))) return [];
  const list = reach.scenes.findLast((scene) => scene.at(side).written !== undefined)?.at(side);
  const named = (key: string, item: { value: unknown }): unknown => (item.value as Record<string, unknown>)[key];
  const sheet = list?.items.find(
    (item) => nameKey(`${named("name", item) ?? named("like", item)}`) === nameKey(members[0].group),
  );
  return sheet?.at("skills", skill).setting(MIDDLING_SCORE) ?? [];
}

function Difficulty({ reach, scene }: CheckProps): VNode {
  const { difficulty, rules, opponents, skill } = scene;
  const place = reach.scene.at("difficulty");
  const oppose = (against: string): unknown =>
    change([
      ...(opponents.length === 0
        ? reach.scene.at("opponents").appending(newcomer(scene, "opponents", [against]))
        : teaching(reach, "opponents", opponents, against)),
      ...place.setting({ against }),
    ]);
  const rung = CHECK_LADDER.find((name) => rules.checks.ladder[name] === difficulty);
  return (
    <>
      <Segments
        label="Against"
        value={typeof difficulty === "number" ? "fixed" : "opposed"}
        options={[
          ["fixed", "A number"],
          ["opposed", "An opponent"],
        ]}
        onChange={(to) => (to === "fixed" ? place.set("average") : oppose(skill))}
      />
      {typeof difficulty === "number" ? (
        <>
          <Slider label="Difficulty" value={difficulty} range={[0, 40]} onChange={place.set} />
          <p class="hint">{rung ? `${titled(rung)} on the ladder` : "Not a rung of the ladder"}</p>
        </>
      ) : (
        <TextField label="Opposed by" value={difficulty.against} onChange={(against) => oppose(nameKey(against))} />
      )}
    </>
  );
}

export function Check({ reach, scene }: CheckProps): VNode {
  const { scene: place } = reach;
  const { party, helpers } = scene;
  const setSkill = (skill: string): unknown =>
    change([...teaching(reach, "party", party, nameKey(skill)), ...place.at("skill").setting(skill)]);
  const setTake = (take: string): unknown => place.at("take").setOrRemove(Number(take));
  const pressure = place.at("pressure");
  return (
    <>
      <TextField label="Skill" value={scene.skill} onChange={setSkill} />
      <Difficulty reach={reach} scene={scene} />
      <Modifiers place={place.at("modifiers")} modifiers={scene.modifiers} />
      {(["successes", "failures"] as const).map((name) => (
        <Slider
          key={name}
          label={titled(name)}
          value={scene[name]}
          range={[1, 20]}
          onChange={place.at(name).set}
          onEmpty={place.at(name).remove}
        />
      ))}
      <Select
        label="Pressure"
        value={`${pressure.value || ""}`}
        options={[
          ["", "None"],
          "rushed",
          "threatened",
          "distracted",
          ...(pressure.value === true ? [["true", "Yes"] as [string, string]] : []),
        ]}
        onChange={(to) => change(to ? [...place.at("take").removing(), ...pressure.setting(to)] : pressure.removing())}
      />
      {!pressure.value && (
        <Segments
          label="The die"
          value={`${scene.take ?? 0}`}
          options={[
            ["0", "Roll"],
            ["10", "Take 10"],
            ["20", "Take 20"],
          ]}
          onChange={setTake}
        />
      )}
      {party.some(({ group }) => group !== party[0].group) && <Actor reach={reach} scene={scene} />}
      <Picks place={place.at("helpers")} members={party.slice(1)} chosen={helpers} verb="helps" />
    </>
  );
}
