// Fits a tree to the schema. Zod judges each value; the lists and maps around them are walked here, so that keys can
// be respelt, places kept, and the sound parts of a faulty file checked further.
import * as z from "zod";
import { RULE_OPTIONS } from "../rules/sources.js";
import type { Findings } from "./findings.js";
import { type Origin, type Place, withOrigin } from "./origins.js";
import { nearest, quote, suggest } from "./problems.js";
import { nameKey, readWord } from "./readers.js";
import { formOf, remedyFor } from "./schema/forms.js";
import type { Entry, Tree } from "./tree.js";

type TreeOf<Shape> = Extract<Tree, { shape: Shape }>;

export function unwrapped(schema: z.core.$ZodType): z.ZodType {
  return (schema instanceof z.ZodOptional ? schema.unwrap() : schema) as z.ZodType;
}

export function shapeOf(schema: z.ZodType): Tree["shape"] {
  if (schema instanceof z.ZodArray) return "list";
  return schema instanceof z.ZodObject || schema instanceof z.ZodRecord ? "map" : "text";
}

/** The ways in which a value may be written. */
export function optionsOf(schema: z.ZodType): readonly z.ZodType[] {
  return schema instanceof z.ZodUnion ? (schema.options as z.ZodType[]) : [schema];
}

/** Where the options are the kinds of scenario or step: each by its kind, the default first. */
export function kindsOf(schema: z.ZodType): Map<string, z.ZodObject> {
  const kinds = new Map<string, z.ZodObject>();
  for (const option of optionsOf(schema)) {
    if (!(option instanceof z.ZodObject && option.shape.kind)) continue;
    const kind = unwrapped(option.shape.kind);
    kinds.set((formOf(kind).words ?? [])[0], option);
  }
  return kinds;
}

/** Reports a key that `schema` lacks. `union` is what the schema was chosen from. */
export function refuseKey(key: string, at: Place, schema: z.ZodObject, union: z.ZodType, findings: Findings): void {
  const { refused = {} } = formOf(schema);
  const expected = readWord(key, Object.keys(refused));
  const keys = Object.keys(schema.shape).filter((known) => known !== "$schema");
  const otherKind = [...kindsOf(union)].find(([, other]) => readWord(key, Object.keys(other.shape)))?.[0];
  if (expected) findings.add(at, refused[expected].message, refused[expected].remedy);
  else if (otherKind) {
    findings.add(at, `This kind has no key ${quote(key)}`, `Remove it, or write \`kind: ${otherKind}\``);
  } else findings.add(at, `Unknown key ${quote(key)}`, unknownKeyRemedy(key, keys));
}

function unknownKeyRemedy(key: string, keys: string[]): string {
  if (key.includes(":")) return NO_SPACE;
  if (key.includes(")")) return 'Inside { } a comma ends a value, so put an expression that has one in "double quotes"';
  const paths = RULE_OPTIONS.map(({ path }) => path.split("."));
  const path = nearest(key, keys) ? undefined : paths.find((parts) => readWord(key, parts));
  // Only where rules are at hand: `tier` on an attack is no misplaced `counts.tier`.
  if (!path || !(keys.includes("party") || keys.includes("extends"))) return suggest(key, keys);
  const depth = path.findIndex((part) => readWord(key, [part])) + 1;
  return `If it is a rule, its place is ${quote(["rules", ...path.slice(0, depth)].join("."))}. ${suggest(key, keys)}`;
}

const NO_SPACE = "Put a space after the colon";

/** The value, less whatever in it is wrong; undefined if nothing of it can be used. `label` is what messages call it. */
export function fitTree<T>(tree: Tree, schema: z.ZodType<T>, label: string, findings: Findings): T | undefined {
  return new Fitter(findings).fitTree(tree, schema, label) as T | undefined;
}

class Fitter {
  constructor(private readonly findings: Findings) {}

  fitTree(tree: Tree, schema: z.ZodType, label: string): unknown {
    const options = optionsOf(schema);
    const option = options.find((one) => shapeOf(one) === tree.shape);
    if (!option) return this.refuseShape(tree, options, label);
    let value: unknown;
    if (tree.shape === "text") value = this.fitText(tree.text, tree.at, option, label);
    else if (tree.shape === "list") value = this.fitList(tree, option as z.ZodArray, label);
    else if (option instanceof z.ZodRecord) value = this.fitRecord(tree, option, label);
    else value = this.fitObject(tree, option as z.ZodObject, schema);

    const { expand } = formOf(schema);
    if (!expand || value === undefined || option === options.at(-1)) return value;
    const full = expand(value as never) as object | null;
    const places = { key: tree.at, value: tree.at };
    return full && withOrigin(full, { at: tree.at, parts: new Map(Object.keys(full).map((key) => [key, places])) });
  }

  private refuseShape(tree: Tree, options: readonly z.ZodType[], label: string): undefined {
    const full = options[options.length - 1];
    const found = tree.shape === "text" ? quote(tree.text) : `a ${tree.shape}`;
    let remedy = `${formOf(options[0]).remedy}. Text with a colon or a bracket needs "double quotes"`;
    if (full instanceof z.ZodArray) remedy = 'Write a list: start each item with "- ", or put them in [brackets]';
    else if (full instanceof z.ZodRecord) remedy = "Write a map, as in { name: value, other: value }";
    else if (full instanceof z.ZodObject) remedy = `Write a map, with keys from: ${Object.keys(full.shape).join(", ")}`;
    this.findings.add(tree.at, found === '""' ? `${label} is empty` : `${label} cannot be ${found}`, remedy);
    return undefined;
  }

  private fitText(text: string, at: Place, schema: z.ZodType, label: string): unknown {
    const { success, data } = schema.safeParse(text);
    if (success) return data;
    const cause = text.trim() === "" ? `${label} has no value` : `${label} cannot be ${quote(text)}`;
    this.findings.add(at, cause, remedyFor(schema, text));
    return undefined;
  }

  private fitList({ at, items }: TreeOf<"list">, schema: z.ZodArray, label: string): unknown[] {
    this.findings.holdToLimit(at, items.length, formOf(schema).limit ?? 0, `entries in ${label}`);
    const origin: Origin = { at, parts: new Map() };
    const values: unknown[] = [];
    for (const item of items) {
      const value = this.fitTree(item, schema.element as z.ZodType, `An entry of ${label}`);
      if (value === undefined) origin.hasGaps = true;
      else origin.parts.set(values.push(value) - 1, { key: item.at, value: item.at });
    }
    return withOrigin(values, origin);
  }

  private fitRecord({ at, entries }: TreeOf<"map">, schema: z.ZodRecord, label: string): object {
    const origin: Origin = { at, parts: new Map() };
    const values: [string, unknown][] = [];
    const distinct = this.distinct(entries, nameKey);
    this.findings.holdToLimit(at, distinct.size, formOf(schema).limit ?? 0, `entries in ${label}`);
    for (const entry of distinct.values()) {
      const key = this.fitText(entry.key, entry.at, schema.keyType as z.ZodType, `A key of ${label}`) as string;
      if (key !== undefined && origin.parts.has(key)) {
        this.findings.add(entry.at, `Duplicate key ${quote(key)}`, "Keep one of the two");
      }
      if (isNull(entry.value) && key !== undefined) {
        origin.resets = [...(origin.resets ?? []), key];
        continue;
      }
      let value: unknown;
      if (isBlank(entry.value) && entry.key.includes(":")) {
        this.findings.add(entry.at, `${quote(entry.key)} has no value`, NO_SPACE);
      } else value = this.fitTree(entry.value, schema.valueType as z.ZodType, quote(entry.key));
      if (key === undefined || value === undefined) origin.hasGaps = true;
      else values.push([key, value]);
      origin.parts.set(key, { key: entry.at, value: entry.value.at });
    }
    return withOrigin(Object.fromEntries(values), origin);
  }

  private fitObject(tree: TreeOf<"map">, usual: z.ZodObject, union: z.ZodType): object | undefined {
    const schema = union instanceof z.ZodUnion && usual.shape.kind ? this.kindFor(tree, union) : usual;
    if (!schema) return undefined;
    const keys = Object.keys(schema.shape);
    const origin: Origin = { at: tree.at, parts: new Map() };
    const values: Record<string, unknown> = {};
    for (const [key, entry] of this.distinct(tree.entries, (typed) => readWord(typed, keys) ?? typed)) {
      const places = { key: entry.at, value: entry.value.at };
      if (!keys.includes(key)) {
        refuseKey(key, entry.at, schema, union, this.findings);
        origin.parts.set(nearest(key, keys) ?? key, origin.parts.get(nearest(key, keys) ?? key) ?? places);
        continue;
      }
      const field = unwrapped(schema.shape[key]);
      if (field instanceof z.ZodUnknown) continue;
      if (isLeftOut(key, entry, field, tree)) {
        // The name that a member or step takes from what it is laid over is its default.
        if (isNull(entry.value) && key !== "name") origin.resets = [...(origin.resets ?? []), key];
        continue;
      }
      origin.parts.set(key, places);
      const value = this.fitTree(entry.value, field, `\`${key}\``);
      if (value !== undefined) values[key] = value;
    }
    const lacking = keys.filter((key) => !(key in values || schema.shape[key] instanceof z.ZodOptional));
    for (const key of lacking.filter((one) => !origin.parts.has(one))) {
      this.findings.add(tree.at, `\`${key}\` is missing`, `Add it. ${schema.shape[key].description}`);
    }
    return lacking.length > 0 ? undefined : withOrigin(values, origin);
  }

  private kindFor({ entries }: TreeOf<"map">, union: z.ZodType): z.ZodObject | undefined {
    const kinds = kindsOf(union);
    const names = [...kinds.keys()];
    const written = entries.find(({ key }) => readWord(key, ["kind"]))?.value;
    if (!written || isBlank(written)) return kinds.get(names[0]);
    const text = written.shape === "text" ? written.text : `a ${written.shape}`;
    const schema = kinds.get(readWord(text, names) ?? "");
    if (!schema) this.findings.add(written.at, `\`kind\` cannot be ${quote(text)}`, suggest(text, names));
    return schema;
  }

  private distinct(entries: TreeOf<"map">["entries"], keyOf: (typed: string) => string): Map<string, Entry> {
    const distinct = new Map<string, Entry>();
    for (const entry of entries) {
      const key = keyOf(entry.key);
      const first = distinct.get(key);
      if (!first) distinct.set(key, entry);
      else if (!entry.inherited) {
        const earlier = first.at.line ? ` (first on line ${first.at.line})` : "";
        this.findings.add(entry.at, `Duplicate key ${quote(entry.key)}${earlier}`, "Keep one of the two");
      }
    }
    return distinct;
  }
}

function isBlank(tree: Tree): tree is TreeOf<"text"> & { blank: true } {
  return tree.shape === "text" && tree.blank;
}

export function isNull(tree: Tree): boolean {
  return isBlank(tree) && tree.text !== "";
}

/** `null` leaves a key out, as does a list or map with nothing under it. A number that was never typed does not. */
function isLeftOut(key: string, { value, bare }: Entry, field: z.ZodType, map: TreeOf<"map">): boolean {
  if (!isBlank(value)) return false;
  // Somebody who types `name: null`, where there is no other name to be had, means it.
  const hasModel = key === "name" && map.entries.some((entry) => readWord(entry.key, ["like", "file"]));
  if (value.text !== "") return hasModel || !(bare && ["name", "what", "like"].includes(key));
  return optionsOf(field).some((option) => shapeOf(option) !== "text");
}
