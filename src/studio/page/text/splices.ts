// Small changes to YAML or JSON text, placed by its parsed nodes. Printing the document again would restyle all of it.
import { isCollection, isMap, isNode, isPair, isScalar, type Node, stringify, type YAMLMap, type YAMLSeq } from "yaml";

type Collection = YAMLMap | YAMLSeq;

export const splice = (text: string, from: number, to: number, insert = ""): string =>
  text.slice(0, from) + insert + text.slice(to);

export const lineStart = (text: string, at: number): number => text.slice(0, at).lastIndexOf("\n") + 1;
const lineEnd = (text: string, at: number): number => `${text}\n`.indexOf("\n", at);
const columnOf = (text: string, at: number): number => at - lineStart(text, at);
const isBlock = (node: unknown): node is Collection => isCollection(node) && !node.flow;

function startOf(item: unknown): number {
  return isPair(item) ? startOf(item.key) : ((item as Node).range?.[0] ?? 0);
}

/** Where the item's own text ends, before any comment. */
export function endOf(text: string, item: unknown): number {
  if (isPair(item)) return endOf(text, item.value ?? item.key);
  if (isBlock(item)) return endOf(text, item.items.at(-1));
  return text.slice(0, (item as Node).range?.[1]).trimEnd().length;
}

/** Where an anchored node's `&name` is, and any other item's start. */
function anchorOf(text: string, item: unknown): number {
  return isNode(item) && "anchor" in item && item.anchor
    ? text.lastIndexOf(`&${item.anchor}`, startOf(item))
    : startOf(item);
}

/** A value on one line, as JSON if the text is. */
export function spelt(text: string, value: unknown): string {
  const isJson = /^\s*\{\s*"/.test(text);
  if (Array.isArray(value)) return `[${value.map((item) => spelt(text, item)).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    const pairs = Object.entries(value).map(([key, part]) => `${spelt(text, key)}: ${spelt(text, part)}`);
    return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
  }
  if (isJson || typeof value !== "string" || value.includes("\n")) return JSON.stringify(value);
  // Quoted as it would need to be inside brackets. Numerals are left bare, since the loader reads all scalars as text.
  const options = { schema: "failsafe", collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 } as const;
  return stringify([value], options).trim().slice(1, -1);
}

const LONGEST_LINE = 100;

/** More will be added to it, so it starts with a line for each entry. */
const GROWING_KEY = "house";

/** What follows a colon or a dash: the value on that line if it fits, or else its parts on lines of their own. */
function laidOut(text: string, key: unknown, value: unknown, column: number): string {
  const line = spelt(text, value);
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return ` ${line}`;
  if (column + line.length <= LONGEST_LINE && key !== GROWING_KEY && !(GROWING_KEY in value)) return ` ${line}`;
  const lines = Object.entries(value).map(([inner, part]) => {
    const rest = laidOut(text, inner, part, column + 2);
    return Array.isArray(value) ? `- ${rest.trimStart()}` : `${spelt(text, inner)}:${rest}`;
  });
  return lines.map((one) => `\n${" ".repeat(column)}${one}`).join("");
}

/** The map with one more key. */
export function withPair(text: string, map: YAMLMap, key: unknown, value: unknown): string {
  const rest = map.flow ? ` ${spelt(text, value)}` : laidOut(text, key, value, columnOf(text, startOf(map)) + 2);
  return added(text, map, `${spelt(text, key)}:${rest}`);
}

export function replaced(text: string, node: Node, written: string): string {
  const to = endOf(text, node);
  const from = Math.min(startOf(node), to);
  // An empty value, and a list that starts in its key's column, need to be set off from the colon.
  const colon = /:\s*$/.exec(text.slice(0, from));
  if (colon && (from === to || isBlock(node))) return splice(text, colon.index + 1, to, ` ${written}`);
  return splice(text, from, to, written);
}

/** With one more item or `key: value`. In a block map it joins the short lines at the top, if there are any. */
export function added(text: string, holder: Collection, written: string): string {
  const { items } = holder;
  const last = items.at(-1);
  if (last === undefined) return replaced(text, holder, isMap(holder) ? `{ ${written} }` : `[${written}]`);
  if (holder.flow) {
    const lead = text.slice(lineStart(text, anchorOf(text, last)), anchorOf(text, last));
    const end = endOf(text, last);
    // A comment after the last item is about that item, and stays on its line.
    const [rest, comma] = /^(\s*,)?[ \t]+#.*/.exec(text.slice(end, lineEnd(text, end))) ?? [];
    if (rest) {
      const indent = " ".repeat(lead.length);
      return splice(text, end, end + rest.length, `${comma ? "" : ","}${rest}\n${indent}${written}`);
    }
    return splice(text, end, end, `,${lead.trim() === "" ? `\n${lead}` : " "}${written}`);
  }
  const firstLong = items.findIndex((item) => isPair(item) && isBlock(item.value));
  const end = lineEnd(text, endOf(text, firstLong > 0 ? items[firstLong - 1] : last));
  const indent = " ".repeat(columnOf(text, startOf(holder)));
  return splice(text, end, end, `\n${indent}${isMap(holder) ? "" : "- "}${written}`);
}

/** Without that item. Comments on lines of their own, above and below it, stay. */
export function removed(text: string, holder: Collection, index: number): string {
  const { items } = holder;
  if (items.length === 1) return replaced(text, holder, isMap(holder) ? "{}" : "[]");
  const [start, end] = [anchorOf(text, items[index]), endOf(text, items[index])];
  if (holder.flow) {
    const comma = /^\s*,[ \t]*(\n\s*)?/.exec(text.slice(end));
    if (comma && index + 1 < items.length) return splice(text, start, end + comma[0].length);
    const before = endOf(text, items[index - 1]);
    const between = text.slice(before, start);
    return splice(
      text,
      before,
      end + (between.includes("#") && comma ? comma[0].length : 0),
      between.includes("#") ? between : "",
    );
  }
  let from = lineStart(text, start);
  // The first key of a list's item shares its line with the dash.
  if (isMap(holder) && text.slice(from, start).trim() !== "") {
    return splice(text, start, end + text.slice(end).search(/\S/));
  }
  while (!isMap(holder) && text[from + columnOf(text, startOf(holder))] !== "-" && from > 0) {
    from = lineStart(text, from - 1);
  }
  return splice(text, from, lineEnd(text, end) + 1);
}

/** With two items of a list in each other's place. In a block list, the comments within each go with it. */
export function swapped(text: string, list: YAMLSeq, one: number, other: number): string {
  const [first, second] = [Math.min(one, other), Math.max(one, other)].map((index) => {
    const end = endOf(text, list.items[index]);
    return [anchorOf(text, list.items[index]), list.flow ? end : lineEnd(text, end)];
  });
  const moved = splice(text, second[0], second[1], text.slice(first[0], first[1]));
  return splice(moved, first[0], first[1], text.slice(second[0], second[1]));
}

/** The map as the one item of a list, with its comments and layout. */
export function listOfOne(text: string, map: YAMLMap): string {
  const [start, end] = [map.flow ? anchorOf(text, map) : startOf(map), endOf(text, map)];
  const own = text.slice(start, end);
  return splice(text, start, end, map.flow ? `[${own}]` : `- ${own.replace(/\n(?=.)/g, "\n  ")}`);
}

/** The anchored map inside a new one that merges it, where keys can be changed without touching the anchor. */
export function wrapped(text: string, map: YAMLMap): string {
  const [anchor, start, end] = [anchorOf(text, map), startOf(map), endOf(text, map)];
  if (map.flow) return splice(text, anchor, end, `{ <<: ${text.slice(anchor, end)} }`);
  const column = columnOf(text, start);
  const deeper = splice(text, start, end, `  ${text.slice(start, end).replace(/\n(?=.)/g, "\n  ")}`);
  if (columnOf(text, anchor) === column) return splice(deeper, anchor, anchor, "<<: ");
  const moved = splice(deeper, start, start, `<<: &${map.anchor}\n${" ".repeat(column)}`);
  return splice(moved, text.slice(0, anchor).trimEnd().length, anchor + `&${map.anchor}`.length);
}

export function isBlank(node: unknown): boolean {
  return isScalar(node) && node.type === "PLAIN" && ["", "~", "null"].includes(node.source ?? "");
}
