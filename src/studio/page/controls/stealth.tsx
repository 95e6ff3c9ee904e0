// The controls of a stealth scene, whether it stands alone or is a step of an adventure.
import type { VNode } from "preact";
import { plural } from "../../../report/numbers.js";
import type { Member } from "../../../rules/member.js";
import type { Approach, Concealment, Stage } from "../../../rules/setups.js";
import type { StealthScenario } from "../../../scenario/scenario.js";
import { change } from "../store/workspace.js";
import { AddButton, Card, ItemButtons, NameField, Part } from "./cards.js";
import { asWritten, Segments, Select, Slider, Toggle } from "./fields.js";
import { Modifiers } from "./modifiers.js";
import { freeName, isSameName } from "./names.js";
import { Picks } from "./picks.js";
import type { Place } from "./place.js";

export const FIRST_CONCEAL = [{ what: "footsteps" }];

const MARKS = {
  onlyIfNoticed: "A cover: rolled only once noticed",
  risky: "A narrow miss is a Risky Success",
  impossible: "Fails without a roll",
};

function Thing({ list, index, thing }: { list: Place; index: number; thing: Concealment }): VNode {
  const place = list.at(index);
  const { what, modifiers, onlyIfNoticed } = thing;
  const sizes = modifiers.map(({ size }) => (size > 0 ? `+${size}` : `${size}`));
  return (
    <Card title={what} note={[...(onlyIfNoticed ? ["Cover"] : []), ...sizes].join(" · ")}>
      <NameField label="What" value={what} onChange={place.at("what").set} />
      <Modifiers place={place.at("modifiers")} modifiers={modifiers} isShared />
      <div class="picks">
        {(Object.keys(MARKS) as (keyof typeof MARKS)[]).map((mark) => (
          <Toggle key={mark} label={MARKS[mark]} value={thing[mark]} onChange={place.at(mark).setOrRemove} />
        ))}
      </div>
      <ItemButtons name={what} onRemove={place.remove} order={{ list, index }} />
    </Card>
  );
}

/** Who watches, and what must be kept from them. */
function Way({ place, approach, opponents }: { place: Place; approach: Approach; opponents: Member[] }): VNode {
  const list = place.at("conceal");
  const add = (): string => {
    const what = freeName(
      "noise",
      approach.conceal.map((thing) => thing.what),
    );
    list.append({ what });
    return what;
  };
  return (
    <>
      <Part title="Observers">
        <Picks place={place.at("observers")} members={opponents} chosen={approach.observers} verb="watches" />
      </Part>
      <Part title="To conceal, one roll each">
        {approach.conceal.map((thing, index) => (
          <Thing key={index} list={list} index={index} thing={thing} />
        ))}
        <AddButton label="Add a thing to conceal" onAdd={add} />
      </Part>
    </>
  );
}

function Approaches({ place, stage, opponents }: { place: Place; stage: Stage; opponents: Member[] }): VNode {
  const { approaches, choose } = stage;
  const [list, choice] = [place.at("approaches"), place.at("choose")];
  const names = approaches.map(({ name }) => name);
  const add = (): string => {
    const name = freeName("Another way", names);
    const added = { name, conceal: FIRST_CONCEAL };
    if (list.value) list.append(added);
    else {
      const first = { name: "The first way", conceal: place.at("conceal").value };
      change([...list.setting([first, added]), ...place.at("conceal").removing()]);
    }
    return name;
  };
  return (
    <>
      {list.value ? (
        <Part title="Ways through">
          <Select
            label="Approach"
            value={typeof choose === "number" ? names[choose] : choose}
            options={["safest", "random", ...names.map(asWritten)]}
            onChange={choice.set}
          />
          {approaches.map((approach, index) => {
            const [way, isChosen] = [list.at(index), isSameName(`${choice.value}`, approach.name)];
            return (
              <Card key={index} title={approach.name}>
                <NameField
                  label="Approach name"
                  value={approach.name}
                  onChange={(name) =>
                    change([...way.at("name").setting(name), ...(isChosen ? choice.setting(name) : [])])
                  }
                />
                <Way place={way} approach={approach} opponents={opponents} />
                <ItemButtons
                  name={approach.name}
                  onRemove={() => change([...way.removing(), ...(isChosen ? choice.removing() : [])])}
                />
              </Card>
            );
          })}
        </Part>
      ) : (
        <Way place={place} approach={approaches[0]} opponents={opponents} />
      )}
      <AddButton label="Add another way through" onAdd={add} />
    </>
  );
}

/** `staging` is where the stages are written, which for a step may be in the file that it plays. */
export function Stealth({ place, staging, scene }: { place: Place; staging: Place; scene: StealthScenario }): VNode {
  const list = staging.at("stages");
  const add = (): string => {
    const name = freeName(
      "New stage",
      scene.stages.map((stage) => stage.name),
    );
    list.append({ name, conceal: FIRST_CONCEAL });
    return name;
  };
  return (
    <>
      <Segments
        label="Who rolls"
        value={scene.active}
        options={["sneaker", "observer"]}
        onChange={place.at("active").set}
      />
      <Part title={staging.file === place.file ? "Stages" : `Stages, in ${staging.file}`}>
        {scene.stages.map((stage, index) => {
          const percent = Number((stage.chance * 100).toFixed(4));
          const ways = stage.approaches.length > 1 ? [plural(stage.approaches.length, "way")] : [];
          const own = list.at(index);
          return (
            <Card
              key={index}
              title={stage.name}
              note={[...ways, ...(percent < 100 ? [`${percent}% of the time`] : [])].join(" · ")}
            >
              <NameField label="Stage name" value={stage.name} onChange={own.at("name").set} />
              <Slider
                label="Chance, %"
                value={percent}
                range={[0, 100]}
                onChange={(chance) => own.at("chance").set(`${chance}%`)}
                onEmpty={own.at("chance").remove}
              />
              <Approaches place={own} stage={stage} opponents={scene.opponents} />
              <ItemButtons name={stage.name} onRemove={own.remove} order={{ list, index }} />
            </Card>
          );
        })}
        <AddButton label="Add a stage" onAdd={add} />
      </Part>
    </>
  );
}
