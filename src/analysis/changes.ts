// What is different about a scenario since its baseline, by the paths that `--set` uses.
import { isMap } from "../scenario/origins.js";
import { type Fields, isSame, type Outline, USUAL } from "./outline.js";

export interface Change {
  /** "rules.challenge.whoRolls", "party.Brenna.skills.melee", or "party (order)". */
  path: string;
  /** Null where there was, or is, nothing. */
  before: unknown;
  after: unknown;
}

const NAMING_KEYS = ["name", "label", "what", "target"];

/** A list's items by name, if each has one of its own. */
function byName(list: readonly unknown[]): Map<string, unknown> | null {
  const key = NAMING_KEYS.find((one) => list.every((item) => isMap(item) && typeof item[one] === "string"));
  if (key === undefined) return null;
  // A modifier is written as its label and its size, and nothing more.
  const items = new Map((list as Fields[]).map((item) => [item[key] as string, key === "label" ? item.size : item]));
  return items.size === list.length ? items : null;
}

function betweenMaps(
  before: Map<string, unknown>,
  after: Map<string, unknown>,
  path: string,
  usual?: typeof USUAL,
): Change[] {
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((key) =>
    between(before.get(key) ?? usual?.get(key), after.get(key) ?? usual?.get(key), path ? `${path}.${key}` : key),
  );
}

function betweenLists(before: unknown[], after: unknown[], path: string): Change[] {
  const [was, is] = [byName(before), byName(after)];
  if (!was || !is) {
    const isAligned = before.length === after.length && before.every(isMap);
    return isAligned ? before.flatMap((item, n) => between(item, after[n], `${path}.${n}`)) : [{ path, before, after }];
  }
  // Order matters for stages and rules, so it is a change too.
  const [first, second] = [[...was.keys()], [...is.keys()]];
  const isInOrder = isSame(
    first.filter((name) => is.has(name)),
    second.filter((name) => was.has(name)),
  );
  return [
    ...betweenMaps(was, is, path),
    ...(isInOrder ? [] : [{ path: `${path} (order)`, before: first, after: second }]),
  ];
}

function between(before: unknown, after: unknown, path: string): Change[] {
  if (isSame(before, after)) return [];
  if (isMap(before) && isMap(after)) {
    const usual = path.endsWith(".skills") ? undefined : USUAL;
    return betweenMaps(new Map(Object.entries(before)), new Map(Object.entries(after)), path, usual);
  }
  const [was, is] = [before ?? [], after ?? []];
  if (Array.isArray(was) && Array.isArray(is)) return betweenLists(was, is, path);
  const nothing = before === true || after === true ? false : null;
  return [{ path, before: before ?? nothing, after: after ?? nothing }];
}

/** Between two versions of one thing, such as a member. */
export const changesWithin = (before: Fields, after: Fields): Change[] => between(before, after, "");

export function changesBetween(before: Outline, after: Outline): Change[] {
  return [
    ...between(before.rules, after.rules, "rules"),
    ...between(before.fields, after.fields, ""),
    // A policy that came into play, or left it, shows in its members' fields.
    ...between(before.policies, after.policies, "policies").filter(
      ({ path }) => ![before, after].some(({ policies }) => Object.hasOwn(policies, path.slice("policies.".length))),
    ),
  ];
}
