// One count table as the search holds it, and the test that no side's total can fall.
import { deriveCount } from "../../rules/counts.js";
import { IMPORTANCES, type Member, TIERS } from "../../rules/member.js";
import type { CountTable, Ruleset } from "../../rules/ruleset.js";
import { STANDINGS, type Standing } from "../templates/sides.js";

/** `sheet[row][place]` is what a member adds, with a row for each of `STANDINGS`. The last place repeats. */
export type Sheet = number[][];

/** Of the sides that are fitted. A sheet has one place more, for all who come after. */
export const MOST_HEADS = 12;

const worstUpTo = new Float64Array(MOST_HEADS + 1);

export function rowOf({ importance, tier }: Standing): number {
  return STANDINGS.findIndex((standing) => standing.importance === importance && standing.tier === tier);
}

/** A side as the rows of its members, in the order of its ranking. */
export function rankedRows(members: readonly Standing[], { counts }: Ruleset): number[] {
  return deriveCount(members as Member[], "party", counts).shares.map(({ member }) => rowOf(member));
}

export function totalOf(sheet: Sheet, rows: readonly number[]): number {
  let total = 0;
  for (let place = 0; place < rows.length; place++) {
    const adds = sheet[rows[place]];
    total += adds[Math.min(place, adds.length - 1)];
  }
  return total;
}

export function tableOf(sheet: Sheet): CountTable {
  const cell = (standing: Standing): number[] => {
    const adds = sheet[rowOf(standing)];
    return adds.slice(0, adds.findLastIndex((one) => one !== adds.at(-1)) + 2);
  };
  const tiersOf = (importance: Standing["importance"]): object =>
    Object.fromEntries(TIERS.map((tier) => [tier, cell({ importance, tier })]));
  return Object.fromEntries(IMPORTANCES.map((importance) => [importance, tiersOf(importance)]));
}

/** One member's rise by a step of tier or importance. `rows` run down the ranking, between the old standing and the new. */
export interface Promotion {
  rows: number[];
  /** 1 if it takes the member up the ranking, as it does under any usual weights, and otherwise -1. */
  direction: number;
}

export function promotionsUnder(rules: Ruleset): Promotion[] {
  const ranking = rankedRows(STANDINGS, rules);
  return STANDINGS.flatMap((from) => {
    const ups = [
      { ...from, tier: TIERS[TIERS.indexOf(from.tier) + 1] },
      { ...from, importance: IMPORTANCES[IMPORTANCES.indexOf(from.importance) + 1] },
    ];
    return ups
      .filter((to) => rowOf(to) >= 0)
      .map((to) => {
        const [before, after] = [from, to].map((standing) => ranking.indexOf(rowOf(standing)));
        const rows = ranking.slice(Math.min(before, after), Math.max(before, after) + 1);
        return { rows, direction: Math.sign(before - after) };
      });
  });
}

/**
 * The most that a promotion can lower any side's total. The member passes some others in the ranking, so at each border
 * between two standings, one place changes hands from the lower to the higher. The borders can lie at any places, in
 * order, and this finds the worst. Joining is covered too: it is a minor heroic who joins and is then promoted.
 */
export function worstFall(sheet: Sheet, { rows, direction }: Promotion): number {
  const places = sheet[0].length;
  worstUpTo.fill(0, 0, places);
  for (let border = 1; border < rows.length; border++) {
    const [higher, lower] = [sheet[rows[border - 1]], sheet[rows[border]]];
    let worst = Number.NEGATIVE_INFINITY;
    for (let place = 0; place < places; place++) {
      worst = Math.max(worst, worstUpTo[place] + direction * (lower[place] - higher[place]));
      worstUpTo[place] = worst;
    }
  }
  return Math.max(worstUpTo[places - 1], 0);
}

/** Whether `greater` can be made from `lesser` by adding and promoting members, so that its total is at least as high. */
export function isAtLeast(greater: readonly number[], lesser: readonly number[]): boolean {
  // Hall's condition: for each set of standings that is closed upwards, the greater side has as many members in it.
  const steps = [0, 1, 2, 3];
  const floors = steps
    .flatMap((a) => steps.flatMap((b) => steps.map((c) => [a, b, c])))
    .filter(([a, b, c]) => a >= b && b >= c);
  return floors.every((floor) => {
    const isIn = (row: number): boolean =>
      TIERS.indexOf(STANDINGS[row].tier) >= floor[IMPORTANCES.indexOf(STANDINGS[row].importance)];
    return greater.filter(isIn).length >= lesser.filter(isIn).length;
  });
}
