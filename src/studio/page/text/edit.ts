// What a control does to a scenario's text. It changes the one value, whatever shares it through an anchor, and leaves
// every other character alone. The text must be one that loads.
import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  visit,
  type YAMLMap,
} from "yaml";
import { nameKey, readWord } from "../../../scenario/readers.js";
import { withCommentsOf } from "./comments.js";
import {
  added,
  endOf,
  isBlank,
  listOfOne,
  removed,
  replaced,
  spelt,
  splice,
  swapped,
  withPair,
  wrapped,
} from "./splices.js";

export type Path = readonly (string | number)[];

export type Edit = { path: Path } & (
  | { set: unknown /** Change it where it is written, for all that share it. */; shared?: boolean }
  | { append: unknown }
  | { remove: true }
  | { /** The place in its list of the item that it changes places with. */ swap: number }
);

/** What a lone word stands for, under keys that can also hold a map. Under any other key it is a list of one. */
const SHORTHANDS: Record<string, (word: unknown) => object> = {
  rules: (file) => ({ extends: file }),
  policy: (both) => ({ party: both, opponents: both }),
  next: (pass) => ({ pass }),
  ability: () => ({}),
};

/** Under these, keys are the designer's own names. Elsewhere they are the format's words, which can be joined freely. */
const NAMED_KEYS: unknown[] = ["skills", "modifiers", "modifiersAgainst", "house"];

/** The text once a step is taken, and whether the edit is then made. Other steps only clear the way. */
type Step = [text: string, isMade: boolean, valueEnd?: number];

/** A slider sets one number over and over, and a long text need not be parsed each time to find it. */
let lastNumber: { text: string; place: string; from: number; to: number } | undefined;

export function edited(original: string, edit: Edit): string {
  let [text, isMade, valueEnd]: Step = [original.replace(/\r\n?/g, "\n"), false];
  const number = "set" in edit && typeof edit.set === "number" ? spelt(text, edit.set) : undefined;
  const place = JSON.stringify({ ...edit, set: undefined });
  if (number !== undefined && lastNumber?.text === text && lastNumber.place === place) {
    const { from, to } = lastNumber;
    [text, isMade, valueEnd] = [splice(text, from, to, number), true, from + number.length];
  }
  while (!isMade) {
    const editor = new Editor(text, edit);
    const [after, ...rest] = editor.step();
    text = editor.dropsComments ? after : withCommentsOf(text, after);
    [isMade, valueEnd] = text === after ? rest : [rest[0], undefined];
  }
  if (number !== undefined && valueEnd !== undefined) {
    lastNumber = { text, place, from: valueEnd - number.length, to: valueEnd };
  }
  return withLineEndsOf(original, text);
}

export function withLineEndsOf(original: string, text: string): string {
  return original.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}

class Editor {
  /** Set where a member, attack, stage or step is removed. The comments within it are about it, and go with it. */
  dropsComments = false;
  private readonly document: Document;
  private readonly aliases: { alias: Alias; target: Node }[] = [];

  constructor(
    private readonly text: string,
    private readonly edit: Edit,
  ) {
    this.document = parseDocument(text, { schema: "failsafe", merge: true, uniqueKeys: false });
    const anchors = new Map<string, Node>();
    visit(this.document, {
      Node: (_, node) => {
        if (isAlias(node)) this.aliases.push({ alias: node, target: anchors.get(node.source) as Node });
        else if (node.anchor) anchors.set(node.anchor, node);
      },
    });
  }

  step(): Step {
    return this.reach(this.document.contents as Node, 0);
  }

  private dataOf(node: Node): unknown {
    return node.toJS(this.document, { maxAliasCount: -1 });
  }

  /** With a copy in place of each alias of these nodes, or undefined if they have none. */
  private unshared(isWanted: (target: Node) => boolean): Step | undefined {
    const found = this.aliases.filter(({ target }) => isWanted(target));
    const copied = (text: string, { alias, target }: (typeof found)[number]): string =>
      replaced(text, alias, spelt(text, this.dataOf(target)));
    return found.length === 0 ? undefined : [found.reduceRight(copied, this.text), false];
  }

  private unsharedWithin(node: unknown): Step | undefined {
    const [from = 0, to = 0] = (isNode(node) && node.range) || [];
    return this.unshared(({ range }) => !!range && range[0] >= from && range[0] < to);
  }

  /** `node` is what the first `depth` parts of the path lead to. */
  private reach(node: Node, depth: number): Step {
    const { text, edit } = this;
    const isShared = "shared" in edit && edit.shared;
    const isLast = depth === edit.path.length;
    const target = this.aliases.find(({ alias }) => alias === node)?.target;
    if (target && isShared) return this.reach(target, depth);
    if (isLast && "set" in edit) {
      const after = replaced(text, node, spelt(text, edit.set));
      return (!isShared && this.unsharedWithin(node)) || [after, true, endOf(text, node) + after.length - text.length];
    }
    if (isAlias(node) && target) {
      return [
        replaced(text, node, isMap(target) ? `{ <<: *${node.source} }` : spelt(text, this.dataOf(target))),
        false,
      ];
    }
    if (!isShared && this.aliases.some(({ target }) => target === node)) {
      return isMap(node) ? [wrapped(text, node), false] : (this.unshared((target) => target === node) as Step);
    }
    if (isScalar(node)) {
      const expand = SHORTHANDS[edit.path[depth - 1]] ?? ((word) => [word]);
      const full = isBlank(node) ? (isLast ? [] : {}) : expand(node.value);
      return [replaced(text, node, spelt(text, full)), false];
    }
    if (!isMap(node) && !isSeq(node)) throw new Error("An alias has no anchor");
    // A lone map may stand for a list of one.
    const wantsList = isLast ? "append" in edit : typeof edit.path[depth] === "number";
    if (wantsList && isMap(node)) return [listOfOne(text, node), false];
    if (isLast) return [added(text, node, spelt(text, "append" in edit && edit.append)), true];

    const part = edit.path[depth];
    const isPart = (key: string): boolean =>
      NAMED_KEYS.includes(edit.path[depth - 1]) ? nameKey(key) === nameKey(`${part}`) : !!readWord(key, [`${part}`]);
    const index = isMap(node) ? node.items.findIndex(({ key }) => isPart(String(this.keyOf(key)))) : Number(part);
    const inner = isMap(node) ? node.items[index]?.value : node.items[index];
    const rest = edit.path.slice(depth + 1);
    if (index >= 0 && rest.length === 0 && "remove" in edit) {
      this.dropsComments = isSeq(node) && isMap(inner) && node.items.length > 1;
      return this.unsharedWithin(inner) ?? [removed(text, node, index), true];
    }
    if (rest.length === 0 && "swap" in edit && isSeq(node)) {
      // An alias must come after its anchor.
      return this.unsharedWithin(node) ?? [swapped(text, node, index, edit.swap), true];
    }
    if (isNode(inner)) return this.reach(inner, depth + 1);
    if (index >= 0) return [removed(text, node, index), false];

    // A merge key does not merge what is further in, so that has to be copied before part of it can change.
    const inherited = Object.entries(this.dataOf(node) as object).find(([key]) => isPart(key));
    const withKey = (value: unknown): string => withPair(text, node as YAMLMap, part, value);
    if (inherited && (rest.length > 0 || "append" in edit)) return [withKey(inherited[1]), false];
    if ("remove" in edit) return [inherited ? withKey(null) : text, true];
    const value = "set" in edit ? edit.set : ["append" in edit && edit.append];
    return [withKey(rest.reduceRight<unknown>((inside, key) => ({ [key]: inside }), value)), true];
  }

  private keyOf(key: unknown): unknown {
    return isScalar(key) ? key.source : this.dataOf(key as Node);
  }
}
