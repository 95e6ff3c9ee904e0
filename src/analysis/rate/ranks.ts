// What a creature's importance and tier suggest, going by the rest of the bestiary. Outliers are found by the median and
// left out, so that one odd creature does not make its neighbours look odd.
import { mean, median } from "simple-statistics";
import { IMPORTANCES, type Member, TIERS } from "../../rules/member.js";
import { DEFAULT_SKILL } from "../templates/plan.js";

export type Rank = Pick<Member, "importance" | "tier">;

/** `level` is the score in every skill of a plain creature of its rank that is as hard to beat. */
export type Levelled = Rank & { level: number };

export interface Usual {
  level: number;
  /** For a creature alone in its rank, the trend across the others stands in, or an assumed one if they show none. */
  basis: "its rank" | "other ranks" | "an assumed trend";
}

/** What a step up is taken to add to the level, where the bestiary does not show it. */
const ASSUMED_STEP = { importance: 0, tier: DEFAULT_SKILL.paragon - DEFAULT_SKILL.heroic };
/** Pairs of ranks that differ only in importance, or only in tier. One pair is not yet a trend. */
const PAIRS_IN_A_TREND = 2;

export const rankName = ({ importance, tier }: Rank): string => `${importance} ${tier}`;

const stepOf = (rank: Rank, ladder: keyof Rank): number =>
  ladder === "tier" ? TIERS.indexOf(rank.tier) : IMPORTANCES.indexOf(rank.importance);

export function stepsBetween(a: Rank, b: Rank): number {
  return Math.abs(stepOf(a, "tier") - stepOf(b, "tier")) + Math.abs(stepOf(a, "importance") - stepOf(b, "importance"));
}

/** Whether `a` is higher than `b` in importance or in tier. */
export function outranks(a: Rank, b: Rank): boolean {
  return stepOf(a, "tier") > stepOf(b, "tier") || stepOf(a, "importance") > stepOf(b, "importance");
}

export const medianLevel = (creatures: readonly Levelled[]): number => median(creatures.map(({ level }) => level));

/** The level that creatures of other ranks suggest for this one. */
export function trendFor(rank: Rank, others: readonly Levelled[]): Usual {
  const ranks = [...Map.groupBy(others, rankName).values()].map((alike) => ({
    ...alike[0],
    level: medianLevel(alike),
  }));
  const ladders = (["importance", "tier"] as const).map((ladder) => {
    const slopes = ranks.flatMap((low) =>
      ranks.flatMap((high) => {
        const steps = stepOf(high, ladder) - stepOf(low, ladder);
        return steps > 0 && steps === stepsBetween(low, high) ? (high.level - low.level) / steps : [];
      }),
    );
    const isShown = slopes.length >= PAIRS_IN_A_TREND;
    return { ladder, isShown, slope: isShown ? median(slopes) : ASSUMED_STEP[ladder] };
  });
  const moved = (other: Levelled): number =>
    ladders.reduce(
      (level, { ladder, slope }) => level + slope * (stepOf(rank, ladder) - stepOf(other, ladder)),
      other.level,
    );
  const linked = others.filter((other) =>
    ladders.every(({ ladder, isShown }) => isShown || other[ladder] === rank[ladder]),
  );
  return linked.length > 0
    ? { level: median(linked.map(moved)), basis: "other ranks" }
    : { level: median(others.map(moved)), basis: "an assumed trend" };
}

/** For each creature, the level that the others suggest for its rank. A bestiary of one has no others. */
export function usualLevels<Creature extends Levelled>(
  creatures: readonly Creature[],
  outlier: number,
): Map<Creature, Usual> {
  const usual = new Map<Creature, Usual>();
  for (const [name, alike] of Map.groupBy(creatures, rankName)) {
    const outsiders = creatures.filter((creature) => rankName(creature) !== name);
    // Between two that disagree, the other ranks have the casting vote.
    const trend = alike.length < 3 && outsiders.length > 0 ? [trendFor(alike[0], outsiders)] : [];
    const middle = median([...alike, ...trend].map(({ level }) => level));
    const ordinary = alike.filter(({ level }) => Math.abs(level - middle) < outlier);
    for (const creature of alike) {
      const peers = (ordinary.length > 0 ? ordinary : alike).filter((other) => other !== creature);
      if (peers.length > 0) usual.set(creature, { level: mean(peers.map(({ level }) => level)), basis: "its rank" });
      else if (alike.length > 1) usual.set(creature, { level: middle, basis: "its rank" });
      else if (trend.length > 0) usual.set(creature, trend[0]);
    }
  }
  return usual;
}
