import type { Action, Participant, Weapon } from "../rules/challenge/cast.js";

/** For one member. Past this many, further attacks are made afresh each time. */
const MOST_KEPT = 500;

/** An attack with its targets so far, and the attacks that one more target would make of it. Making one is slower than finding it. */
export class ReadyAttack {
  readonly action: Action & { kind: "attack" };
  /** By the further target's place. */
  private readonly longer: (ReadyAttack | undefined)[] = [];

  constructor(
    weapon: Weapon,
    targets: readonly Participant[],
    private readonly kept: { count: number },
  ) {
    this.action = { kind: "attack", weapon, targets };
  }

  /** One for each of the member's weapons, with no target yet. */
  static of({ weapons }: Participant): ReadyAttack[] {
    const kept = { count: 0 };
    return weapons.map((weapon) => new ReadyAttack(weapon, [], kept));
  }

  and(target: Participant): ReadyAttack {
    const known = target.place < this.longer.length ? this.longer[target.place] : undefined;
    return known !== undefined ? known : this.make(target);
  }

  private make(target: Participant): ReadyAttack {
    const made = new ReadyAttack(this.action.weapon, [...this.action.targets, target], this.kept);
    if (this.kept.count++ >= MOST_KEPT) return made;
    while (this.longer.length <= target.place) this.longer.push(undefined);
    this.longer[target.place] = made;
    return made;
  }
}
