// Takes the difference between two versions of a file apart into edits, and puts a version together from any of them.
// An edit is what a reviewer would call one change: a rule's value, or all that was done to one member, policy or
// house rule.
import { isMap } from "../../scenario/origins.js";
import { nameKey } from "../../scenario/readers.js";
import { type Fields, isSame } from "../outline.js";

export interface Edit {
  /** As written: ["members", "Troll"]. Empty for a whole file. */
  keys: string[];
  /** Undefined where there was, or is, nothing. */
  before: unknown;
  after: unknown;
}

/** Says whether an edit is made. */
export type Choice = (edit: Edit) => boolean;

export interface Editable {
  edits: Edit[];
  /** The data with just the chosen edits made. */
  compose(isMade: Choice): unknown;
}

/** Each entry under one of these keys is edited as a whole. */
const COLLECTIONS = ["members", "party", "opponents", "stages", "policies", "house"];
/** The last key of an edit that only reorders entries. */
export const ORDER = "(order)";

function nameOf(item: unknown): unknown {
  if (!isMap(item)) return item;
  const field = (wanted: string): unknown => Object.entries(item).find(([key]) => nameKey(key) === wanted)?.[1];
  return field("name") ?? field("like");
}

/** A map's entries, or a list's by their names. Null for anything that cannot be taken apart. */
function entriesOf(value: unknown, keys: string[]): Map<string, unknown> | null {
  if (value === undefined) return new Map();
  if (isMap(value)) return new Map(Object.entries(value));
  if (!Array.isArray(value) || ![...COLLECTIONS, "steps"].includes(nameKey(keys.at(-1) ?? ""))) return null;
  const items = new Map(value.map((item, place) => [String(nameOf(item) ?? place + 1), item]));
  return items.size === value.length ? items : null;
}

/** An item that takes the place of another in a list is one edit, so the old one is filed under the new one's name. */
function withReplacementsPaired(was: Map<string, unknown>, is: Map<string, unknown>): Map<string, unknown> {
  const names = [...is.keys()];
  return new Map(
    [...was].map(([name, item], place) => {
      const isReplaced = !is.has(name) && place < names.length && !was.has(names[place]);
      return [isReplaced ? names[place] : name, item];
    }),
  );
}

/** All the names in the first list's order, with each that only the second has placed after its neighbour there. */
function merged(first: string[], second: string[]): string[] {
  const all = [...first];
  for (const [place, name] of second.entries()) {
    if (!all.includes(name)) all.splice(all.indexOf(second[place - 1]) + 1, 0, name);
  }
  return all;
}

export function editsBetween(before: unknown, after: unknown, keys: string[] = []): Editable {
  if (isSame(before, after)) return { edits: [], compose: () => after };
  const isList = Array.isArray(before ?? after);
  const [old, is] = [entriesOf(before, keys), entriesOf(after, keys)];
  const parent = nameKey(keys.at(-2) ?? "");
  const comesOrGoes = before === undefined || after === undefined;
  const isWhole = COLLECTIONS.includes(parent) || (parent === "steps" && comesOrGoes);
  if (isWhole || !old || !is || isList !== Array.isArray(after ?? before)) {
    const edit = { keys, before, after };
    return { edits: [edit], compose: (isMade) => (isMade(edit) ? after : before) };
  }

  const was = isList ? withReplacementsPaired(old, is) : old;
  const [oldNames, newNames] = [[...was.keys()], [...is.keys()]];
  const [oldOrder, newOrder] = [merged(oldNames, newNames), merged(newNames, oldNames)];
  const parts = new Map(newOrder.map((name) => [name, editsBetween(was.get(name), is.get(name), [...keys, name])]));
  const [keptBefore, keptAfter] = [oldNames.filter((name) => is.has(name)), newNames.filter((name) => was.has(name))];
  const moved = (names: string[]): string[] => names.filter((_, place) => keptBefore[place] !== keptAfter[place]);
  const reordering = isSame(keptBefore, keptAfter)
    ? null
    : { keys: [...keys, ORDER], before: moved(keptBefore), after: moved(keptAfter) };
  return {
    edits: [...[...parts.values()].flatMap(({ edits }) => edits), ...(reordering ? [reordering] : [])],
    compose(isMade) {
      const entries = (reordering && !isMade(reordering) ? oldOrder : newOrder)
        .map((name) => [name, parts.get(name)?.compose(isMade)] as const)
        .filter(([, value]) => value !== undefined);
      if (entries.length === 0 && comesOrGoes) return undefined;
      return isList ? entries.map(([, value]) => value) : (Object.fromEntries(entries) as Fields);
    },
  };
}
