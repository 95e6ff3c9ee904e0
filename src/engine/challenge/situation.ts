// All that a round's declarations and rolls can depend on, wound totals aside, as a row of dials.
import { readingsOf } from "../../policy/playbook.js";
import { mightWithdraw, type Policy } from "../../policy/script.js";
import { board, type MemberId, NEVER, OPPONENTS, PARTY, type SideId, sideOf } from "../../rules/challenge/board.js";
import type { Challenge } from "../../rules/challenge/challenge.js";
import type { Weapon } from "../../rules/challenge/weapon.js";

const { wounds, withdrawn, wear, count, damage } = board;

/** Without the branch that `Math.min` has. */
const lesser = (a: number, b: number): number => b ^ ((a ^ b) & ((a - b) >> 31));

/** One small number of the table's state. It stops at `top`, past which nothing more changes. */
export class Dial {
  constructor(
    readonly of: "wounds" | "withdrawn" | "failures" | "timesUsed",
    readonly member: MemberId,
    private readonly weapon: Weapon,
    readonly top: number,
  ) {}

  /** Whether it moves when this side acts. Short of treating, no dial is moved by both. */
  isMovedBy(side: SideId): boolean {
    return (sideOf(this.member) === side) !== (this.of === "wounds");
  }

  read(): number {
    if (this.of === "wounds") return lesser(wounds[this.member], this.top);
    if (this.of === "withdrawn") return withdrawn[this.member];
    return lesser(this.of === "failures" ? this.weapon.failures : this.weapon.timesUsed, this.top);
  }

  set(value: number): void {
    if (this.of === "wounds") wounds[this.member] = value;
    else if (this.of === "withdrawn") withdrawn[this.member] = value;
    else {
      this.weapon[this.of] = value;
      wear[this.member] = 1;
    }
  }
}

/** The failures after which an ability can never be activated again, however much help there is. */
function failuresThatMatter({ rules, roller }: Challenge, weapon: Weapon): number {
  const { perFailure } = rules.challenge.ability;
  const { max, bonus } = rules.checks.helpers;
  if (weapon.difficulty === null || perFailure === 0) return 0;
  if (perFailure < 0) return rules.challenge.roundLimit;
  const bestResult = roller.die.totals[0] + weapon.score + Math.max(0, max * bonus);
  return Math.ceil((bestResult + 1 - weapon.difficulty) / perFailure);
}

export class Situation {
  readonly dials: Dial[] = [];
  readonly readsTallies: boolean;
  /** From this round on, every round is alike. */
  readonly horizon: number;
  /** How many values `key` can take. */
  readonly size: number;
  /** What one step of each dial adds to the key, and last one of the round. */
  private readonly weights: Float64Array;

  /** The challenge must not have been played yet. */
  constructor(challenge: Challenge, policies: readonly Policy[]) {
    const { everyone, needed, rules, lastArrival } = challenge;
    const reads = new Set(policies.flatMap(readingsOf));
    const withdrawing = policies.filter(mightWithdraw);
    for (const participant of everyone) {
      const { id, member, removeAfter, weapons, changingWeapons } = participant;
      const add = (of: Dial["of"], top: number, weapon: Weapon = weapons[0]): void => {
        if (top > 0) this.dials.push(new Dial(of, id, weapon, top));
      };
      if (removeAfter < NEVER) add("wounds", removeAfter);
      else if (reads.has("wounds")) add("wounds", sideOf(id) === PARTY ? needed.failures : needed.successes);
      if (withdrawing.some(({ name }) => name === member.policy)) add("withdrawn", 1);
      for (const weapon of changingWeapons) {
        add("failures", failuresThatMatter(challenge, weapon), weapon);
        add("timesUsed", weapon.uses ?? 0, weapon);
      }
    }
    this.readsTallies = reads.has("tallies");
    this.horizon = reads.has("round") ? rules.challenge.roundLimit : lastArrival;
    const tallies = this.readsTallies ? needed.successes * needed.failures + 1 : 1;
    this.weights = new Float64Array(this.dials.length + 1).fill(1);
    for (const [i, { top }] of this.dials.entries()) this.weights[i + 1] = this.weights[i] * (top + 1);
    this.size = this.weights[this.dials.length] * tallies * this.horizon;
  }

  /** Whether it will stay as it is to the end, if nobody treats. */
  get isSettled(): boolean {
    return this.horizon === 1 && this.dials.every((dial) => dial.read() === dial.top);
  }

  /** Sets the dials to where they stood for this key. */
  restore(key: number): void {
    for (const [i, dial] of this.dials.entries()) dial.set(Math.floor(key / this.weights[i]) % (dial.top + 1));
  }

  /**
   * A number for the situation at the start of `round`, while the challenge goes on. It is unique if `size` is safe, and
   * no key with the tallies is the same as one without.
   */
  key(round: number, withTallies = false): number {
    const { dials, weights } = this;
    let stage = lesser(round, this.horizon) - 1;
    if (withTallies === true) stage += (damage[PARTY] * count[OPPONENTS] + damage[OPPONENTS] + 1) * this.horizon;
    let key = stage * weights[dials.length];
    for (let i = 0; i < dials.length; i++) key += weights[i] * dials[i].read();
    return key;
  }
}
