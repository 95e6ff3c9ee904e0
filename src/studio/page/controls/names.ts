// Names that the studio makes up, and keeping the rest of a file in step when a name changes.
import { isMap } from "../../../scenario/origins.js";
import { nameKey } from "../../../scenario/readers.js";
import type { Change } from "../store/workspace.js";
import type { Place } from "./place.js";

/** The keys under which members are listed by name. */
const NAME_LISTS = ["helpers", "who", "observers", "for"];

export const isSameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

/** "Rival", then "Rival B". A numeral would clash with the "Rival 2" that a head count makes. */
export function freeName(stem: string, taken: string[]): string {
  const keys = new Set(taken.map(nameKey));
  let name = stem;
  for (let nth = 1; keys.has(nameKey(name)); nth++) {
    name = `${stem} ${String.fromCharCode(65 + (nth % 26)).repeat(1 + Math.floor(nth / 26))}`;
  }
  return name;
}

/** Gives what a name becomes: another, null if nobody has it any more, or undefined if it stays. */
export type Renaming = (name: string) => string | null | undefined;

/** For a group that takes a new name or head count. A count of 0 removes it. */
export function regrouping(group: string, to: { name: string; count: number }): Renaming {
  return (name) => {
    if (isSameName(name, group)) return to.count === 0 ? null : to.name === group ? undefined : to.name;
    const [, stem = "", nth] = /^(.*) (\d+)$/.exec(name) ?? [];
    if (!isSameName(stem, group)) return undefined;
    if (Number(nth) > to.count) return null;
    return to.count === 1 ? to.name : `${to.name} ${nth}`;
  };
}

export function renamingIn(list: Place, rename: Renaming): Change[] {
  // From the end, so that taking one out moves none of the others.
  return list.items.toReversed().flatMap((item) => {
    const name = rename(`${item.value}`);
    return name === null ? item.removing() : name === undefined || name === item.value ? [] : item.setting(name);
  });
}

/** Changes every mention of some members that is written within this place. `others` have names that only look alike. */
export function renamingWithin(place: Place, rename: Renaming, others: string[]): Change[] {
  const renamed: Renaming = (name) => (others.some((other) => isSameName(other, name)) ? undefined : rename(name));
  const walk = (here: Place, key?: string): Change[] => {
    const { written } = here;
    if (Array.isArray(written)) {
      return key && NAME_LISTS.includes(key) ? renamingIn(here, renamed) : here.items.flatMap((item) => walk(item));
    }
    if (!isMap(written) || key === "anchors" || key === "skills") return [];
    return Object.keys(written).flatMap((inner) => {
      if (key !== "modifiersAgainst") return walk(here.at(inner), inner);
      const name = renamed(inner);
      if (name === undefined || (name !== null && isSameName(name, inner))) return [];
      return [...(name === null ? [] : here.at(name).setting(written[inner])), ...here.at(inner).removing()];
    });
  };
  return walk(place);
}
