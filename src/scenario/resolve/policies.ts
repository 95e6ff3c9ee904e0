import { BUILT_IN_POLICIES } from "../../policy/built-in.js";
import { scriptProblems } from "../../policy/problems.js";
import type { Policy, PolicyScript } from "../../policy/script.js";
import type { Member } from "../../rules/member.js";
import type { Findings } from "../findings.js";
import type { Library } from "../library.js";
import { LIMITS } from "../limits.js";
import { isDamaged, isMap, partOf, placeOf, placeOfKey, resetsOf } from "../origins.js";
import { quote, suggest } from "../problems.js";
import { nameKey } from "../readers.js";
import type { WrittenPolicies, WrittenPolicy } from "../schema/policies.js";
import { type Context, sizeOf } from "./context.js";
import type { Side } from "./names.js";

/** By name key. */
export interface PolicyBook {
  policies: Map<string, Policy>;
  /** Set if some policy may be missing because of a problem already reported. */
  hasGaps: boolean;
}

export const BUILT_IN_BOOK: PolicyBook = {
  policies: new Map([...BUILT_IN_POLICIES].map(([name, script]) => [name, { name, script }])),
  hasGaps: false,
};

export const EMPTY_BOOK: PolicyBook = { policies: new Map(), hasGaps: false };

/** `base` with the policies that a scenario, step or policy file declares. Later wins. */
export function withPolicies(base: PolicyBook, holder: { policies?: WrittenPolicies }, library: Library): PolicyBook {
  const { policies: sources = [] } = holder;
  const book = { policies: new Map(base.policies), hasGaps: base.hasGaps || isDamaged(holder, "policies") };
  sources.forEach((source, index) => {
    const at = placeOf(sources, index);
    if (typeof source === "string") {
      const file = library.load("policy", source, at, (written) => withPolicies(EMPTY_BOOK, written, library));
      book.hasGaps ||= file?.hasGaps ?? true;
      for (const [key, policy] of file?.policies ?? []) book.policies.set(key, policy);
    } else {
      book.hasGaps ||= isDamaged(sources, index);
      for (const key of resetsOf(source).map(nameKey)) {
        const builtIn = BUILT_IN_BOOK.policies.get(key);
        if (builtIn) book.policies.set(key, builtIn);
        else book.policies.delete(key);
      }
      for (const [name, written] of Object.entries(source)) {
        book.policies.set(nameKey(name), { name, script: checkedScript(written, library.findings) });
      }
    }
    library.findings.holdToLimit(at, book.policies.size - base.policies.size, LIMITS.policies, "policies");
  });
  return book;
}

const CHOICES = { attack: "attack", target: "attack", furtherTargets: "attack", wound: "treat", ally: "assist" };
const CHOICE_KEYS = Object.keys(CHOICES) as (keyof typeof CHOICES)[];

/** Overrides share the policies that they leave alone, so that a sweep parses each condition once. */
const soundScripts = new WeakSet<WrittenPolicy>();

function checkedScript(written: WrittenPolicy, findings: Findings): PolicyScript {
  const script = written as PolicyScript;
  if (soundScripts.has(written)) return script;
  const before = findings.count;
  if (written.rules.length === 0 && !isDamaged(written, "rules")) {
    findings.add(placeOf(written, "rules"), "This policy has no rules", "Add one, such as { do: attack }");
  }
  for (const rule of written.rules) {
    for (const key of CHOICE_KEYS.filter((one) => rule[one] !== undefined)) {
      const at = placeOfKey(rule, key);
      const choice = rule[key];
      if (CHOICES[key] !== rule.do) {
        findings.add(at, `\`${key}\` means nothing to \`do: ${rule.do}\``, `Remove it, or use \`do: ${CHOICES[key]}\``);
      } else if (isDamaged(rule, key)) continue;
      else if (Array.isArray(choice) && choice.length === 0) findings.add(at, `\`${key}\` is empty`, "Remove it");
      else if (key === "attack" && isMap(choice) && Object.keys(choice).length !== 1) {
        findings.add(at, "An attack is chosen either by name or by type", "Give one of `named` and `type`");
      }
    }
  }
  for (const { path, message, unknown } of scriptProblems(script)) {
    let [holder, at] = [written as unknown, placeOf(written)];
    for (const key of path) {
      if (typeof holder === "object" && holder) at = placeOf(holder, key) ?? at;
      holder = partOf(holder, key);
    }
    findings.add(at, message, unknown && suggest(unknown.name, unknown.known));
  }
  if (findings.count === before) soundScripts.add(written);
  return script;
}

/** The policy named under `key`, if one is. A custom policy wins over a script of the same name. */
export function policyNamed<Key extends string>(
  holder: Partial<Record<Key, string>> | undefined,
  key: Key,
  book: PolicyBook,
  { customPolicies, findings }: Context,
): Policy | undefined {
  const name = holder?.[key];
  if (!holder || name === undefined) return undefined;
  const custom = Object.entries(customPolicies).find(([known]) => nameKey(known) === nameKey(name));
  if (custom) return { name: custom[0], module: custom[1] };
  const policy = book.policies.get(nameKey(name)) ?? book.policies.get(nameKey(name).replace(/[ _]/g, "-"));
  if (!policy && !book.hasGaps) {
    const known = [...[...book.policies.values()].map((one) => one.name), ...Object.keys(customPolicies)];
    findings.add(placeOf(holder, key), `Unknown policy ${quote(name)}`, suggest(name, known));
  }
  return policy;
}

/** Members of one side who follow a policy. */
export interface Following {
  members: Member[];
  allies: Side;
  enemies: Side;
}

/** A copy of the script in which each `named` is spelt as the member or attack that it names. */
export function boundScript(script: PolicyScript, followings: Following[], context: Context): PolicyScript {
  context.grow(sizeOf(script), script);
  const bind = (choice: unknown, key: keyof typeof CHOICES): unknown => {
    if (Array.isArray(choice)) return choice.map((one) => bind(one, key));
    if (!isMap(choice) || typeof choice.named !== "string") return choice;
    const { named } = choice;
    const sides = followings.map(({ allies, enemies }) => (key === "ally" || key === "wound" ? allies : enemies));
    const attacks = (): string[] =>
      followings.flatMap(({ members }) => members.flatMap((member) => member.attacks.map(({ name }) => name)));
    const spelling =
      key === "attack"
        ? [...new Set(attacks())].find((name) => nameKey(name) === nameKey(named))
        : sides.map((side) => side.find(named)?.name).find((name) => name !== undefined);
    const isUnsure = followings.some(({ allies, enemies }) => allies.hasGaps || enemies.hasGaps);
    context.refer(choice, "named", spelling !== undefined || isUnsure, () => {
      const what = { attack: "attack", target: "enemy", furtherTargets: "enemy", wound: "ally", ally: "ally" }[key];
      context.findings.add(
        placeOf(choice, "named"),
        `Nobody who follows this policy has an ${what} called ${quote(named)}`,
        key === "attack" ? suggest(named, attacks()) : sides[0].suggest(named),
      );
    });
    return { ...choice, named: spelling ?? named };
  };
  const rules = script.rules.map((rule) => {
    const choices = CHOICE_KEYS.filter((key) => key in rule).map((key) => [key, bind(partOf(rule, key), key)]);
    return { ...rule, ...Object.fromEntries(choices) };
  });
  return { ...script, rules };
}
