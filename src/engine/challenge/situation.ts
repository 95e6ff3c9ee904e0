// All that a round's declarations and rolls can depend on, wound totals aside, as a row of dials.
import { readingsOf } from "../../policy/playbook.js";
import type { Policy } from "../../policy/script.js";
import type { Challenge } from "../../rules/challenge/challenge.js";
import type { Participant } from "../../rules/challenge/participant.js";
import type { Side } from "../../rules/challenge/side.js";
import type { Weapon } from "../../rules/challenge/weapon.js";

/** One small number of the table's state. It stops at `top`, past which nothing more changes. */
export class Dial {
  constructor(
    private readonly of: "wounds" | "withdrawn" | "failures" | "uses",
    private readonly participant: Participant,
    private readonly weapon: Weapon,
    readonly top: number,
  ) {}

  /** Whether it moves when this side acts. Nobody's attack moves a dial that the other side's also does. */
  isMovedBy(side: Side): boolean {
    return (this.participant.side === side) !== (this.of === "wounds");
  }

  read(): number {
    if (this.of === "wounds") return Math.min(this.participant.wounds, this.top);
    if (this.of === "withdrawn") return Number(this.participant.withdrawn);
    return Math.min(this.of === "failures" ? this.weapon.failures : this.weapon.timesUsed, this.top);
  }

  set(value: number): void {
    if (this.of === "wounds") this.participant.wounds = value;
    else if (this.of === "withdrawn") this.participant.withdrawn = value === 1;
    else if (this.of === "failures") this.weapon.failures = value;
    else this.weapon.timesUsed = value;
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

  /** The challenge must not have been played yet. */
  constructor(
    private readonly challenge: Challenge,
    policies: readonly Policy[],
  ) {
    const { everyone, party, opponents, rules, lastArrival } = challenge;
    const reads = new Set(policies.flatMap(readingsOf));
    const withdrawing = policies.filter(
      (p) => !("script" in p) || p.script.rules.some((rule) => rule.do === "withdraw"),
    );
    for (const participant of everyone) {
      const { member, side, removeAfter, isRemovable, weapons, changingWeapons } = participant;
      const add = (of: Dial["of"], top: number, weapon: Weapon = weapons[0]): void => {
        if (top > 0) this.dials.push(new Dial(of, participant, weapon, top));
      };
      if (isRemovable || reads.has("wounds")) add("wounds", isRemovable ? removeAfter : side.count);
      if (withdrawing.some(({ name }) => name === member.policy)) add("withdrawn", 1);
      for (const weapon of changingWeapons) {
        add("failures", failuresThatMatter(challenge, weapon), weapon);
        add("uses", weapon.uses ?? 0, weapon);
      }
    }
    this.readsTallies = reads.has("tallies");
    this.horizon = reads.has("round") ? rules.challenge.roundLimit : lastArrival;
    const tallies = this.readsTallies ? party.count * opponents.count : 1;
    this.size = this.dials.reduce((size, dial) => size * (dial.top + 1), tallies * this.horizon);
  }

  /** A number for the situation at the start of `round`, while the challenge goes on. Unique if `size` is safe. */
  key(round: number): number {
    const { dials, challenge } = this;
    const { party, opponents } = challenge;
    let key = Math.min(round, this.horizon) - 1;
    if (this.readsTallies === true) key = (key * party.count + party.damage) * opponents.count + opponents.damage;
    for (let i = 0; i < dials.length; i++) key = key * (dials[i].top + 1) + dials[i].read();
    return key;
  }
}
