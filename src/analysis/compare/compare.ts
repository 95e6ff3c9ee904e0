import type { Values } from "../../options/option.js";
import { BUILT_IN_POLICIES } from "../../policy/built-in.js";
import type { SideName } from "../../rules/member.js";
import { InputError, quote } from "../../scenario/problems.js";
import { readWord } from "../../scenario/readers.js";
import type { Scenario } from "../../scenario/scenario.js";
import { refuseUnread, type ScenarioSource, type Settings } from "../../scenario/source.js";
import { type Alteration, alterations } from "../paired/alterations.js";
import type { Effect } from "../paired/effects.js";
import {
  holdToMostVariants,
  measurePaired,
  type PairedOptions,
  type PairedResult,
  type Variant,
} from "../paired/paired.js";
import { valueAsPlayed } from "../policy-labels.js";
import { challengesOf, underBuiltIn, withScenes } from "../scenes.js";
import { settingTexts, varied } from "../varied.js";
import type { COMPARE_OPTIONS } from "./options.js";
import { Attribution, type Share } from "./shares.js";

export type CompareOptions = PairedOptions & Values<typeof COMPARE_OPTIONS>;

export interface Compared extends Effect {
  label: string;
  /** All that differs from the reference, once both are loaded. */
  changes: Alteration[];
  /** For a ruleset with house rules, measured from the scenario as written. Null if they are too many to try. */
  shares?: Share[] | null;
  /** With `cross`. */
  policies?: Record<SideName, string>;
}

export interface CompareResult extends PairedResult<"compare"> {
  variants: Compared[];
}

type Entry = Variant &
  Pick<Compared, "policies"> & {
    source?: ScenarioSource;
    /** For a ruleset's variant: the scenario that it was laid over. */
    laidOver?: Scenario;
  };

const AS_WRITTEN = "As written";
/** The matrix of crossed policies shows whole points, and this many trials put any rate within one. */
const CROSS_TRIALS = 10_000;

/** Several scenarios, or one and its variants, on the same luck. */
export async function compare(
  sources: readonly ScenarioSource[],
  options: CompareOptions = {},
): Promise<CompareResult> {
  const entries = entriesFor(sources, options);
  // Crossed policies may read more than the file's own do.
  refuseUnread([...sources, ...entries.flatMap(({ source }) => source ?? [])], (scenario) =>
    options.cross ? [scenario, crossed(scenario, "supporter", "supporter")] : [scenario],
  );
  const { reference: place = 1 } = options;
  const reference = entries[place - 1];
  if (!reference) refuse(`There is no entry ${place} to measure from`, `Give a reference from 1 to ${entries.length}`);
  const others = entries.filter((entry) => entry !== reference);
  const trials = options.trials ?? (options.cross && options.precision === undefined ? CROSS_TRIALS : undefined);
  return measureEntries(reference, others, { ...options, trials });
}

export async function measureEntries(
  reference: Entry,
  others: readonly Entry[],
  options: PairedOptions,
): Promise<CompareResult> {
  const attributions = others.map(({ scenario, laidOver }) =>
    laidOver === reference.scenario ? new Attribution(laidOver, scenario) : undefined,
  );
  const mixes = attributions.map((attribution, index) =>
    (attribution?.variants ?? []).map((scenario) => ({ label: `part of ${others[index].label}`, scenario })),
  );
  const all = [...others, ...mixes.flat()];
  holdToMostVariants(all.length, "Compare fewer rulesets at a time");
  const { result, effects } = await measurePaired("compare", reference, all, { among: others.length, ...options });
  const ofMixes = effects.slice(others.length);
  const variants = others.map(({ label, scenario, policies }, index): Compared => {
    const shares = attributions[index]?.shares(effects[index], ofMixes.splice(0, mixes[index].length));
    return {
      label,
      changes: alterations(reference.scenario, scenario),
      ...(policies && { policies }),
      ...effects[index],
      ...(shares !== undefined && shares?.length !== 0 && { shares }),
    };
  });
  return { ...result, variants };
}

function refuse(message: string, remedy: string): never {
  throw new InputError({ message, remedy });
}

function entriesFor(sources: readonly ScenarioSource[], options: CompareOptions): Entry[] {
  const { with: rulesets = [], vs = [], policies = [], cross = false, reference = 1 } = options;
  const asked = rulesets.length + vs.length + policies.length;
  holdToMostVariants(asked + sources.length - 1, "Compare fewer at a time");
  if (sources.length > 1) {
    if (asked > 0 || cross) refuse("--vs, --policy and --cross vary one file", "Name one, or leave them out");
    return fileEntries(sources);
  }
  const [source] = sources;
  if (!source || (asked === 0 && !cross)) {
    const remedy = "Name a second file, or add --with, --vs, --policy or --cross";
    refuse("There is nothing to compare with", remedy);
  }
  if (cross) {
    if (asked > 0 || reference !== 1) {
      refuse("--cross cannot be joined with --with, --vs, --policy or --reference", "Run them one after the other");
    }
    return [{ label: AS_WRITTEN, scenario: source.scenario }, ...crossEntries(source)];
  }
  return [
    ...rulesetEntries(source, rulesets),
    ...vs.map((settings) => settingsEntry(source, settings)),
    ...policies.map((policy) => policyEntry(source, policy)),
  ];
}

/** The scenario as written, and then under each ruleset. */
export function rulesetEntries(source: ScenarioSource, paths: readonly string[]): Entry[] {
  const variants = paths.map((path) => {
    const variant = varied(source, { "rules.extends": path }, "--with", "rules.extends=");
    return { label: path, scenario: variant.scenario, source: variant, laidOver: source.scenario };
  });
  return [{ label: AS_WRITTEN, scenario: source.scenario, source }, ...variants];
}

function fileEntries(sources: readonly ScenarioSource[]): Entry[] {
  const [first] = sources;
  const odd = sources.find(({ scenario }) => scenario.kind !== first.scenario.kind);
  if (odd) {
    const kinds = [first, odd].map(({ path, scenario }) => `${quote(path)} is of kind ${scenario.kind}`);
    refuse(`${kinds.join(" and ")}, so their figures mean different things`, "Compare scenarios of one kind");
  }
  // Two drafts of one scenario share a name, and two objects share a path.
  const namings = [
    sources.map(({ scenario }) => scenario.name),
    sources.map(({ path }) => path),
    sources.map(({ scenario }, index) => `${scenario.name} (${index + 1})`),
  ];
  const labels = namings.find((names) => new Set(names).size === names.length) as string[];
  return sources.map(({ scenario }, index) => ({ label: labels[index], scenario }));
}

/** A variant goes by its settings, unless `name` is one of them. */
function settingsEntry(source: ScenarioSource, settings: Settings): Entry {
  const variant = varied(source, settings, "--vs");
  const { scenario } = variant;
  const parts = settingTexts(settings).map((text) => text.split(/=(.*)/s));
  const asPlayed = parts.map(([path, value]) => `${path}=${valueAsPlayed(scenario, path, value)}`);
  const isNamed = parts.some(([path]) => readWord(path, ["name"]));
  return { label: isNamed ? scenario.name : asPlayed.join(", "), scenario, source: variant };
}

function policyEntry(source: ScenarioSource, policy: string): Entry {
  const entry = (variant: ScenarioSource): Entry => ({
    label: `Party plays ${valueAsPlayed(variant.scenario, "policy.party", policy)}`,
    scenario: variant.scenario,
    source: variant,
  });
  if (source.scenario.kind === "stealth") return entry(varied(source, { policy }, "--policy"));
  requireChallenge(source, "--policy");
  // In a path, a name such as "Clone [2]" would read as an index.
  const groups = [...new Set(source.scenario.party.map(({ group }) => group))];
  const paths = groups.map((group, index) => `party.${/\[\d+\]/.test(group) ? index : group}.policy`);
  // One member is enough to find fault with the name, and then it is said once.
  varied(source, { [paths[0]]: policy }, "--policy", `${paths[0]}=`);
  return entry(source.with(Object.fromEntries(paths.map((path) => [path, policy]))));
}

function crossEntries(source: ScenarioSource): Entry[] {
  requireChallenge(source, "--cross");
  const names = [...BUILT_IN_POLICIES.keys()];
  return names.flatMap((party) =>
    names.map((opponents) => ({
      label: `${party} against ${opponents}`,
      policies: { party, opponents },
      scenario: crossed(source.scenario, party, opponents),
    })),
  );
}

function crossed(scenario: Scenario, party: string, opponents: string): Scenario {
  return withScenes(scenario, (scene) =>
    scene.kind === "challenge" ? underBuiltIn(underBuiltIn(scene, "party", party), "opponents", opponents) : scene,
  );
}

function requireChallenge({ path, scenario }: ScenarioSource, flag: string): void {
  if (challengesOf(scenario).length > 0) return;
  const remedy = "Use --vs to vary something else";
  throw new InputError({
    file: path,
    message: `${flag} needs a challenge, and this ${scenario.kind} has none`,
    remedy,
  });
}
