// How a member's attacks stand against each enemy, as far as the start of the round tells.
import { activationCheck } from "../rules/challenge/ability.js";
import type { Participant, Weapon } from "../rules/challenge/cast.js";
import { makeCheck } from "../rules/check.js";
import { type Forecaster, tidy } from "./forecaster.js";

/** One of a member's attacks on one enemy. Twins share these, so the weapon is given by its place. */
export interface Prospect {
  weapon: number;
  target: Participant;
  /** Activation x hit x damage. */
  chance: number;
  /** From one blow, on average. */
  wounds: number;
  /** From the whole attack, were all its blows like this one. Attacks are weighed by this. */
  worth: number;
}

export interface RankedTarget {
  target: Participant;
  chance: number;
  /** The next easiest. */
  next: RankedTarget | null;
  /** The next who is just as easy, and whom wounds could bring nearer to removal. */
  rival: RankedTarget | null;
}

/** The best of some attacks against each enemy. */
export interface Ranking {
  /** By the enemy's place. */
  against: Prospect[];
  easiest: RankedTarget | null;
}

export interface Outlook {
  /** By the weapon's place. Null for one with no uses left. */
  byWeapon: (Ranking | null)[];
  usable: Ranking[];
  best: Ranking | null;
  physical: Ranking | null;
  mental: Ranking | null;
}

/** Below 0 where the first of two equally easy targets is to be taken. */
export type TieBreak = (a: Participant, b: Participant) => number;

export function prospectsOf(weapon: Weapon, targets: readonly Participant[], forecaster: Forecaster): Prospect[] {
  const { ability } = weapon.attack;
  const activation =
    ability === null
      ? 1
      : forecaster.chanceThat((dice) => makeCheck(activationCheck(weapon, ability, 0), dice, 0).passed);
  const woundsOn = (target: Participant): number => activation * forecaster.oddsOf({ weapon, target, help: 0 }).wounds;
  const onAll =
    weapon.targets === "all"
      ? weapon.owner.side.enemy.present.value.map(woundsOn).reduce((sum, one) => sum + one, 0)
      : 0;
  return targets.map((target) => {
    const odds = forecaster.oddsOf({ weapon, target, help: 0 });
    const wounds = activation * odds.wounds;
    const worth = weapon.targets === "all" ? onAll : weapon.targets * wounds;
    return {
      weapon: weapon.place,
      target,
      chance: tidy(activation * odds.chance),
      wounds: tidy(wounds),
      worth: tidy(worth),
    };
  });
}

function rankingOf(against: Prospect[], tieBreak: TieBreak): Ranking {
  const sorted = against.toSorted((a, b) => b.worth - a.worth || b.wounds - a.wounds || tieBreak(a.target, b.target));
  const easiest = sorted.reduceRight<RankedTarget | null>((next, { target, chance, worth, wounds }, at) => {
    const isTied = next !== null && worth === sorted[at + 1].worth && wounds === sorted[at + 1].wounds;
    const rival = !isTied ? null : (next.target.removeAfter ?? 0) > 1 ? next : next.rival;
    return { target, chance, next, rival };
  }, null);
  return { against, easiest };
}

export function outlookOf({ weapons, side }: Participant, forecaster: Forecaster, tieBreak: TieBreak): Outlook {
  const rank = (against: Prospect[]): Ranking => rankingOf(against, tieBreak);
  const byWeapon = weapons.map((weapon) =>
    weapon.isSpent ? null : rank(prospectsOf(weapon, side.enemy.members, forecaster)),
  );
  const usableOf = (type?: string): Ranking[] =>
    byWeapon.filter(
      (ranking, place): ranking is Ranking => !!ranking && (!type || weapons[place].attack.type === type),
    );
  // Of equally good attacks the earlier is kept.
  const bestOf = (rankings: Ranking[]): Ranking | null => {
    if (rankings.length < 2) return rankings[0] ?? null;
    const keepBetter = (best: Prospect[], next: Prospect[]): Prospect[] =>
      best.map((prospect, place) => (next[place].worth > prospect.worth ? next[place] : prospect));
    return rank(rankings.map(({ against }) => against).reduce(keepBetter));
  };
  const usable = usableOf();
  return {
    byWeapon,
    usable,
    best: bestOf(usable),
    physical: bestOf(usableOf("physical")),
    mental: bestOf(usableOf("mental")),
  };
}
