// Where each value came from. It is kept beside the data, so that the data stays plain.
import { nameKey } from "./readers.js";
import type { Sheet } from "./sheets/summary.js";

export interface Place {
  file: string;
  line?: number;
  column?: number;
  /** For a value that no line of the file holds: the `--set`, or the path within an object, that gave it. */
  via?: string;
  /** Set for an override. */
  overridden?: true;
}

type Key = string | number;

export interface Origin {
  at: Place;
  /** Includes keys whose values were refused, so that nobody reports them again as missing. */
  parts: Map<Key, { key: Place; value: Place }>;
  /** Set on a list or map from which something refused was left out. */
  hasGaps?: boolean;
  /** The keys that were given as `null`: nothing that this map is laid over shows through them. */
  resets?: readonly string[];
  /** Set on a member who comes from a row of this spreadsheet. */
  sheet?: Sheet;
}

const origins = new WeakMap<object, Origin>();

export function withOrigin<T extends object>(value: T, origin: Origin): T {
  origins.set(value, origin);
  return value;
}

export function placeOf(holder: object, key?: Key): Place | undefined {
  const origin = origins.get(holder);
  return (key === undefined ? undefined : origin?.parts.get(key)?.value) ?? origin?.at;
}

export function placeOfKey(holder: object, key: Key): Place | undefined {
  return origins.get(holder)?.parts.get(key)?.key ?? placeOf(holder);
}

export function partOf(holder: unknown, key: Key): unknown {
  const has = typeof holder === "object" && holder !== null && Object.hasOwn(holder, key);
  return has ? (holder as Record<Key, unknown>)[key] : undefined;
}

/** Whether a problem has already been reported with this part, or with something directly inside it. */
export function isDamaged(holder: object, key: Key): boolean {
  const part = partOf(holder, key);
  if (part === undefined) return origins.get(holder)?.parts.has(key) ?? false;
  return origins.get(part as object)?.hasGaps ?? false;
}

/** Whether a problem has already been reported with any part of this map. */
export function hasRefusedPart(holder: object): boolean {
  return (
    origins
      .get(holder)
      ?.parts.keys()
      .some((key) => isDamaged(holder, key)) ?? false
  );
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A copy with one part replaced. */
export function withPart<T extends object>(holder: T, key: Key, part: unknown, at: Place): T {
  const origin = origins.get(holder);
  const parts = new Map(origin?.parts).set(key, { key: at, value: at });
  const copy = Array.isArray(holder) ? Object.assign([...holder], { [key]: part }) : { ...holder, [key]: part };
  return withOrigin(copy as T, { at, ...origin, parts });
}

/** A copy without some keys. */
export function without<T extends object>(holder: T, keys: readonly string[]): T {
  const copy = Object.fromEntries(Object.entries(holder).filter(([key]) => !keys.includes(key))) as T;
  const origin = origins.get(holder);
  if (!origin) return copy;
  return withOrigin(copy, { ...origin, parts: new Map([...origin.parts].filter(([key]) => !keys.includes(`${key}`))) });
}

/** A copy in which these keys are back at their defaults, whatever it is later laid over. */
export function withDefaults<T extends object>(holder: T, keys: readonly string[], at: Place): T {
  const copy = without(holder, keys);
  const origin = origins.get(copy) ?? { at, parts: new Map() };
  return withOrigin(copy, { ...origin, resets: [...resetsOf(holder), ...keys] });
}

/** A copy that no longer hides anything that it is laid over. */
export function withoutResets<T extends object>(holder: T): T {
  const origin = origins.get(holder);
  return origin ? withOrigin({ ...holder }, { ...origin, resets: [] }) : holder;
}

export function fromSheet<T extends object>(member: T, sheet: Sheet): T {
  return withOrigin(member, { ...(origins.get(member) as Origin), sheet });
}

export function sheetOf(member: object): Sheet | undefined {
  return origins.get(member)?.sheet;
}

export function resetsOf(holder: object): readonly string[] {
  return origins.get(holder)?.resets ?? [];
}

/** Maps merge, anything else is replaced, and a `null` removes. Only the defaults themselves outlast a `null`. */
export function merged<T>(base: T | undefined, over: unknown, { isDefaults = false } = {}): T {
  if (!isMap(base) || !isMap(over)) return over as T;
  const reset = isDefaults ? [] : resetsOf(over).map(nameKey);
  const kept =
    reset.length === 0
      ? base
      : without(
          base,
          Object.keys(base).filter((key) => reset.includes(nameKey(key))),
        );
  const entries = new Map(Object.entries(kept));
  const [under, above] = [origins.get(kept), origins.get(over)];
  const parts = new Map([...(under?.parts ?? []), ...(above?.parts ?? [])]);
  let spellings: Map<string, string> | undefined;
  for (const [key, value] of Object.entries(over)) {
    let same = key;
    if (!entries.has(key)) {
      // A label in another letter case is the same label.
      spellings ??= new Map(Object.keys(kept).map((known) => [nameKey(known), known]));
      same = spellings.get(nameKey(key)) ?? key;
    }
    entries.set(same, merged(entries.get(same), value, { isDefaults }));
  }
  const at = above?.at ?? under?.at;
  const result = Object.fromEntries(entries);
  const [hasGaps, resets] = [under?.hasGaps || above?.hasGaps, [...resetsOf(base), ...resetsOf(over)]];
  return (at ? withOrigin(result, { at, parts, hasGaps, resets, sheet: under?.sheet ?? above?.sheet }) : result) as T;
}
