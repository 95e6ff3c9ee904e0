// What each hero is worth: the win rate that a party gains by having them in place of one of the others.
import { mean, sum } from "simple-statistics";
import type { Member } from "../../rules/member.js";
import type { Parties } from "./parties.js";
import { nearestTo, type Played } from "./referee.js";

/** A fight that is all but settled, whoever comes, says nothing about the heroes. */
const OPEN = { min: 0.05, max: 0.95 };
/** A hero is bad against a creature where they hold the party back, and do this much worse than they usually do. */
const TELLING_SHORTFALL = 0.05;
const STANDARD_ERRORS = 3;
const FITTING_PASSES = 200;

export interface RatedHero {
  name: string;
  /** Their entry in the roster, which several share where it has a `count`. */
  group: string;
  /** A difference of win rates, averaged over the creatures. Null where there was nothing to compare. */
  worth: number | null;
  /** In the bestiary's order, leaving out any creature whose fights are all one-sided. */
  against: { creature: string; worth: number }[];
  /** The worst first. */
  badAgainst: string[];
}

/** One creature's fights against the parties of one size, by head count. */
export interface Meeting {
  parties: Parties;
  fights: readonly Played[];
}

/**
 * Each hero's share of the parties' win rates, by least squares, less the mean share of the others. Where every party
 * was played, that is the mean with the hero less the mean without. In a sample it also allows for who came along.
 */
export function worthsIn(parties: readonly number[][], winRates: readonly number[], heroes: number): number[] {
  const shares = Array<number>(heroes).fill(0);
  const rows = shares.map((): number[] => []);
  for (const [row, party] of parties.entries()) for (const hero of party) rows[hero].push(row);
  const average = mean([...winRates]);
  const unexplained = winRates.map((rate) => rate - average);
  for (let pass = 0; pass < FITTING_PASSES; pass++) {
    rows.forEach((own, hero) => {
      const change = own.reduce((total, row) => total + unexplained[row], 0) / Math.max(own.length, 1);
      shares[hero] += change;
      for (const row of own) unexplained[row] -= change;
    });
  }
  const total = sum(shares);
  return shares.map((share) => share - (total - share) / (heroes - 1));
}

/** Each hero's worth against one creature, and a bound on the standard error that the dice give it. */
function worthsAgainst(heroes: Member[], meetings: readonly Meeting[]): { worths: number[]; error: number } | null {
  const places = new Map(heroes.map((hero, place) => [hero, place]));
  const found = meetings.flatMap(({ parties: { size, played }, fights }) => {
    const { winRate, byParty, trials } = nearestTo(0.5, fights);
    const canCompare = size < heroes.length && played.length >= heroes.length;
    if (!canCompare || winRate < OPEN.min || winRate > OPEN.max) return [];
    const parties = played.map((party) => party.heroes.map((hero) => places.get(hero) as number));
    const share = size / heroes.length;
    const variance = trials && 0.25 / (trials * played.length * share * (1 - share));
    return { worths: worthsIn(parties, byParty, heroes.length), variance };
  });
  if (found.length === 0) return null;
  return {
    worths: heroes.map((_, hero) => mean(found.map(({ worths }) => worths[hero]))),
    error: Math.sqrt(sum(found.map(({ variance }) => variance))) / found.length,
  };
}

export function rateHeroes(heroes: Member[], creatures: { name: string; meetings: readonly Meeting[] }[]): RatedHero[] {
  const found = creatures.flatMap(({ name, meetings }) => {
    const against = worthsAgainst(heroes, meetings);
    return against ? { creature: name, ...against } : [];
  });
  return heroes.map(({ name, group }, hero) => {
    const own = found.map(({ creature, worths, error }) => ({ creature, worth: worths[hero], error }));
    const usual = own.length > 0 ? mean(own.map(({ worth }) => worth)) : null;
    const bad = own.filter(
      ({ worth, error }) => worth < 0 && (usual ?? 0) - worth >= Math.max(TELLING_SHORTFALL, STANDARD_ERRORS * error),
    );
    return {
      name,
      group,
      worth: usual,
      against: own.map(({ creature, worth }) => ({ creature, worth })),
      badAgainst: bad.sort((a, b) => a.worth - b.worth).map(({ creature }) => creature),
    };
  });
}
