// A member's chances of a wound, worked out once for each state that its attacks can be in.
import type { Strike, Weapon } from "../rules/challenge/weapon.js";
import type { Die } from "../rules/die.js";

const SPENT = -1;
const MAX_REMEMBERED = 4096;

/** In how many of the die's ways the weapon gets as far as its attack checks. */
function readinessOf(weapon: Weapon, die: Die): number {
  if (weapon.isSpent) return SPENT;
  const { difficulty } = weapon;
  return difficulty === null ? die.ways : die.oddsOfPassing(weapon.score, difficulty).ways;
}

/** The best of some attacks against each enemy. Chances are counted in whole ways, so that ties are ties. */
export class Ranking {
  /** By the enemy's place. Of equal attacks, the earlier. */
  readonly against: Strike[] = [];
  /** Likeliest wound first. Of equal targets, the earlier. */
  readonly easiestFirst: Strike[] = [];
  private readonly ways: number[] = [];

  constructor(
    options: { strikes: Strike[]; readiness: number }[],
    private readonly allWays: number,
  ) {
    for (const { strikes, readiness } of options) {
      strikes.forEach((strike, place) => {
        const ways = readiness * strike.odds.ways;
        if (place < this.ways.length && ways <= this.ways[place]) return;
        this.ways[place] = ways;
        this.against[place] = strike;
      });
    }
    this.easiestFirst.push(...this.against.toSorted((a, b) => this.ways[b.target.place] - this.ways[a.target.place]));
  }

  /** Activation x hit x damage. */
  chanceOf(strike: Strike): number {
    return this.ways[strike.target.place] / this.allWays;
  }
}

export class Outlook {
  /** With each attack that can still be used, in the sheet's order. */
  readonly usable: Ranking[] = [];
  /** With the best attack of all, or of a type. Null where there is none to use. */
  readonly best: Ranking | null;
  readonly physical: Ranking | null;
  readonly mental: Ranking | null;
  /** By the attack's place on the sheet. */
  readonly byWeapon: (Ranking | null)[] = [];
  private readonly readiness: number[];

  constructor(weapons: Weapon[], die: Die) {
    this.readiness = weapons.map((weapon) => readinessOf(weapon, die));
    const options = weapons.map(({ strikes, attack }, i) => ({ strikes, attack, readiness: this.readiness[i] }));
    const rank = (among: typeof options): Ranking | null => {
      const open = among.filter(({ readiness }) => readiness !== SPENT);
      return open.length > 0 ? new Ranking(open, die.ways ** 3) : null;
    };
    for (const option of options) {
      const ranking = rank([option]);
      this.byWeapon.push(ranking);
      if (ranking) this.usable.push(ranking);
    }
    const bestOf = (among: typeof options): Ranking | null =>
      among.length === 1 ? this.byWeapon[options.indexOf(among[0])] : rank(among);
    this.best = bestOf(options);
    this.physical = bestOf(options.filter(({ attack }) => attack.type === "physical"));
    this.mental = bestOf(options.filter(({ attack }) => attack.type === "mental"));
  }

  fits(weapons: Weapon[], die: Die): boolean {
    for (let i = 0; i < weapons.length; i++) if (readinessOf(weapons[i], die) !== this.readiness[i]) return false;
    return true;
  }
}

/** The outlooks that the members of one group have had. */
export class Outlooks {
  private readonly known = new Map<number, Outlook>();

  of(weapons: Weapon[], die: Die): Outlook {
    let hash = 0;
    for (const weapon of weapons) hash = (Math.imul(hash, 1301) + readinessOf(weapon, die)) & 0x3fffffff;
    const known = this.known.get(hash);
    if (known?.fits(weapons, die)) return known;
    if (this.known.size >= MAX_REMEMBERED) this.known.clear();
    const outlook = new Outlook(weapons, die);
    this.known.set(hash, outlook);
    return outlook;
  }
}
