// `--set path=value`: the path is followed through the schema and the written scenario together.
import * as z from "zod";
import type { Ruleset } from "../../rules/ruleset.js";
import { isNull, kindsOf, optionsOf, refuseKey, shapeOf, unwrapped } from "../fit.js";
import type { Library } from "../library.js";
import {
  isMap,
  merged,
  type Place,
  partOf,
  placeOf,
  withDefaults,
  without,
  withoutResets,
  withPart,
} from "../origins.js";
import { quote, suggest } from "../problems.js";
import { readWord } from "../readers.js";
import { BUILT_IN_BOOK, EMPTY_BOOK, withPolicies } from "../resolve/policies.js";
import type { Draft } from "../resolve/resolve.js";
import { followLike, rostersOf } from "../resolve/rosters.js";
import { mergedRules } from "../resolve/rules.js";
import { formOf } from "../schema/forms.js";
import { houseRules } from "../schema/house.js";
import { policyMap } from "../schema/policies.js";
import { RULESET_KEYS, type WrittenRules } from "../schema/ruleset.js";
import { scenarioFile, type WrittenScenario } from "../schema/scenarios.js";
import type { Tree } from "../tree.js";
import { fitKey, fitValue, isSetKeyByKey, unpacked } from "./values.js";
import { findName, into, type Path, type Walk } from "./walk.js";

/** One value that a path reached. */
export interface Target {
  /** With positions for names, and no `*`. */
  path: Path;
  /** The path as typed, and then the keys within the given value that lead here. */
  typed: string;
  schema: z.ZodType;
  /** What was written there, or else the number that an absent value always stands for. */
  before: unknown;
}

/** Stands for a value that goes back to its default. */
const DEFAULT = Symbol("default");
/** An adventure's steps fall back on these, so a step's own would hide a change to them. */
const SHARED_WITH_STEPS = ["importance", "policy", "policies"];

/** Each private method gives the changed copy of `current`, or `current` itself after reporting a problem. */
export class Setter {
  readonly targets: Target[] = [];
  private ruleOverrides: WrittenRules[] = [];

  constructor(
    private at: Place,
    private readonly library: Library,
  ) {}

  /** `path` is as the user typed it, or is a target's. */
  apply(draft: Draft, path: string | Path, value: Tree | undefined): Draft {
    const isTyped = typeof path === "string";
    const ahead = isTyped ? path.replace(/\[(\d+|\*)\]/g, ".$1").split(".") : path;
    const start: Walk = { done: [], ahead, typed: isTyped ? path : "", value, holders: [], label: "" };
    const shared = isTyped ? readWord(`${ahead[0]}`, SHARED_WITH_STEPS) : undefined;
    this.ruleOverrides = [...draft.ruleOverrides];
    const written = this.inSeveralWays(start, (walk) => {
      const top = this.set(draft.written, scenarioFile, shared ? walk : start) as WrittenScenario;
      if (!shared || top.kind !== "adventure" || !top.steps) return top;
      const steps = top.steps.reduce((sofar, step, index) => {
        if (!(shared in step) || (step.kind ?? "challenge") !== "challenge") return sofar;
        const own = this.set(step, scenarioFile, { ...walk, done: ["steps", index], isShadow: true });
        return withPart(sofar, index, own, placeOf(step) ?? this.at);
      }, top.steps);
      return withPart(top, "steps", steps, placeOf(top, "steps") ?? this.at);
    });
    return { ...draft, written, ruleOverrides: this.ruleOverrides };
  }

  /** It is a problem only if none of the ways leads anywhere. */
  private inSeveralWays<T>(walk: Walk, tryAll: (walk: Walk) => T): T {
    const [reached, misses] = [this.targets.length, [] as (() => void)[]];
    const changed = tryAll({ ...walk, misses });
    if (this.targets.length === reached && misses.length > 0) this.miss(walk, misses[0]);
    return changed;
  }

  private miss({ misses }: Walk, report: () => void): void {
    if (misses) misses.push(report);
    else report();
  }

  private missWith(walk: Walk, message: string, remedy: string): void {
    const { at } = this;
    this.miss(walk, () => this.library.findings.add(at, message, remedy));
  }

  private set(current: unknown, schema: z.ZodType, walk: Walk): unknown {
    const place = typeof current === "object" && current ? placeOf(current) : undefined;
    if (place) this.at = { ...place, via: this.at.via, overridden: true };
    if (walk.ahead.length === 0) return this.setValue(current, schema, walk);
    const options = optionsOf(schema);
    const list = options.find((option) => option instanceof z.ZodArray);
    const map =
      kindsOf(schema).get(partOf(current, "kind") as string) ?? options.find((option) => shapeOf(option) === "map");
    if (list && (Array.isArray(current) || !map)) return this.setItem(current, list, walk);
    if (map instanceof z.ZodRecord) return this.setEntry(current, map, walk);
    if (map instanceof z.ZodObject) return this.setField(current, map, schema, walk);
    const remedy = `Did you mean ${walk.typed.split(".").slice(0, -walk.ahead.length).join(".")}?`;
    this.missWith(walk, `${walk.label} is one value, with no ${quote(`${walk.ahead[0]}`)} in it`, remedy);
    return current;
  }

  private setValue(current: unknown, schema: z.ZodType, walk: Walk): unknown {
    const { findings } = this.library;
    const tree = walk.value && unpacked(walk.value, schema, this.at, findings);
    if (tree?.shape === "map" && isSetKeyByKey(tree, current, schema)) {
      const setPart = (sofar: unknown, { key, value }: { key: string; value: Tree }): unknown =>
        this.set(sofar, schema, { ...walk, ahead: [key], typed: `${walk.typed}.${key}`, value });
      return tree.entries.reduce(setPart, current);
    }
    // Each setting of a rule is a new layer, so what a null takes away is in the layers under it.
    const dropsRules = walk.done[0] === "rules" && tree !== undefined && isNull(tree);
    const before = dropsRules ? walk.done.slice(1).reduce<unknown>(partOf, this.rulesSoFar(walk)) : current;
    this.targets.push({ path: walk.done, typed: walk.typed, schema, before: before ?? formOf(schema).usual });
    if (!tree) return current;
    if (isNull(tree)) return DEFAULT;
    const fitted = fitValue(tree, schema, walk.label, walk.typed, findings);
    return fitted === undefined ? current : merged(current, fitted);
  }

  private setField(current: unknown, schema: z.ZodObject, union: z.ZodType, walk: Walk): unknown {
    const { at, library } = this;
    const typed = `${walk.ahead[0]}`;
    const key = readWord(typed, Object.keys(schema.shape));
    if (key === undefined) {
      this.miss(walk, () => refuseKey(typed, at, schema, union, library.findings));
      return current;
    }
    if (["kind", "file", "anchors"].includes(key)) {
      library.findings.add(at, `\`${key}\` cannot be overridden`, "Change it in the file");
      return current;
    }
    const holder = isMap(current) ? current : {};
    const inner = { ...into(walk, key, `\`${key}\``), holders: [...walk.holders, holder] };
    const field = unwrapped(schema.shape[key]);
    if (key === "rules" && walk.done.length === 0) {
      // These must come after --rules, which comes after the file's own.
      const layer = this.set(undefined, field, inner) ?? {};
      this.ruleOverrides.push((layer === DEFAULT ? withDefaults({}, RULESET_KEYS, at) : layer) as WrittenRules);
      return current;
    }
    const isInside =
      inner.ahead.length > 0 || (walk.value && unpacked(walk.value, field, at, library.findings).shape === "map");
    let part: unknown;
    if (key === "policies" && isInside) part = this.withChangedPolicy(inner);
    else if (key === "house" && isInside) part = this.withChangedHouseRule(inner);
    else part = this.set(this.written(key, inner), field, inner);
    if (part !== DEFAULT) return part === undefined ? current : withPart(holder, key, part, at);
    if (schema.shape[key] instanceof z.ZodOptional) return withDefaults(holder, [key], at);
    library.findings.add(at, `\`${key}\` has no default`, "Give it a value");
    return current;
  }

  /** What a member has from a roster can be reached too. One skill is set without copying the rest, which merge. */
  private written(key: string, { ahead, value, holders }: Walk): unknown {
    const holder = holders[holders.length - 1];
    const needsModel = !value || ahead[0] === "*" || ["attacks", "wounds"].includes(key);
    if (!needsModel || !("like" in holder)) return partOf(holder, key);
    const rosters = holders.slice(0, -1).flatMap((scene) => rostersOf(scene, this.library));
    return partOf(followLike(holder as { like: string }, rosters, this.library), key);
  }

  /** Any policy in reach can be changed, a built-in one too. The changed copy is declared last, so that it wins. */
  private withChangedPolicy(walk: Walk): unknown {
    const book = walk.holders.reduce(
      (sofar: typeof BUILT_IN_BOOK, scene) => withPolicies(sofar, scene, this.library),
      walk.isShadow ? EMPTY_BOOK : BUILT_IN_BOOK,
    );
    const scripts = Object.fromEntries([...book.policies.values()].map((one) => [one.name, partOf(one, "script")]));
    const changes = this.changesTo(scripts, policyMap, walk);
    const sources = (partOf(walk.holders.at(-1), "policies") ?? []) as unknown[];
    return withPart(sources, sources.length, changes, this.at);
  }

  /** Any house rule in force can be changed or dropped, whichever file it comes from. */
  private withChangedHouseRule(walk: Walk): unknown {
    const { house = {} } = this.rulesSoFar(walk);
    return merged(partOf(walk.holders[1], "house"), this.changesTo(house, houseRules, walk));
  }

  private rulesSoFar({ holders: [scenario, layer] }: Walk): Ruleset {
    return mergedRules([partOf(scenario, "rules"), ...this.ruleOverrides, layer] as WrittenRules[], this.library);
  }

  /** Only the entries that the setting changes or drops. */
  private changesTo(before: object, schema: z.ZodType, walk: Walk): object {
    const after = this.set(before, schema, walk) as object;
    const same = Object.keys(after).filter((name) => partOf(after, name) === partOf(before, name));
    const dropped = Object.keys(before).filter((name) => !Object.hasOwn(after, name));
    return withDefaults(withoutResets(without(after, same)), dropped, this.at);
  }

  private setEntry(current: unknown, schema: z.ZodRecord, walk: Walk): unknown {
    const { at, library } = this;
    const holder = isMap(current) ? current : {};
    const keys = Object.keys(holder);
    const part = schema.valueType as z.ZodType;
    const setKey = (sofar: object, key: string, inner: Walk): object => {
      const changed = this.set(partOf(sofar, key), part, inner);
      if (changed === DEFAULT) return withDefaults(sofar, [key], at);
      return changed === undefined ? sofar : withPart(sofar, key, changed, at);
    };
    const found = findName(walk.ahead, keys);
    if (!found && walk.ahead[0] === "*") {
      if (keys.length === 0) this.missWith(walk, `${walk.label} has nothing for * to stand for`, "Name what to add");
      return this.inSeveralWays(walk, (each) =>
        keys.reduce((sofar, key) => setKey(sofar, key, into(each, key, quote(key))), holder as object),
      );
    }
    // Only a key that ends the path can be new and yet hold dots.
    const used = found?.used ?? (shapeOf(optionsOf(part).at(-1) as z.ZodType) === "text" ? walk.ahead.length : 1);
    const typed = walk.ahead.slice(0, used).join(".");
    if (!found && schema === policyMap && (used < walk.ahead.length || walk.isShadow)) {
      this.missWith(walk, `Unknown policy ${quote(typed)}`, suggest(typed, keys));
      return current;
    }
    library.findings.holdToLimit(
      at,
      keys.length + (found ? 0 : 1),
      formOf(schema).limit ?? 0,
      `entries in ${walk.label}`,
    );
    const key = found ? keys[found.index] : fitKey(typed, schema, at, library.findings);
    return key === undefined ? current : setKey(holder, key, into(walk, key, quote(key), used));
  }

  private setItem(current: unknown, schema: z.ZodArray, walk: Walk): unknown {
    const { at } = this;
    const items: unknown[] = Array.isArray(current) ? current : [];
    const [next] = walk.ahead;
    const setIndex = (sofar: unknown[], index: number, inner: Walk): unknown[] => {
      const item = this.set(sofar[index], schema.element as z.ZodType, inner);
      if (item !== DEFAULT) return withPart(sofar, index, item, at);
      this.library.findings.add(
        at,
        `An entry of ${walk.label} has no default`,
        "Give it a value, or set the whole list",
      );
      return sofar;
    };
    if (typeof next === "number" && next < items.length) return setIndex(items, next, into(walk, next, "This entry"));
    const names = items.map((item) =>
      String(["name", "like", "what", "skill"].map((key) => partOf(item, key)).find(Boolean) ?? ""),
    );
    const found = findName(walk.ahead, names);
    if (!found && next === "*" && items.length > 0) {
      return this.inSeveralWays(walk, (each) =>
        names.reduce((sofar, name, index) => setIndex(sofar, index, into(each, index, quote(name || "*"))), items),
      );
    }
    const isIndex = /^\d+$/.test(`${next}`.trim()) && Number(next) < items.length;
    const { index, used } = found ?? { index: isIndex ? Number(next) : -1, used: 1 };
    if (index >= 0) return setIndex(items, index, into(walk, index, quote(`${next}`), used));
    const choices = names.map((name, place) => name || `${place}`);
    this.missWith(walk, `${walk.label} has no ${quote(`${next}`)}`, suggest(`${next}`, choices));
    return current;
  }
}
