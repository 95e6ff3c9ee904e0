// The policy language. These types are also its written form: a script printed as YAML can be pasted into a file.
import type { DamageType } from "../rules/member.js";

export const ACTIONS = ["attack", "treat", "assist", "withdraw", "pass"] as const;

/** A `treater` is the first whose declared treatment is not yet spoiled. */
export const TARGET_PICKS = ["easiest", "most-wounded", "most-important", "random", "treater"] as const;
export const TARGET_FILTERS = ["untargeted", "no-overkill", "wounded", "removable"] as const;

/** The `strongest` ally has the best chance of a wound. */
export const ALLY_PICKS = ["strongest", "most-wounded", "most-important", "random", "treater"] as const;
export const ALLY_FILTERS = ["untargeted", "needs-help", "attacking", "worth-helping"] as const;

/** Ties go to the older wound. The `worst` wound has the highest total. */
export const WOUND_PICKS = ["easiest", "worst", "oldest", "random"] as const;
export const WOUND_FILTERS = ["untargeted", "not-being-treated", "own"] as const;

export type TargetPick = (typeof TARGET_PICKS)[number];
export type TargetFilter = (typeof TARGET_FILTERS)[number];
export type AllyPick = (typeof ALLY_PICKS)[number];
export type AllyFilter = (typeof ALLY_FILTERS)[number];
export type WoundPick = (typeof WOUND_PICKS)[number];
export type WoundFilter = (typeof WOUND_FILTERS)[number];

export interface Selector<Pick, Filter> {
  /** The first of its list by default. */
  pick?: Pick;
  /** Only this member or group. */
  named?: string;
  only?: Filter[];
}

export interface WoundSelector extends Selector<WoundPick, WoundFilter> {
  /** Only wounds that this member treats at least this often, from 0 to 1. */
  minChance?: number;
}

/** One way to choose, or a list in which each is the fallback of the one before. */
export type Choice<Pick, Full> = Pick | Full | (Pick | Full)[];
export type TargetChoice = Choice<TargetPick, Selector<TargetPick, TargetFilter>>;
export type AllyChoice = Choice<AllyPick, Selector<AllyPick, AllyFilter>>;
export type WoundChoice = Choice<WoundPick, WoundSelector>;
export type AttackChoice = "best" | "random" | { named: string } | { type: DamageType };

interface RuleBase {
  name?: string;
  when?: string;
  /** How often, from 0 to 1, it is tried when its condition holds. */
  chance?: number;
}

export interface AttackRule extends RuleBase {
  do: "attack";
  /** `best` by default. */
  attack?: AttackChoice;
  /** `easiest` by default. */
  target?: TargetChoice;
  /** Chosen as `target` is by default. Where the choice finds nobody, the first target is attacked again. */
  furtherTargets?: TargetChoice | "same";
}

export interface TreatRule extends RuleBase {
  do: "treat";
  wound?: WoundChoice;
}

export interface AssistRule extends RuleBase {
  do: "assist";
  ally?: AllyChoice;
}

export interface PlainRule extends RuleBase {
  do: "withdraw" | "pass";
}

export type PolicyRule = AttackRule | TreatRule | AssistRule | PlainRule;

export interface PolicyScript {
  description?: string;
  /** Decide before the Insight checks, one after another, seeing the side's other planners and nobody else. */
  plansWithSide?: boolean;
  declaresEarly?: boolean;
  /** How often, from 0 to 1, a random attack on random targets is declared instead. */
  mistakeChance?: number;
  /** The first rule whose condition holds and whose choices find something is followed. With none, the member passes. */
  rules: PolicyRule[];
}

/** A policy in play: a script, or the URL of a module whose default export is a `CustomPolicy`. */
export type Policy = { name: string; script: PolicyScript } | { name: string; module: string };

/** A choice as the list of selectors to try in turn. */
function selectorsOf<Pick extends string, Full extends { pick?: Pick }>(
  choice: Choice<Pick, Full> | undefined,
  usual: NoInfer<Pick>,
): (Full & { pick: Pick })[] {
  const list: (Pick | Full)[] = Array.isArray(choice) ? choice : [choice ?? usual];
  return list.map(
    (one) => (typeof one === "string" ? { pick: one } : { ...one, pick: one.pick ?? usual }) as Full & { pick: Pick },
  );
}

type Settled<Full extends { pick?: string }> = Full & { pick: NonNullable<Full["pick"]> };
export type TargetSelector = Settled<Selector<TargetPick, TargetFilter>>;
export type SettledWoundSelector = Settled<WoundSelector>;
export type AllySelector = Settled<Selector<AllyPick, AllyFilter>>;

export function targetSelectors(rule: AttackRule): TargetSelector[] {
  return selectorsOf<TargetPick, Selector<TargetPick, TargetFilter>>(rule.target, "easiest");
}

/** None where every further target is the first again. */
export function furtherSelectors(rule: AttackRule): TargetSelector[] {
  return rule.furtherTargets === "same" ? [] : targetSelectors({ ...rule, target: rule.furtherTargets ?? rule.target });
}

export function allySelectors(rule: AssistRule): AllySelector[] {
  return selectorsOf<AllyPick, Selector<AllyPick, AllyFilter>>(rule.ally, "strongest");
}

export function woundSelectors(rule: TreatRule): SettledWoundSelector[] {
  return selectorsOf<WoundPick, WoundSelector>(rule.wound, "easiest");
}

export interface RuleRow {
  policy: string;
  rule: string;
  implicit?: true;
}

/** What can lie behind a policy's declaration: each of its rules, then a mistake, then no rule at all. */
export function ruleRows(policy: Policy): RuleRow[] {
  const row = (rule: string): RuleRow => ({ policy: policy.name, rule });
  const rules =
    "script" in policy
      ? policy.script.rules.map((rule, index) => row(rule.name ?? `Rule ${index + 1}: ${rule.do}`))
      : [row("Custom code")];
  return [...rules, { ...row("Mistake"), implicit: true }, { ...row("No rule applied"), implicit: true }];
}
