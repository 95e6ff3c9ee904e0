// One change to a text, in a form that can be taken back after other lines have changed.

export interface Patch {
  at: number;
  /** Whole lines, with the line end on either side. */
  before: string;
  after: string;
}

const padded = (text: string): string => `\n${text}\n`;

/** How many characters two texts share at their start, and how many more at their end. */
export function sharedEnds(one: string, other: string): [start: number, end: number] {
  const shorter = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && one[start] === other[start]) start++;
  while (start + end < shorter && one[one.length - 1 - end] === other[other.length - 1 - end]) end++;
  return [start, end];
}

export function patchBetween(before: string, after: string): Patch {
  if (before === after) return { at: 0, before: "", after: "" };
  const [start, end] = sharedEnds(before, after);
  const [old, fresh] = [padded(before), padded(after)];
  const at = old.lastIndexOf("\n", start);
  const untouched = old.length - 1 - old.indexOf("\n", old.length - 1 - end);
  return { at, before: old.slice(at, old.length - untouched), after: fresh.slice(at, fresh.length - untouched) };
}

export const reversed = ({ at, before, after }: Patch): Patch => ({ at, before: after, after: before });

/** Undefined if the lines that it changes are no longer there, or it is no longer clear which they are. */
export function patched(text: string, { at, before, after }: Patch): string | undefined {
  const old = padded(text);
  const isInPlace = old.startsWith(before, at);
  const from = isInPlace ? at : old.indexOf(before);
  if (from < 0 || (!isInPlace && from !== old.lastIndexOf(before))) return undefined;
  return (old.slice(0, from) + after + old.slice(from + before.length)).slice(1, -1);
}
