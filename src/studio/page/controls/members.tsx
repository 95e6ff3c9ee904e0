import type { VNode } from "preact";
import { groupedBy } from "../../../analysis/groups.js";
import { capitalised } from "../../../report/text.js";
import { IMPORTANCES, type Member, type SideName, score, TIERS } from "../../../rules/member.js";
import { nameKey } from "../../../scenario/readers.js";
import { type Scenario, scenesOf } from "../../../scenario/scenario.js";
import { type Change, change } from "../store/workspace.js";
import { Adding } from "./adding.js";
import { Attacks, OptionalNumber, Wounds } from "./attacks.js";
import { Card, ItemButtons, NameField, Part } from "./cards.js";
import { Segments, Select, Slider, TextField, titled } from "./fields.js";
import { isSameName, regrouping, renamingWithin } from "./names.js";
import type { Place } from "./place.js";
import type { Reach } from "./reach.js";
import { houseSkillsOf, keySkillsOf, whyIdle } from "./roles.js";

interface SideProps {
  /** Its scene lists the side. */
  reach: Reach;
  scenario: Scenario;
  side: SideName;
}

interface SheetProps extends SideProps {
  /** The first of its group. */
  member: Member;
  count: number;
  index: number;
}

const fights = ({ kind }: Scenario): boolean => kind === "challenge" || kind === "adventure";

function Skills({ place, member, keySkills }: { place: Place; member: Member; keySkills: string[] }): VNode {
  return (
    <Part title="Skills">
      {[...new Set([...keySkills, ...Object.keys(member.skills)])].map((skill) => (
        <Slider
          key={skill}
          label={capitalised(skill)}
          value={score(member, skill)}
          range={[0, 30]}
          onChange={place.at(skill).set}
          onRemove={keySkills.includes(skill) ? undefined : place.at(skill).remove}
        />
      ))}
      <TextField
        label="Add a skill"
        value=""
        hint="Its name"
        onChange={(skill) => place.at(nameKey(skill)).set(score(member, nameKey(skill)))}
      />
    </Part>
  );
}

function Sheet({ reach, scenario, side, member, count, index }: SheetProps): VNode {
  const place = reach.member(reach.scene.at(side, index));
  const { group } = member;
  const enemySide = side === "party" ? "opponents" : "party";
  const policy = place.at("policy");

  /** Makes a change to the group's name or size, with every mention of it. */
  const regroup = (own: Change[], to: { name: string; count: number }): void => {
    const others = [...scenario.party, ...scenario.opponents].flatMap((one) => (one.group === group ? [] : one.name));
    const rename = regrouping(group, to);
    // Whoever is left to act in a check cannot also help.
    const actor = scenario.party.find((one) => one.group !== group || to.count === 1)?.group ?? "";
    const isActor = (name: string): boolean => scenario.kind === "check" && isSameName(rename(name) ?? name, actor);
    change(
      [...renamingWithin(reach.scene, rename, others), ...own],
      [...renamingWithin(reach.scene, (name) => (isActor(name) ? null : rename(name)), []), ...own],
    );
  };

  return (
    <>
      <NameField value={group} onChange={(name) => regroup(place.at("name").setting(name), { name, count })} />
      <Slider
        label="Head count"
        value={count}
        range={[1, 16]}
        onChange={(to) => regroup(place.at("count").setting(to), { name: group, count: to })}
      />
      {fights(scenario) && (
        <>
          <Segments
            label="Importance"
            value={member.importance}
            options={IMPORTANCES}
            onChange={place.at("importance").set}
          />
          <Segments label="Tier" value={member.tier} options={TIERS} onChange={place.at("tier").set} />
          <Select
            label="Policy"
            value={policy.value ? reach.policyNamed(policy.value) : ""}
            options={[["", "As the side plays"], ...reach.policies]}
            onChange={policy.setOrRemove}
          />
          <OptionalNumber label="Wounds to remove" place={place.at("removeAfter")} hint="Never removed" />
          <OptionalNumber label="Joins in round" place={place.at("joins")} hint="1" />
        </>
      )}
      <Skills
        place={place.at("skills")}
        member={member}
        keySkills={[...keySkillsOf(scenario, side), ...houseSkillsOf(scenario, side)]}
      />
      {fights(scenario) && (
        <>
          <Attacks place={place} member={member} enemies={scenesOf(scenario).flatMap((scene) => scene[enemySide])} />
          <Wounds place={place} member={member} />
        </>
      )}
      <ItemButtons
        name={group}
        onRemove={() => regroup(reach.scene.at(side, index).removing(), { name: group, count: 0 })}
      />
    </>
  );
}

export function Side(props: SideProps): VNode {
  const { scenario, side } = props;
  // Each written entry is one group, in the same order.
  const groups = groupedBy(scenario[side], ({ group }) => group);
  return (
    <>
      {groups.map((alike, index) => {
        const [[member], count] = [alike, alike.length];
        const standing = fights(scenario) ? [titled(`${member.importance} ${member.tier}`)] : [];
        const scores = keySkillsOf(scenario, side).map((skill) => `${capitalised(skill)} ${score(member, skill)}`);
        return (
          <Card
            key={index}
            title={member.group}
            note={[...(count > 1 ? [`× ${count}`] : []), ...standing, ...scores].join(" · ")}
            warning={whyIdle(alike, side, scenario)}
            isOpen={scenario[side].length === 1 && !fights(scenario)}
          >
            <Sheet {...props} member={member} count={count} index={index} />
          </Card>
        );
      })}
      <Adding {...props} />
    </>
  );
}
