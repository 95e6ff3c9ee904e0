import { type Dice, KnownThrow, SLOTS_PER_REROLL, type Throw } from "./dice.js";
import type { Die } from "./die.js";
import type { HouseEffect, Roll } from "./events.js";
import type { CheckKind } from "./house/house-rule.js";
import type { Actor, OwnRule } from "./house/in-force.js";
import type { Occasion } from "./house/terms.js";
import { type DamageType, score } from "./member.js";
import type { Ruleset } from "./ruleset.js";

/** What a check is for. Only house rules ask. */
export interface Purpose {
  /** Null for a house rule's own roll, which no other rule touches. */
  kind: CheckKind | null;
  /** Whoever opposes or receives it. */
  other?: Actor | null;
  type?: DamageType;
  isAbility?: boolean;
  attacker?: Actor;
}

/** Somebody's dice and skill score against a Difficulty. */
export interface Check {
  who: Actor;
  skill: string;
  /** The score in that skill. */
  score: number;
  /** From helpers, an attack's damage bonus, or house rules. */
  bonus: number;
  difficulty: number;
  die: Die;
  purpose: Purpose;
}

const NO_EFFECTS: readonly (() => HouseEffect)[] = [];

export class CheckResult {
  constructor(
    readonly check: Check,
    private readonly thrown: Throw,
    readonly passed: boolean,
    /** Further wounds, successes or failures, from house rules. */
    readonly extra = 0,
    private readonly effects = NO_EFFECTS,
  ) {}

  get natural(): number {
    return this.thrown.natural;
  }

  get total(): number {
    return this.natural + this.check.score + this.check.bonus;
  }

  hasMargin(test: (margin: number) => boolean): boolean {
    return this.thrown.ask((natural) => test(marginOf(this.check, natural)));
  }

  describe(): Roll {
    const { who, skill, score, bonus, difficulty } = this.check;
    const roll = { who: who.member.name, skill, roll: this.natural, score, bonus, difficulty, passed: this.passed };
    return this.effects.length === 0 ? roll : { ...roll, house: this.effects.map((describe) => describe()) };
  }
}

/** The total less the Difficulty. */
function marginOf(check: Check, natural: number): number {
  return natural + check.score + check.bonus - check.difficulty;
}

/** A check passes when the roll plus the score reaches the Difficulty. No roll passes or fails by itself. */
function passes(check: Check, thrown: Throw): boolean {
  return thrown.reaches(check.difficulty - check.score - check.bonus);
}

export function makeCheck(check: Check, dice: Dice, slot: number): CheckResult {
  const rules = houseRulesOn(check);
  if (rules.length > 0) return new HouseCheck(check, rules).roll(dice, slot);
  const thrown = dice.roll(check.die, slot);
  return new CheckResult(check, thrown, passes(check, thrown));
}

/** Taking 10 or 20 puts that number in place of the dice. It gets house rules' bonuses, and nothing that needs a roll. */
export function takeCheck(check: Check, natural: number, rules = houseRulesOn(check)): CheckResult {
  return new HouseCheck(check, rules).take(natural);
}

const NO_RULES: readonly OwnRule[] = [];

export function houseRulesOn({ who, purpose }: Check): readonly OwnRule[] {
  return who.houseRules === null || purpose.kind === null ? NO_RULES : who.houseRules.on[purpose.kind];
}

/** Only its total matters, so its Difficulty is one that any roll meets. */
export function orderCheck(who: Actor, skill: string, die: Die): Check {
  return {
    who,
    skill,
    score: score(who.member, skill),
    bonus: 0,
    difficulty: -1_000_000,
    die,
    purpose: { kind: "order" },
  };
}

/** A helper makes an easy check with their own score in the skill. */
export function helpCheck(
  helper: Actor,
  skill: string,
  rules: Ruleset["checks"],
  die: Die,
  helped: Omit<Purpose, "kind">,
): Check {
  const { difficulty } = rules.helpers;
  const needed = typeof difficulty === "number" ? difficulty : rules.ladder[difficulty];
  const purpose = { ...helped, kind: "assist" as const };
  return { who: helper, skill, score: score(helper.member, skill), bonus: 0, difficulty: needed, die, purpose };
}

/** One check, as it goes through the house rules that are on it. */
class HouseCheck {
  private readonly check: Check;
  private readonly occasion: Occasion;
  private readonly applied = new Set<OwnRule>();
  /** Put into words only for a witness, since that means looking at the dice. */
  private readonly effects: (() => HouseEffect)[] = [];

  constructor(
    check: Check,
    private readonly rules: readonly OwnRule[],
  ) {
    const { other, type = null, isAbility = false, attacker } = check.purpose;
    this.check = { ...check };
    this.occasion = {
      me: check.who.facts,
      other: other?.facts ?? null,
      type,
      isAbility,
      attacker: attacker?.facts ?? null,
      roll: null,
    };
  }

  roll(dice: Dice, slot: number): CheckResult {
    const { check } = this;
    this.prepare(true);
    let thrown = dice.roll(check.die, slot);

    // The first reroll that applies rolls again. Another rule may then reroll the new one, but each does so at most once.
    const rerolls = this.rules.filter(({ rule }) => rule.rerolls);
    for (let times = 1; ; times++) {
      const old = thrown;
      const own = rerolls.find((one) => this.holds(one, old));
      if (own === undefined) break;
      rerolls.splice(rerolls.indexOf(own), 1);
      this.apply(own, () => ({ rerolled: old.natural }));
      thrown = dice.roll(check.die, slot + times * SLOTS_PER_REROLL);
    }

    // The last result wins, and the extras add up. Their conditions all see the same roll.
    let passed = passes(check, thrown);
    let extra = 0;
    for (const own of this.rules) {
      const { result, extra: extraOf } = own.rule;
      if ((result === null && extraOf === null) || !this.holds(own, thrown)) continue;
      const more = extraOf === null ? 0 : thrown.ask((natural) => extraOf(this.showing(natural)));
      if (result !== null) passed = result === "pass";
      extra += more;
      this.apply(
        own,
        () => ({ ...(result !== null && { result }), ...(more !== 0 && { extra: more }) }),
        result === null && more === 0,
      );
    }
    return new CheckResult(check, thrown, passed, extra, this.effects);
  }

  take(natural: number): CheckResult {
    const thrown = new KnownThrow(natural);
    this.prepare(false);
    return new CheckResult(this.check, thrown, passes(this.check, thrown), 0, this.effects);
  }

  /** The last die to apply replaces the dice, and each bonus is added. */
  private prepare(isRolled: boolean): void {
    for (const own of this.rules) {
      const die = isRolled ? own.rule.die : null;
      if ((die === null && own.rule.bonus === null) || !this.holds(own, null)) continue;
      const bonus = own.rule.bonus?.(this.occasion) ?? 0;
      this.check.die = die ?? this.check.die;
      this.check.bonus += bonus;
      this.apply(
        own,
        () => ({ ...(die !== null && { die: die.text }), ...(bonus !== 0 && { bonus }) }),
        die === null && bonus === 0,
      );
    }
  }

  private holds(own: OwnRule, thrown: Throw | null): boolean {
    const { when, needsRoll } = own.rule;
    if (!this.applied.has(own) && !own.hasUseLeft(this.occasion)) return false;
    return needsRoll && thrown !== null ? thrown.ask((natural) => when(this.showing(natural))) : when(this.occasion);
  }

  /** A rule spends one use for a check, however much it does. One that adds 0 and spends nothing has not applied. */
  private apply(own: OwnRule, describe: () => Omit<HouseEffect, "rule">, addsNothing = false): void {
    if (addsNothing && own.rule.uses === null) return;
    if (!this.applied.has(own)) own.apply();
    this.applied.add(own);
    this.effects.push(() => ({ rule: own.rule.name, ...describe() }));
  }

  private showing(natural: number): Occasion {
    const margin = marginOf(this.check, natural);
    return { ...this.occasion, roll: { natural, total: margin + this.check.difficulty, margin } };
  }
}
