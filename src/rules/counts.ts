import { IMPORTANCES, type Member, type SideName, TIERS } from "./member.js";
import type { Ruleset } from "./ruleset.js";

type CountRules = Ruleset["counts"];

/** The opponents set the successes needed; the party sets the failures allowed. */
export const COUNT_SET_BY = { opponents: "successes", party: "failures" } as const;

export interface CountShare {
  member: Member;
  /** In the side's ranking, from 1. */
  place: number;
  adds: number;
  /** False where the formula gave it. */
  isFromTable: boolean;
}

export interface Count {
  total: number;
  /** Every member, in ranking order: 6 + 2 + 0 + 1. */
  shares: CountShare[];
}

/** The wounds that beat this side. Adding a member can lower it, by pushing a greater one out of a counted place. */
export function deriveCount(members: readonly Member[], side: SideName, rules: CountRules): Count {
  const table = rules[COUNT_SET_BY[side]];
  const shares = rank(members, rules).map((member, index): CountShare => {
    const place = index + 1;
    const cell = table[member.importance]?.[member.tier] ?? [];
    const isFromTable = cell.length > 0;
    const adds = isFromTable ? cell[Math.min(place, cell.length) - 1] : addsByFormula(member, place, rules);
    return { member, place, adds, isFromTable };
  });
  // RULING: wounds come whole, so a fractional count is rounded up. The allowance absorbs binary error in sums of tenths.
  return { total: Math.ceil(shares.reduce((sum, { adds }) => sum + adds, 0) - 1e-9) || 0, shares };
}

function addsByFormula({ importance, tier }: Member, place: number, rules: CountRules): number {
  if (!placeCounts(place, rules)) return 0;
  return rules.importance[importance] * (place === 1 || rules.tierAppliesTo === "everyone" ? rules.tier[tier] : 1);
}

/** Highest importance first, then highest tier. */
function byStanding(a: Member, b: Member): number {
  return (
    IMPORTANCES.indexOf(b.importance) - IMPORTANCES.indexOf(a.importance) ||
    TIERS.indexOf(b.tier) - TIERS.indexOf(a.tier)
  );
}

function rank(side: readonly Member[], rules: CountRules): Member[] {
  const worth = (member: Member): number => rules.importance[member.importance] * rules.tier[member.tier];
  return side.toSorted((a, b) => (rules.rankBy === "count" ? worth(b) - worth(a) : 0) || byStanding(a, b));
}

function placeCounts(place: number, { places }: CountRules): boolean {
  if (places === "doubling") return Number.isInteger(Math.log2(place));
  if (places === "even") return place === 1 || place % 2 === 0;
  return places.includes(place);
}
