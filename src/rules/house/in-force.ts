// House rules made ready for one scene.
import { type Die, dieOf } from "../die.js";
import type { Member, SideName } from "../member.js";
import type { Ruleset } from "../ruleset.js";
import type { Counter, State, Statistic } from "../state.js";
import { type Amount, CHECK_KINDS, type CheckKind, type HouseRule, isFor } from "./house-rule.js";
import { amountOf, checksOf, conditionOf, namesReadBy } from "./reading.js";
import type { Facts, Occasion } from "./terms.js";

type Value<T> = (occasion: Occasion) => T;

export interface RuleInForce {
  name: string;
  written: HouseRule;
  /** The checks that it is on. None for a rule after a round. */
  checks: CheckKind[];
  reads: string[];
  when: Value<boolean>;
  /** Whether its condition has to wait for the dice. */
  needsRoll: boolean;
  die: Die | null;
  bonus: Value<number> | null;
  rerolls: boolean;
  result: "pass" | "fail" | null;
  extra: Value<number> | null;
  difficulty: Value<number> | null;
  uses: Value<number> | null;
  timesApplied: Statistic;
}

/** In the order written. */
export function houseRulesOf({ house = {} }: Ruleset, state: State): RuleInForce[] {
  const ready = (amount: Amount | undefined): Value<number> | null =>
    amount === undefined ? null : amountOf(amount).value;
  return Object.entries(house).map(([name, written]) => {
    const onCheck = "check" in written ? written : null;
    const when = conditionOf(written.when ?? "true");
    return Object.freeze({
      name,
      written,
      checks: onCheck ? checksOf(onCheck) : [],
      reads: namesReadBy(written),
      when: when.value,
      needsRoll: when.terms.some((term) => term.needsRoll),
      die: onCheck?.die === undefined ? null : dieOf(onCheck.die),
      bonus: ready(onCheck?.bonus),
      rerolls: onCheck?.reroll ?? false,
      result: onCheck?.result ?? null,
      extra: ready(onCheck?.extra),
      difficulty: ready("after" in written ? written.difficulty : undefined),
      uses: ready(written.uses),
      timesApplied: state.statistic(),
    });
  });
}

/** A house rule as it bears on one member, who has their own uses of it. */
export class OwnRule {
  private readonly timesUsed: Counter | null;

  constructor(
    readonly rule: RuleInForce,
    state: State,
  ) {
    this.timesUsed = rule.uses && state.counter();
    Object.freeze(this);
  }

  hasUseLeft(occasion: Occasion): boolean {
    return !this.timesUsed?.isAtLeast(this.rule.uses?.(occasion) ?? 0);
  }

  /** A rule that applies spends one use. */
  apply(): void {
    this.timesUsed?.add(1);
    this.rule.timesApplied.add(1);
  }
}

/** The house rules that are for one member. */
export interface OwnRules {
  on: Record<CheckKind, readonly OwnRule[]>;
  afterRound: readonly OwnRule[];
}

/** Null if none is. */
export function ownRulesOf(all: readonly RuleInForce[], member: Member, side: SideName, state: State): OwnRules | null {
  const own = all.filter(({ written }) => isFor(written, member, side)).map((rule) => new OwnRule(rule, state));
  if (own.length === 0) return null;
  const on = CHECK_KINDS.map((kind) => [kind, own.filter(({ rule }) => rule.checks.includes(kind))]);
  return { on: Object.fromEntries(on), afterRound: own.filter(({ rule }) => "after" in rule.written) };
}

/** Whoever makes a check, or opposes one. */
export interface Actor {
  member: Member;
  facts: Facts;
  houseRules: OwnRules | null;
}

/** For a scene with no actions. What is not given is 0. */
export function actorOf(
  all: readonly RuleInForce[],
  member: Member,
  side: SideName,
  state: State,
  known: Partial<Facts> = {},
): Actor {
  const none = (): number => 0;
  const nobody = { wounds: none, count: none, present: none, declared: none };
  const blank = { round: none, side: nobody, enemy: nobody, helpers: none, timesTargeted: none, declared: () => false };
  const facts = { member, wounds: () => member.wounds.length, ...blank, ...known };
  return { member, facts, houseRules: ownRulesOf(all, member, side, state) };
}
