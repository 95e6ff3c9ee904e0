import type { VNode } from "preact";
import { groupedBy } from "../../../analysis/groups.js";
import type { Member } from "../../../rules/member.js";
import { type Change, change } from "../store/workspace.js";
import { Toggle } from "./fields.js";
import { isSameName, renamingIn } from "./names.js";
import type { Place } from "./place.js";

/** A larger group is ticked as one. */
const MOST_TICKED_APART = 8;

/** The fewest names that stand for these members, among `all`. */
function namesFor(chosen: Member[], all: Member[]): string[] {
  return groupedBy(chosen, ({ group }) => group).flatMap((some) => {
    const isWhole = some.length === all.filter(({ group }) => group === some[0].group).length;
    return isWhole ? [some[0].group] : some.map(({ name }) => name);
  });
}

/** Takes members out of a list of names, splitting a group where some of it stays. `chosen` is whom it now means. */
export function dropping(list: Place, dropped: Member[], chosen: Member[], all: Member[]): Change[] {
  const staying = chosen.filter((member) => !dropped.some(({ name }) => name === member.name));
  if (staying.length === chosen.length) return [];
  if (!Array.isArray(list.value)) return list.setting(namesFor(staying, all));
  const [{ group }] = dropped;
  const isByGroup = list.value.some((name) => isSameName(name, group));
  const mates = staying.filter((member) => isByGroup && member.group === group);
  const goes = (written: string): boolean =>
    [group, ...dropped.map(({ name }) => name)].some((one) => isSameName(one, written));
  return [
    ...mates.flatMap(({ name }) => list.appending(name)),
    ...renamingIn(list, (name) => (goes(name) ? null : undefined)),
  ];
}

interface PicksProps {
  /** The list of names. */
  place: Place;
  members: Member[];
  chosen: string[];
  /** Follows each name: "helps". */
  verb: string;
  /** What else must change when these are unticked. */
  onDrop?(dropped: Member[]): Change[];
}

/** A tick for each member who could be in a list of names. */
export function Picks({ place, members, chosen, verb, onDrop }: PicksProps): VNode {
  const present = members.filter(({ name }) => chosen.includes(name));
  const ticks = groupedBy(members, ({ group }) => group).flatMap((group) =>
    group.length > MOST_TICKED_APART ? [group] : group.map((member) => [member]),
  );
  const add = (some: Member[]): Change[] => {
    const missing = some.filter((member) => !present.includes(member));
    const names =
      missing.length > 1 && missing.length === some.length ? [some[0].group] : missing.map((one) => one.name);
    if (!Array.isArray(place.value)) return place.setting([...chosen, ...names]);
    return names.flatMap((name) => place.appending(name));
  };
  const drop = (some: Member[]): Change[] => [...dropping(place, some, present, members), ...(onDrop?.(some) ?? [])];
  return (
    <div class="picks">
      {ticks.map((some) => (
        <Toggle
          key={some[0].name}
          label={`${some.length > 1 ? `Every ${some[0].group}` : some[0].name} ${verb}`}
          value={some.every((member) => present.includes(member))}
          onChange={(isOn) => change(isOn ? add(some) : drop(some))}
        />
      ))}
    </div>
  );
}
