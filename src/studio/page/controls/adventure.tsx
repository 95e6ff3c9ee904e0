// An adventure's steps, and the routes between them.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../../report/text.js";
import type { Importance } from "../../../rules/member.js";
import { OUTCOMES, type Outcome } from "../../../rules/setups.js";
import { memoryFiles } from "../../../scenario/files.js";
import type { AdventureScenario, Step } from "../../../scenario/scenario.js";
import { entries, entry } from "../store/entries.js";
import { pathFrom } from "../store/project.js";
import { type Change, change } from "../store/workspace.js";
import { Adding, newcomer } from "./adding.js";
import { MIDDLING_SCORE } from "./attacks.js";
import { AddButton, Card, ItemButtons, NameField, Part } from "./cards.js";
import { Conflict } from "./challenge.js";
import { unhelping } from "./check.js";
import { asWritten, Select } from "./fields.js";
import { Side } from "./members.js";
import { freeName, isSameName } from "./names.js";
import { Picks } from "./picks.js";
import { Place } from "./place.js";
import { Reach } from "./reach.js";
import { SceneControls } from "./scene.js";
import { FIRST_CONCEAL } from "./stealth.js";

interface AdventureProps {
  reach: Reach;
  adventure: AdventureScenario;
}

const ENDINGS: Record<Outcome<"adventure">, string> = {
  win: "The end: won",
  loss: "The end: lost",
  draw: "The end: a draw",
  timeout: "The end: a timeout",
};

const targetOf = ({ steps }: AdventureScenario, next: Step["next"][Outcome]): string =>
  typeof next === "number" ? steps[next].name : `${next}`;

/** Sends every route that names a step somewhere else. */
function rerouting({ reach }: AdventureProps, from: string, to: string): Change[] {
  return reach.scene.at("steps").items.flatMap((step) => {
    const routes = Object.entries((step.at("next").written ?? {}) as Record<string, string>);
    return routes.flatMap(([outcome, name]) => (isSameName(name, from) ? step.at("next", outcome).setting(to) : []));
  });
}

function Routes({ adventure, place, index }: { adventure: AdventureScenario; place: Place; index: number }): VNode {
  const { scene, next } = adventure.steps[index];
  const others = adventure.steps.filter((_, at) => at !== index).map(({ name }) => asWritten(name));
  return (
    <Part title="Where each outcome leads">
      {OUTCOMES[scene.kind].map((outcome) => (
        <Select
          key={outcome}
          label={`If ${outcome}`}
          value={targetOf(adventure, next[outcome])}
          options={[...others, ...Object.entries(ENDINGS)]}
          onChange={place.at("next", outcome).set}
        />
      ))}
    </Part>
  );
}

function StepSheet(props: AdventureProps & { index: number }): VNode {
  const { adventure, index } = props;
  const { name, scene, next } = adventure.steps[index];
  const { project } = props.reach;
  const list = props.reach.scene.at("steps");
  const own = list.at(index);
  const file = own.at("file").written as string | undefined;
  const played = file === undefined ? undefined : Place.of(project, memoryFiles({}).resolve(file, own.file));
  // A step can lay the keys of a check or of stealth over its file only if it says which kind it is.
  const stating = scene.kind === "challenge" || own.at("kind").written ? [] : own.at("kind").setting(scene.kind);
  const reach = props.reach.within(played ? own.inheriting(played.written, stating) : own);
  const holds = (key: string): boolean => own.at(key).written === undefined && played?.at(key).written !== undefined;
  const casting = played && holds("opponents") ? new Reach(project, [played]) : reach;
  const isOpposed = scene.kind !== "check" || typeof scene.difficulty !== "number";
  return (
    <>
      <NameField
        label="Step name"
        value={name}
        onChange={(to) => change([...rerouting(props, name, to), ...own.at("name").setting(to)])}
      />
      <SceneControls reach={reach} scene={scene} staging={holds("stages") ? played : undefined} />
      <Part title="Who is there">
        <Picks
          place={own.at("who")}
          members={adventure.party}
          chosen={scene.party.map((member) => member.name)}
          verb="takes part"
          onDrop={(members) => (scene.kind === "check" ? unhelping({ reach, scene }, members) : [])}
        />
      </Part>
      {casting.scene.at("opponents").written !== undefined ? (
        <Part title={casting === reach ? "Opponents" : `Opponents, in ${played?.file}`}>
          <Side reach={casting} scenario={scene} side="opponents" />
        </Part>
      ) : (
        isOpposed && (
          <Part title="It has the adventure's opponents. To give it its own instead:">
            <Adding reach={reach} scenario={scene} side="opponents" />
          </Part>
        )
      )}
      <Routes adventure={adventure} place={own} index={index} />
      <ItemButtons
        name={name}
        order={{ list, index }}
        onRemove={() =>
          change([...rerouting(props, name, targetOf(adventure, next[OUTCOMES[scene.kind][0]])), ...own.removing()])
        }
      />
    </>
  );
}

/** A step of this kind that can be played at once, and the skills that the party needs for it. */
function newStep(adventure: AdventureScenario, kind: string): { step: object; skill?: string } {
  const { rules } = adventure;
  const { sneak, notice } = rules.stealth.skills;
  if (kind === "check") return { step: { kind, skill: "athletics", difficulty: "average" }, skill: "athletics" };
  if (kind === "challenge") return { step: { opponents: [newcomer({ kind, rules }, "opponents", [])] } };
  const opponents = [newcomer({ kind: "stealth", rules }, "opponents", [notice])];
  return { step: { kind, opponents, stages: [{ conceal: FIRST_CONCEAL }] }, skill: sneak };
}

/** At the end, where a route that won the adventure now leads. */
function addStep({ reach, adventure }: AdventureProps, choice: string): string {
  const [{ steps, party }, list] = [adventure, reach.scene.at("steps")];
  const file = entries.value.find(({ id }) => id === choice);
  const name = freeName(
    file?.name ?? `New ${choice}`,
    steps.map((step) => step.name),
  );
  const { step, skill } = file ? { step: { file: pathFrom(list.file, file.path) } } : newStep(adventure, choice);
  const isKnown = skill === undefined || party.some(({ skills }) => Object.hasOwn(skills, skill));
  const last = steps.findLastIndex(({ next }) => Object.values(next).includes("win"));
  const winning = Object.entries(steps[last]?.next ?? {}).filter(([, target]) => target === "win");
  const adding = [
    ...(isKnown ? [] : reach.scene.at("party", 0, "skills", skill).setting(MIDDLING_SCORE)),
    ...list.appending({ name, ...step }),
  ];
  change(adding, [...adding, ...winning.flatMap(([outcome]) => list.at(last, "next", outcome).setting(name))]);
  return name;
}

export function Adventure(props: AdventureProps): VNode {
  const { reach, adventure } = props;
  const [choice, choose] = useState("challenge");
  const { id, folder } = entry.value;
  const files = entries.value.filter((one) => one.folder.id === folder.id && one.id !== id);
  const choices = [
    ...["challenge", "stealth", "check"].map((kind) => [kind, `A new ${kind === "stealth" ? "stealth scene" : kind}`]),
    ...files.map((one) => [one.id, `Play ${one.name}`]),
  ];
  return (
    <>
      <Conflict reach={reach} importance={(reach.scene.at("importance").written ?? "typical") as Importance} />
      <Part title="Steps">
        {adventure.steps.map(({ name, scene }, index) => (
          <Card key={index} title={name} note={capitalised(scene.kind)}>
            <StepSheet {...props} index={index} />
          </Card>
        ))}
        <div class="adding">
          <select aria-label="Which step to add" value={choice} onChange={(event) => choose(event.currentTarget.value)}>
            {choices.map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
          <AddButton label="Add a step" onAdd={() => addStep(props, choice)} />
        </div>
      </Part>
    </>
  );
}
