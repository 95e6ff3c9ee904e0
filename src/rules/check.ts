import { type Dice, KnownThrow, type Throw } from "./dice.js";
import type { Die } from "./die.js";
import type { Roll } from "./events.js";
import { type Member, score } from "./member.js";
import type { Ruleset } from "./ruleset.js";

/** Somebody's dice and skill score against a Difficulty. */
export interface Check {
  who: { member: Member };
  skill: string;
  /** The score in that skill. */
  score: number;
  /** From helpers, or an attack's damage bonus. */
  bonus: number;
  difficulty: number;
  die: Die;
}

export class CheckResult {
  constructor(
    readonly check: Check,
    private readonly thrown: Throw,
    readonly passed: boolean,
  ) {}

  get natural(): number {
    return this.thrown.natural;
  }

  get total(): number {
    return this.natural + this.check.score + this.check.bonus;
  }

  /** The margin is the total less the Difficulty. */
  hasMargin(test: (margin: number) => boolean): boolean {
    const { score, bonus, difficulty } = this.check;
    return this.thrown.ask((natural) => test(natural + score + bonus - difficulty));
  }

  describe(): Roll {
    const { who, skill, score, bonus, difficulty } = this.check;
    return { who: who.member.name, skill, roll: this.natural, score, bonus, difficulty, passed: this.passed };
  }
}

/** A check passes when the roll plus the score reaches the Difficulty. No roll passes or fails by itself. */
export function makeCheck(check: Check, dice: Dice, slot: number): CheckResult {
  return resultOf(check, dice.roll(check.die, slot));
}

/** Taking 10 or 20 puts that number in place of the dice. */
export function takeCheck(check: Check, natural: number): CheckResult {
  return resultOf(check, new KnownThrow(natural));
}

function resultOf(check: Check, thrown: Throw): CheckResult {
  const passed = thrown.ask((natural) => natural + check.score + check.bonus >= check.difficulty);
  return new CheckResult(check, thrown, passed);
}

/** A helper makes an easy check with their own score in the skill. */
export function helpCheck(helper: Check["who"], skill: string, rules: Ruleset["checks"], die: Die): Check {
  const { difficulty } = rules.helpers;
  const needed = typeof difficulty === "number" ? difficulty : rules.ladder[difficulty];
  return { who: helper, skill, score: score(helper.member, skill), bonus: 0, difficulty: needed, die };
}
