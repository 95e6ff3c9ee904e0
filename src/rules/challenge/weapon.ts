import { type Attack, type Member, score, sumOf } from "../member.js";
import type { Ruleset } from "../ruleset.js";
import type { MemberId } from "./board.js";

/** The first Difficulty of activating an ability in a challenge, where there is always haste. Null for a plain attack. */
function activationDifficulty({ ability }: Attack, rules: Ruleset): number | null {
  if (ability === null) return null;
  const { difficulty, haste, paragonEffect } = rules.challenge.ability;
  return difficulty + haste + (ability.effect === "paragon" ? paragonEffect : 0) + sumOf(ability.modifiers);
}

/** An attack in one member's hands, with what this challenge has done to it. */
export class Weapon {
  failures = 0;
  timesUsed = 0;
  readonly score: number;
  readonly uses: number | null;
  private readonly firstDifficulty: number | null;
  private readonly perFailure: number;

  constructor(
    sheet: Member,
    readonly owner: MemberId,
    /** Among its owner's attacks. */
    readonly place: number,
    readonly attack: Attack,
    rules: Ruleset,
    /** The strike on each enemy, by its place. The members of a group share theirs. */
    readonly strikes: Int32Array,
  ) {
    this.score = score(sheet, attack.skill);
    this.uses = attack.uses;
    this.firstDifficulty = activationDifficulty(attack, rules);
    this.perFailure = rules.challenge.ability.perFailure;
  }

  /** Null for a plain attack, which needs no activation. */
  get difficulty(): number | null {
    return this.firstDifficulty === null ? null : this.firstDifficulty + this.perFailure * this.failures;
  }

  get isSpent(): boolean {
    return this.timesUsed === this.uses;
  }

  /** Whether it is the same in every round. */
  get isPlain(): boolean {
    return this.firstDifficulty === null && this.uses === null;
  }
}
