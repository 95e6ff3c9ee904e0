// A member's attacks, and the wounds that they start with.
import type { VNode } from "preact";
import { capitalised } from "../../../report/text.js";
import { type Attack, DAMAGE_TYPES, type Member } from "../../../rules/member.js";
import { change } from "../store/workspace.js";
import { AddButton, Card, ItemButtons, NameField, Part } from "./cards.js";
import { asWritten, Segments, Select, Slider, TextField } from "./fields.js";
import { Modifiers } from "./modifiers.js";
import { freeName } from "./names.js";
import type { Place } from "./place.js";

/** What a new skill starts at, and a new wound's total. */
export const MIDDLING_SCORE = 8;
const MIDDLING_WOUND = 18;

interface SheetProps {
  place: Place;
  member: Member;
  enemies: Member[];
}

/** A whole number that can be left out, for the default that `hint` names. */
export function OptionalNumber({ label, place, hint }: { label: string; place: Place; hint: string }): VNode {
  return (
    <TextField
      label={label}
      type="number"
      value={`${place.value ?? ""}`}
      hint={hint}
      onChange={(text) => place.set(Number(text))}
      onEmpty={place.remove}
    />
  );
}

function Against({ place, attack, enemies }: Omit<SheetProps, "member"> & { attack: Attack }): VNode {
  const targets = attack.modifiersAgainst.map(({ target }) => target);
  const others = [...new Set(enemies.map(({ group }) => group))].filter((name) => !targets.includes(name));
  return (
    <>
      {attack.modifiersAgainst.map(({ target, modifiers }) => (
        <Part key={target} title={`Against ${target}`}>
          <Modifiers place={place.at(target)} modifiers={modifiers} adding={`Add a modifier against ${target}`} />
          <ItemButtons name={`all against ${target}`} onRemove={place.at(target).remove} />
        </Part>
      ))}
      {others.length > 0 && (
        <Select
          label="Modify against"
          value=""
          options={[["", "Choose an enemy"], ...others.map(asWritten)]}
          onChange={(name) => place.at(name).set({ circumstances: 2 })}
        />
      )}
    </>
  );
}

function AttackSheet({ place, member, enemies, attack }: SheetProps & { attack: Attack }): VNode {
  const skills = Object.keys(member.skills);
  const defences = [...new Set(enemies.flatMap((enemy) => Object.keys(enemy.skills)))];
  const orUsual = (label: string, key: string, usual: string, options: string[]): VNode => (
    <Select
      label={label}
      value={`${place.at(key).value ?? ""}`}
      options={[["", usual], ...options]}
      onChange={place.at(key).setOrRemove}
    />
  );
  const setAbility = (effect: string): unknown => {
    if (effect !== "" && attack.ability) return place.at("ability", "effect").set(effect);
    return place.at("ability").setOrRemove(effect === "heroic" || (effect && { effect }));
  };
  return (
    <>
      <NameField label="Attack name" value={attack.name} onChange={place.at("name").set} />
      <Select label="Attacks with" value={attack.skill} options={skills} onChange={place.at("skill").set} />
      <Segments label="Type" value={attack.type} options={DAMAGE_TYPES} onChange={place.at("type").set} />
      {orUsual("Defended by", "against", "The usual skill", defences)}
      {orUsual("Damages with", "damage", "The same skill", skills)}
      <Slider label="Damage bonus" value={attack.damageBonus} range={[-5, 10]} onChange={place.at("damageBonus").set} />
      <Select
        label="Targets"
        value={`${attack.targets ?? ""}`}
        options={[["", "As its tier"], ..."123456", ["all", "Every enemy"]]}
        onChange={(to) => place.at("targets").setOrRemove(Number(to) || to)}
      />
      <OptionalNumber label="Uses" place={place.at("uses")} hint="Unlimited" />
      <Select
        label="Ability"
        value={attack.ability?.effect ?? ""}
        options={[
          ["", "No: a plain attack"],
          ["heroic", "Yes, with a heroic effect"],
          ["paragon", "Yes, with a paragon effect"],
        ]}
        onChange={setAbility}
      />
      {attack.ability && (
        <Part title="Activating it">
          <Modifiers
            place={place.at("ability", "modifiers")}
            modifiers={attack.ability.modifiers}
            adding="Add a modifier to activating"
          />
        </Part>
      )}
      <Modifiers place={place.at("modifiers")} modifiers={attack.modifiers} />
      <Against place={place.at("modifiersAgainst")} attack={attack} enemies={enemies} />
      <ItemButtons name={attack.name} onRemove={place.remove} />
    </>
  );
}

export function Attacks({ place, member, enemies }: SheetProps): VNode {
  const { attacks, skills } = member;
  const add = (): string => {
    const name = freeName(
      "Strike",
      attacks.map((attack) => attack.name),
    );
    const skill = attacks[0]?.skill ?? "melee";
    const learning = Object.hasOwn(skills, skill) ? [] : place.at("skills", skill).setting(MIDDLING_SCORE);
    change([...learning, ...place.at("attacks").appending({ name, skill })]);
    return name;
  };
  return (
    <Part title="Attacks">
      {attacks.map((attack, index) => (
        <Card key={index} title={attack.name} note={`${capitalised(attack.skill)}, ${attack.type}`}>
          <AttackSheet place={place.at("attacks", index)} member={member} enemies={enemies} attack={attack} />
        </Card>
      ))}
      <AddButton label="Add an attack" onAdd={add} />
    </Part>
  );
}

export function Wounds({ place, member }: Omit<SheetProps, "enemies">): VNode {
  const list = place.at("wounds");
  return (
    <Part title="Wounds from before, by the total that made each">
      {member.wounds.map(({ type, result }, index) => (
        <div key={index} class="part">
          <Slider
            label={`Wound ${index + 1}`}
            value={result}
            range={[5, 45]}
            onChange={list.at(index, "result").set}
            onRemove={list.at(index).remove}
          />
          <Segments label="Its type" value={type} options={DAMAGE_TYPES} onChange={list.at(index, "type").set} />
        </div>
      ))}
      <AddButton label="Add a wound" onAdd={() => list.append({ result: MIDDLING_WOUND })} />
    </Part>
  );
}
