import type { Dice } from "./dice.js";
import type { Die } from "./die.js";
import type { Roll } from "./events.js";
import { type Member, score } from "./member.js";
import type { Ruleset } from "./ruleset.js";

export function describeRoll(who: Member, skill: string, roll: number, bonus: number, difficulty: number): Roll {
  const skillScore = score(who, skill);
  const passed = roll + skillScore + bonus >= difficulty;
  return { who: who.name, skill, roll, score: skillScore, bonus, difficulty, passed };
}

export function helpDifficulty({ helpers, ladder }: Ruleset["checks"]): number {
  return typeof helpers.difficulty === "number" ? helpers.difficulty : ladder[helpers.difficulty];
}

/** Makes checks: a roll plus a score against a Difficulty. */
export class Roller {
  private lastDraw = 0;

  constructor(
    readonly die: Die,
    readonly dice: Dice,
  ) {}

  passes(slot: number, skillScore: number, difficulty: number): boolean {
    const odds = this.die.oddsOfPassing(skillScore, difficulty);
    const draw = this.dice.draw(slot, odds);
    this.lastDraw = draw;
    return draw < odds.cutoff;
  }

  /** The check just made, for a witness. */
  describeLast(who: Member, skill: string, bonus: number, difficulty: number): Roll {
    return describeRoll(who, skill, this.die.rollOf(this.lastDraw), bonus, difficulty);
  }
}
