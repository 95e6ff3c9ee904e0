// The pieces that the schema is built from. The zod type of each is its tidy written form, which editors are told
// of; what else a designer may type for it, and what to say when that is wrong, is recorded in `forms`.
import * as z from "zod";
import { formatCount } from "../counting.js";
import { LIMITS } from "../limits.js";
import { nearest, quote } from "../problems.js";
import { nameKey, readBoolean, readChance, readNumber, readWhole, readWord } from "../readers.js";

interface Form {
  /** What to write instead. */
  remedy?: string;
  /** The words that a value may be. */
  words?: readonly string[];
  /** The most entries of a list or map. */
  limit?: number;
  /** Turns the short form of a value into the full one, which is the union's last option. */
  expand?: (short: never) => unknown;
  /** Keys that people expect to find in a map, and why they are not there. */
  refused?: Record<string, { message: string; remedy: string }>;
  /** Set for a bonus or modifier, where +2 is simply how 2 is written. */
  isSigned?: boolean;
  /** The number that an absent value always stands for. */
  usual?: number;
}

const forms = new WeakMap<z.core.$ZodType, Form>();

/** Describing a schema copies it, so the form may be its parent's. */
export function formOf(schema: z.core.$ZodType): Form {
  return forms.get(schema) ?? (schema._zod.parent ? formOf(schema._zod.parent) : {});
}

export function formed<Schema extends z.ZodType>(schema: Schema, form: Form): Schema {
  forms.set(schema, form);
  return schema;
}

export function remedyFor(schema: z.ZodType, text: string): string {
  const { remedy = "", words = [] } = formOf(schema);
  const meant = nearest(text, words);
  if (meant) return `Did you mean ${quote(meant)}?`;
  if (/^[+-]?\d+\.000$/.test(text)) return `${remedy}, with no point between the thousands`;
  return /^[+-]?\d+,\d+ ?%?$/.test(text) ? `${remedy}, with no comma (the decimal mark is a point)` : remedy;
}

/** One value. `read` turns what was typed into something that `tidy` accepts. */
export function leaf<T>(tidy: z.ZodType<T>, read: (text: string) => unknown, form: Form): z.ZodType<T> {
  return formed(z.preprocess(read, tidy), form);
}

export function optional<Schema extends z.ZodType>(schema: Schema, description: string): z.ZodOptional<Schema> {
  return schema.optional().describe(description);
}

export function list<Item extends z.ZodType>(item: Item, limit: number): z.ZodArray<Item> {
  return formed(z.array(item).max(limit), { limit });
}

/** A list that may also be written as its one item. */
export function oneOrMore<T>(item: z.ZodType<T>, limit: number): z.ZodType<T[]> {
  return shorthand([item], list(item, limit), (one) => [one]);
}

/** A map whose keys are the designer's own. */
export function named<T>(key: z.ZodType<string>, value: z.ZodType<T>, limit: number): z.ZodType<Record<string, T>> {
  return formed(z.record(key, value), { limit });
}

/** A value with shorter ways of writing it, each of another shape: text, list or map. */
export function shorthand<Short extends z.ZodType, Full, Expanded = Full>(
  shorts: Short[],
  full: z.ZodType<Full>,
  expand: (short: z.output<Short>) => Expanded,
): z.ZodType<Full | Expanded> {
  return formed(z.union([...shorts, full]), { expand }) as z.ZodType as z.ZodType<Full | Expanded>;
}

function textOf(shortest: number, longest: number, tidy: (text: string) => string, what: string): z.ZodType<string> {
  return leaf(z.string().min(shortest).max(longest), tidy, {
    remedy: `Write ${what}, in at most ${formatCount(longest)} characters`,
  });
}

const trimmed = (typed: string): string => typed.trim();
export const name = textOf(1, LIMITS.nameLength, trimmed, "a name");
export const skill = textOf(1, LIMITS.nameLength, nameKey, "the name of a skill");
export const path = textOf(1, LIMITS.nameLength, (typed) => typed.trim().replaceAll("\\", "/"), "a file's path");
export const text = textOf(0, LIMITS.textLength, trimmed, "text");

export function word<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return leaf(z.enum(words), (typed) => readWord(typed, words), { words, remedy: `Use one of: ${words.join(", ")}` });
}

const span = (min: number, max: number): string => `from ${formatCount(min)} to ${formatCount(max)}`;

export function whole(min: number, max: number): z.ZodType<number> {
  const remedy = min === max ? `Use ${min}` : `Use a whole number ${span(min, max)}`;
  return leaf(z.int().min(min).max(max), readWhole, { remedy });
}

export function decimal(min: number, max: number): z.ZodType<number> {
  return leaf(z.number().min(min).max(max), readNumber, { remedy: `Use a number ${span(min, max)}` });
}

/** A copy of a value's schema, with more said of it. */
function alsoFormed<T>(schema: z.ZodType<T>, more: Form): z.ZodType<T> {
  return formed(schema.clone(), { ...formOf(schema), ...more });
}

export const signed = <T>(schema: z.ZodType<T>): z.ZodType<T> => alsoFormed(schema, { isSigned: true });
export const usually = <T>(schema: z.ZodType<T>, usual: number): z.ZodType<T> => alsoFormed(schema, { usual });

export const score = whole(-LIMITS.score, LIMITS.score);
export const bonus = signed(score);

export function scoreOrWord<const Word extends string>(
  words: readonly Word[],
  tidy = trimmed,
): z.ZodType<number | Word> {
  return leaf(
    z.union([z.int().min(-LIMITS.score).max(LIMITS.score), z.enum(words)]),
    (typed) => readWhole(typed) ?? readWord(tidy(typed), words),
    { words, remedy: `Use a whole number ${span(-LIMITS.score, LIMITS.score)}, or one of: ${words.join(", ")}` },
  );
}

/** A value that `none`, or `null`, switches off again: under `like`, or with `--set`. */
export function orNone<T>(tidy: z.ZodType<T>, none: string, remedy: string): z.ZodType<T | null> {
  return leaf(
    z.union([tidy, z.null(), z.literal(none).transform(() => null)]),
    (typed) => (readWord(typed, [none, "null", "~"]) ? null : readWhole(typed)),
    { words: [none], remedy: `${remedy}, or ${none}` },
  );
}

export function countOr(none: string): z.ZodType<number | null> {
  return orNone(z.int().min(1).max(LIMITS.count), none, `Use a whole number ${span(1, LIMITS.count)}`);
}

export const flag = leaf(z.boolean(), readBoolean, { remedy: "Use true or false" });

/** A number from 0 to 1, which an editor must also let be written as a percentage. */
export function share(read: (text: string) => number | undefined, remedy: string): z.ZodType<number> {
  const written = z.union([z.number().min(0).max(1), z.string().regex(/[%/]/)]);
  return leaf(written, read, { remedy }) as z.ZodType<number>;
}

export const chance = share(readChance, "Use a number from 0 to 1, or a percentage with its sign, such as 0.25 or 25%");

export const FILE_FORMAT = 1;

/** The keys that any file may have. */
export const fileKeys = {
  $schema: optional(text, "Where an editor finds this schema."),
  format: optional(whole(FILE_FORMAT, FILE_FORMAT), "The version of the file format."),
  name: optional(name, "What reports call it. The file's name by default."),
  description: optional(text, "A note for whoever reads it."),
  anchors: optional(z.unknown(), "A place for YAML anchors. It is otherwise ignored."),
};
