import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { groupedBy } from "../../../analysis/groups.js";
import { capitalised } from "../../../report/text.js";
import { IMPORTANCES, type Member, type SideName, score, TIERS } from "../../../rules/member.js";
import { nameKey } from "../../../scenario/readers.js";
import { Card, Segments, Select, Slider, TextField, titled } from "./fields.js";
import type { Place } from "./place.js";

interface SideProps {
  place: Place;
  side: SideName;
  members: Member[];
  /** On both sides, whose names are taken. */
  cast: Member[];
  /** Whether they fight, so that importance, tier and policy matter. */
  inConflict: boolean;
  /** Skills that matter here, shown even on a sheet that lacks them. */
  keySkills?: string[];
}

interface MemberProps extends SideProps {
  /** The first of its group. */
  member: Member;
  count: number;
  index: number;
}

function Sheet({ place, side, inConflict, keySkills = [], member, count, index }: MemberProps): VNode {
  const set = (key: string) => (value: unknown) => place.set([side, index, key], value);
  const setSkill = (skill: string, value: number): void => place.set([side, index, "skills", skill], value);
  // A roster's policy can be replaced here, but not taken away.
  const canFollowSide = place.policyOf(side, index) === "" || place.written(side, index, "policy") !== undefined;
  return (
    <>
      {inConflict && (
        <>
          <Segments label="Importance" value={member.importance} options={IMPORTANCES} onChange={set("importance")} />
          <Segments label="Tier" value={member.tier} options={TIERS} onChange={set("tier")} />
          <Select
            label="Policy"
            value={place.policyOf(side, index)}
            options={canFollowSide ? [["", "As the side plays"], ...place.policies] : place.policies}
            onChange={(policy) => (policy ? set("policy")(policy) : place.remove([side, index, "policy"]))}
          />
        </>
      )}
      <Slider label="Head count" value={count} range={[1, 16]} onChange={set("count")} />
      <hr />
      {[...new Set([...keySkills, ...Object.keys(member.skills)])].map((skill) => (
        <Slider
          key={skill}
          label={capitalised(skill)}
          value={score(member, skill)}
          range={[0, 30]}
          onChange={(value) => setSkill(skill, value)}
        />
      ))}
      <TextField
        label="Add a skill"
        value=""
        hint="Its name"
        onChange={(skill) => setSkill(nameKey(skill), score(member, nameKey(skill)))}
      />
      <button type="button" class="link danger" onClick={() => place.remove([side, index])}>
        Remove {member.group}
      </button>
    </>
  );
}

/** Somebody middling, who can take part in the scene at once. */
function newcomer({ side, cast, inConflict, keySkills = [] }: SideProps): object {
  const stem = side === "party" ? "Ally" : "Rival";
  const taken = new Set(cast.flatMap(({ name, group }) => [name, group]).map(nameKey));
  let name = stem;
  for (let nth = 2; taken.has(nameKey(name)); nth++) name = `${stem} ${nth}`;
  const names = inConflict ? ["melee", "evade", "endure", "focus", "insight"] : keySkills;
  const skills = Object.fromEntries(names.map((skill) => [skill, 8]));
  return { name, skills, ...(inConflict && { attacks: [{ skill: "melee" }] }) };
}

export function Side(props: SideProps): VNode {
  const { place, side, members, cast, inConflict } = props;
  const [like, setLike] = useState("");
  // Each written entry is one group, in the same order.
  const groups = groupedBy(members, ({ group }) => group);
  const spare = place.rosterNames.filter((name) => !cast.some(({ group }) => nameKey(group) === nameKey(name)));
  const chosen = spare.includes(like) ? like : "";
  return (
    <>
      {groups.map((alike, index) => {
        const [[member], count] = [alike, alike.length];
        const standing = inConflict ? [titled(`${member.importance} ${member.tier}`)] : [];
        const scores = (props.keySkills ?? []).map((skill) => `${capitalised(skill)} ${score(member, skill)}`);
        const note = [...(count > 1 ? [`× ${count}`] : []), ...standing, ...scores].join(" · ");
        return (
          <Card key={member.group} title={member.group} note={note} isOpen={members.length === 1}>
            <Sheet {...props} member={member} count={count} index={index} />
          </Card>
        );
      })}
      <div class="adding">
        {spare.length > 0 && (
          <select aria-label="Who to add" value={chosen} onChange={(event) => setLike(event.currentTarget.value)}>
            <option value="">Somebody new</option>
            {spare.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <button type="button" onClick={() => place.append([side], chosen ? { like: chosen } : newcomer(props))}>
          {side === "party" ? "Add to the party" : "Add an opponent"}
        </button>
      </div>
    </>
  );
}
