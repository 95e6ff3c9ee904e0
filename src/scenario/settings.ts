// `--set path=value`: the path is followed through the schema and the written scenario together.
import * as z from "zod";
import { fitTree, kindsOf, optionsOf, refuseKey, shapeOf, unwrapped } from "./fit.js";
import type { Library } from "./library.js";
import { LIMITS } from "./limits.js";
import { isMap, merged, type Place, partOf, placeOf, withPart } from "./origins.js";
import { quote, suggest } from "./problems.js";
import { nameKey, readWord } from "./readers.js";
import { BUILT_IN_BOOK, withPolicies } from "./resolve/policies.js";
import type { Draft } from "./resolve/resolve.js";
import { followLike, rostersOf } from "./resolve/rosters.js";
import { formOf } from "./schema/forms.js";
import { policyMap } from "./schema/policies.js";
import type { WrittenRules } from "./schema/ruleset.js";
import { scenarioFile, type WrittenScenario } from "./schema/scenarios.js";
import { parseTree, type Tree, treeOf } from "./tree.js";

/** `path=value` as on the command line, or values by path. */
export type Settings = readonly string[] | Readonly<Record<string, unknown>>;

export function withSettings(draft: Draft, settings: Settings, file: string, library: Library): Draft {
  const { findings } = library;
  let { written } = draft;
  const ruleOverrides = [...draft.ruleOverrides];
  for (const setting of Array.isArray(settings) ? (settings as string[]) : Object.entries(settings)) {
    const [path, value] = typeof setting === "string" ? setting.split(/=(.*)/s) : setting;
    const shown = typeof value === "object" || value === undefined ? path : `${path}=${String(value)}`;
    const at: Place = { file, ...placeOf(written), via: `--set ${quote(shown).slice(1, -1)}`, overridden: true };
    const segments = path.replace(/\[(\d+)\]/g, ".$1").split(".");
    findings.holdToLimit(at, segments.length, LIMITS.nesting * 2, "parts in this path");
    if (value === undefined) {
      findings.add(at, "There is no value", "Write path=value, such as successes=7");
      continue;
    }
    const isQuoted = typeof setting === "string" && /^\s*["']/.test(value as string);
    const tree = isQuoted ? parseTree(value as string, file, findings, at) : treeOf(value, at, findings);
    const setter = new Setter(at, library, ruleOverrides);
    written = setter.set(written, scenarioFile, segments, tree, []) as WrittenScenario;
  }
  return { ...draft, written, ruleOverrides };
}

/** Each method gives the changed copy of `current`, or `current` itself after reporting a problem. */
class Setter {
  constructor(
    private at: Place,
    private readonly library: Library,
    private readonly ruleOverrides: WrittenRules[],
  ) {}

  /** `holders` are the maps on the way to `current`, outermost first. */
  set(current: unknown, schema: z.ZodType, path: string[], value: Tree, holders: object[], label = ""): unknown {
    const { findings } = this.library;
    const options = optionsOf(schema);
    if (typeof current === "object" && current) {
      this.at = {
        ...placeOf(current),
        file: placeOf(current)?.file ?? this.at.file,
        via: this.at.via,
        overridden: true,
      };
    }
    if (path.length === 0) {
      const tree = options.some((option) => shapeOf(option) !== "text") ? this.unpacked(value) : value;
      if (tree.shape === "map" && isMap(current)) {
        // Key by key, so that it need not repeat what is required and already there.
        const setPart = (sofar: unknown, { key, value: part }: { key: string; value: Tree }): unknown =>
          this.set(sofar, schema, [key], part, holders, label);
        return tree.entries.reduce(setPart, current);
      }
      const fitted = fitTree(tree, schema, label, findings);
      return fitted === undefined ? current : merged(current, fitted);
    }
    const list = options.find((option) => option instanceof z.ZodArray);
    const map =
      kindsOf(schema).get(partOf(current, "kind") as string) ?? options.find((option) => shapeOf(option) === "map");
    if (list && (Array.isArray(current) || !map)) return this.setItem(current, list, path, value, holders, label);
    if (map instanceof z.ZodRecord) return this.setEntry(current, map, path, value, holders, label);
    if (map instanceof z.ZodObject) return this.setField(current, map, schema, path, value, holders);
    findings.add(this.at, `${label} is one value, with no ${quote(path[0])} in it`, "End the path there");
    return current;
  }

  /** Text in brackets is a list or map, wherever one can stand. */
  private unpacked(value: Tree): Tree {
    const isFlow = value.shape === "text" && /^\s*[[{]/.test(value.text);
    return isFlow ? parseTree(value.text, this.at.file, this.library.findings, this.at) : value;
  }

  private setField(
    current: unknown,
    schema: z.ZodObject,
    union: z.ZodType,
    [typed, ...rest]: string[],
    value: Tree,
    outer: object[],
  ): unknown {
    const { at, library } = this;
    const key = readWord(typed, Object.keys(schema.shape));
    if (key === undefined) refuseKey(typed, at, schema, union, library.findings);
    else if (["kind", "file", "anchors"].includes(key)) {
      library.findings.add(at, `\`${key}\` cannot be overridden`, "Change it in the file");
    } else {
      const holder = isMap(current) ? current : {};
      const holders = [...outer, holder];
      const setPart = (part: unknown, field = unwrapped(schema.shape[key])): unknown =>
        this.set(part, field, rest, value, holders, `\`${key}\``);
      let part: unknown;
      if (key === "rules" && outer.length === 0) {
        // These must come after --rules, which comes after the file's own.
        this.ruleOverrides.push((setPart(undefined) ?? {}) as WrittenRules);
      } else if (key === "policies" && (rest.length > 0 || this.unpacked(value).shape === "map")) {
        part = this.withChangedPolicy(holders, (scripts) => setPart(scripts, policyMap));
      } else if (rest.length > 0 && (key === "attacks" || key === "wounds")) {
        const rosters = outer.flatMap((scene) => rostersOf(scene, library));
        part = setPart(partOf(followLike(holder, rosters, library), key));
      } else part = setPart(partOf(holder, key));
      if (part !== undefined) return withPart(holder, key, part, at);
    }
    return current;
  }

  /** Any policy in reach can be changed, a built-in one too. The changed copy is declared last, so that it wins. */
  private withChangedPolicy(scenes: object[], change: (scripts: object) => unknown): unknown {
    const book = scenes.reduce(
      (sofar: typeof BUILT_IN_BOOK, scene) => withPolicies(sofar, scene, this.library),
      BUILT_IN_BOOK,
    );
    const scripts = Object.fromEntries([...book.policies.values()].map((one) => [one.name, partOf(one, "script")]));
    const changed = Object.entries(change(scripts) as object).filter(([name, one]) => one !== partOf(scripts, name));
    const sources = (partOf(scenes.at(-1), "policies") ?? []) as unknown[];
    return withPart(sources, sources.length, Object.fromEntries(changed), this.at);
  }

  private setEntry(
    current: unknown,
    schema: z.ZodRecord,
    path: string[],
    value: Tree,
    holders: object[],
    label: string,
  ): unknown {
    const { at, library } = this;
    const holder = isMap(current) ? current : {};
    const part = schema.valueType as z.ZodType;
    const keys = Object.keys(holder);
    const found = findName(path, keys);
    // Only a key that ends the path can be new and yet hold dots.
    const used = found?.used ?? (shapeOf(optionsOf(part).at(-1) as z.ZodType) === "text" ? path.length : 1);
    const typed = path.slice(0, used).join(".");
    if (!found && schema === policyMap && used < path.length) {
      library.findings.add(at, `Unknown policy ${quote(typed)}`, suggest(typed, keys));
      return current;
    }
    library.findings.holdToLimit(at, keys.length + (found ? 0 : 1), formOf(schema).limit ?? 0, `entries in ${label}`);
    const keyTree = treeOf(typed, at, library.findings);
    const key = found
      ? keys[found.index]
      : fitTree(keyTree, schema.keyType as z.ZodType<string>, "A key", library.findings);
    if (key === undefined) return current;
    const changed = this.set(partOf(holder, key), part, path.slice(used), value, holders, quote(key));
    return changed === undefined ? current : withPart(holder, key, changed, at);
  }

  private setItem(
    current: unknown,
    schema: z.ZodArray,
    path: string[],
    value: Tree,
    holders: object[],
    label: string,
  ): unknown {
    const { at } = this;
    const items: unknown[] = Array.isArray(current) ? current : [];
    const names = items.map((item) =>
      String(["name", "like", "what", "skill"].map((key) => partOf(item, key)).find(Boolean) ?? ""),
    );
    const byIndex = /^\d+$/.test(path[0].trim()) && Number(path[0]) < items.length;
    const { index, used } = findName(path, names) ?? { index: byIndex ? Number(path[0]) : -1, used: 1 };
    if (index < 0) {
      const choices = names.map((name, place) => name || `${place}`);
      this.library.findings.add(at, `${label} has no ${quote(path[0])}`, suggest(path[0], choices));
      return current;
    }
    const item = this.set(items[index], schema.element as z.ZodType, path.slice(used), value, holders, quote(path[0]));
    return withPart(items, index, item, at);
  }
}

/** The longest name that the path starts with, and how many segments it takes: a name may hold dots. */
function findName(path: string[], names: string[]): { index: number; used: number } | undefined {
  const keys = names.map(nameKey);
  for (let used = path.length; used > 0; used--) {
    const typed = nameKey(path.slice(0, used).join("."));
    const index = typed === "" ? -1 : keys.indexOf(typed);
    if (index >= 0) return { index, used };
  }
  return undefined;
}
