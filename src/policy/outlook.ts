// A member's chances of a wound, worked out once for each state that its attacks can be in.
import type { Challenge } from "../rules/challenge/challenge.js";
import { type Strike, weaponOf } from "../rules/challenge/strikes.js";
import type { Weapon } from "../rules/challenge/weapon.js";
import type { Die } from "../rules/die.js";
import { Ranking } from "./ranking.js";

const SPENT = -1;
const MAX_REMEMBERED = 4096;

/** In how many of the die's ways the weapon gets as far as its attack checks. */
function readinessOf(weapon: Weapon, die: Die): number {
  if (weapon.isSpent) return SPENT;
  const { difficulty } = weapon;
  return difficulty === null ? die.ways : die.oddsOfPassing(weapon.score, difficulty).ways;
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
  readonly byName = new Map<string, Ranking | null>();
  private readonly readiness: number[];

  constructor(
    weapons: Weapon[],
    private readonly challenge: Challenge,
  ) {
    this.readiness = weapons.map((weapon) => readinessOf(weapon, challenge.roller.die));
    const rank = (among: Weapon[]): Ranking | null =>
      among.length === 0 ? null : new Ranking(among, (strike) => this.waysOf(strike));
    for (const weapon of weapons) {
      const ranking = rank(weapon.isSpent ? [] : [weapon]);
      this.byWeapon.push(ranking);
      if (!this.byName.has(weapon.attack.name)) this.byName.set(weapon.attack.name, ranking);
      if (ranking) this.usable.push(ranking);
    }
    const unspent = weapons.filter((weapon) => !weapon.isSpent);
    const bestOf = (among: Weapon[]): Ranking | null =>
      among.length === 1 ? this.byWeapon[weapons.indexOf(among[0])] : rank(among);
    this.best = bestOf(unspent);
    this.physical = bestOf(unspent.filter(({ attack }) => attack.type === "physical"));
    this.mental = bestOf(unspent.filter(({ attack }) => attack.type === "mental"));
  }

  /** Activation x hit x damage. */
  chanceOf(strike: Strike): number {
    const { ways } = this.challenge.roller.die;
    // `** 3` takes longer than the rest of a turn.
    return this.waysOf(strike) / (ways * ways * ways);
  }

  fits(weapons: Weapon[]): boolean {
    const { die } = this.challenge.roller;
    for (let i = 0; i < weapons.length; i++) if (readinessOf(weapons[i], die) !== this.readiness[i]) return false;
    return true;
  }

  /** Chances are compared in whole ways, so that ties are ties. */
  private waysOf(strike: Strike): number {
    return this.readiness[weaponOf(strike)] * this.challenge.strikes.oddsOf(strike).ways;
  }
}

/** The outlooks that the members of one group have had. */
export class Outlooks {
  private readonly known = new Map<number, Outlook>();

  constructor(private readonly challenge: Challenge) {}

  of(weapons: Weapon[]): Outlook {
    const { die } = this.challenge.roller;
    let hash = 0;
    for (const weapon of weapons) hash = (Math.imul(hash, 1301) + readinessOf(weapon, die)) & 0x3fffffff;
    const known = this.known.get(hash);
    if (known?.fits(weapons)) return known;
    if (this.known.size >= MAX_REMEMBERED) this.known.clear();
    const outlook = new Outlook(weapons, this.challenge);
    this.known.set(hash, outlook);
    return outlook;
  }
}
