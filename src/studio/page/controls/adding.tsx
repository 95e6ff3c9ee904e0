// Adds a member to a side: somebody new, or anybody from the folder's rosters and the examples'.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SideName } from "../../../rules/member.js";
import { memoryFiles } from "../../../scenario/files.js";
import { previewRoster } from "../../../scenario/roster-file.js";
import { type Scenario, scenesOf } from "../../../scenario/scenario.js";
import type { WrittenMember } from "../../../scenario/schema/members.js";
import type { Texts } from "../../shelf.js";
import { textsOf } from "../store/edits.js";
import { entry } from "../store/entries.js";
import { pathsOfKind } from "../store/kinds.js";
import { pathFrom } from "../store/project.js";
import { shelf } from "../store/shelf.js";
import { type Change, change, lastGood, texts } from "../store/workspace.js";
import { MIDDLING_SCORE } from "./attacks.js";
import { AddButton } from "./cards.js";
import { freeName, isSameName } from "./names.js";
import { namedRosters, type Reach } from "./reach.js";
import { keySkillsOf } from "./roles.js";

interface Source {
  label: string;
  /** Absent for a roster of another folder, which this scenario cannot name. */
  path?: string;
  members: WrittenMember[];
}

function sources(reach: Reach): Source[] {
  const named = namedRosters(reach);
  const attacksIn = (path: string) => named.find((one) => one.path === path)?.attacks;
  const within = (files: Texts, folder?: string): Source[] =>
    pathsOfKind(files, "roster").map((path) => ({
      label: folder ? `${folder}: ${path}` : path,
      path: folder ? undefined : path,
      members: previewRoster(path, memoryFiles(files), folder ? undefined : attacksIn(path)).members,
    }));
  const others = shelf.value.folders.filter(({ id }) => id !== entry.value.folder.id);
  return [...within(texts.value), ...others.flatMap((folder) => within(textsOf(folder), folder.label))];
}

/** Every name that anybody has, in any scene. */
function namesTaken(): string[] {
  const whole = lastGood.value?.source.scenario as Scenario;
  const cast = [whole, ...scenesOf(whole)].flatMap(({ party, opponents }) => [...party, ...opponents]);
  return cast.flatMap(({ name, group }) => [name, group]);
}

/** Somebody middling, who can take part in the scenario at once. `more` are further skills that they need. */
export function newcomer(scenario: Pick<Scenario, "kind" | "rules">, side: SideName, more: string[]): WrittenMember {
  const { order, avoid, resist } = scenario.rules.challenge.skills;
  const fights = scenario.kind === "challenge" || scenario.kind === "adventure";
  const names = [...(fights ? ["melee", ...Object.values(avoid), ...Object.values(resist), order] : []), ...more];
  return {
    name: freeName(side === "party" ? "Ally" : "Rival", namesTaken()),
    skills: Object.fromEntries(names.map((skill) => [skill, MIDDLING_SCORE])),
    ...(fights && { attacks: [{ name: "Strike", skill: "melee" }] }),
  };
}

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** With `like`, naming the roster if need be. Where that cannot be done, the sheet is copied in. Gives the new name. */
function addFromRoster(reach: Reach, side: SideName, model: WrittenMember, path?: string): string {
  const [like, list] = [model.name as string, reach.scene.at(side)];
  const name = freeName(like, namesTaken());
  const copying = list.appending({ ...model, name });
  const likening = list.appending(isSameName(name, like) ? { like } : { name, like });
  const known = reach.model(like);
  if (same(known, model)) change(likening);
  else if (known || path === undefined) change(copying);
  else {
    const naming: Change[] = reach.scenes[0].at("rosters").appending(pathFrom(list.file, path));
    change([...naming, ...likening], copying);
  }
  return name;
}

export function Adding({ reach, scenario, side }: { reach: Reach; scenario: Scenario; side: SideName }): VNode {
  // Reading every roster is left until somebody reaches for the list.
  const [offered, setOffered] = useState<Source[]>([]);
  const [chosen, choose] = useState("");
  const offer = (): void => setOffered(sources(reach));
  const add = (): string => {
    const source = offered.find(({ label }) => chosen.startsWith(`${label}\n`));
    const model = source?.members.find(({ name }) => chosen === `${source.label}\n${name}`);
    if (model) return addFromRoster(reach, side, model, source?.path);
    const member = newcomer(
      scenario,
      side,
      scenesOf(scenario).flatMap((scene) => keySkillsOf(scene, side)),
    );
    reach.scene.at(side).append(member);
    return member.name as string;
  };
  return (
    <div class="adding">
      <select
        aria-label={side === "party" ? "Who to add to the party" : "Which opponent to add"}
        value={chosen}
        onPointerEnter={offer}
        onFocus={offer}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">Somebody new</option>
        {offered.map(({ label, members }) => (
          <optgroup key={label} label={label}>
            {members.map(({ name }) => (
              <option key={name} value={`${label}\n${name}`}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <AddButton label={side === "party" ? "Add to the party" : "Add an opponent"} onAdd={add} />
    </div>
  );
}
