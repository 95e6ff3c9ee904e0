// The rank that fits an outlier.
import { median, mode } from "simple-statistics";
import type { Member } from "../../rules/member.js";
import { STANDINGS } from "../templates/sides.js";
import { medianLevel, outranks, type Rank, rankName, stepsBetween, trendFor } from "./ranks.js";
import type { Scale, Strength } from "./strength.js";

export type Suggestion = Rank & { offset: number };

/** What is usual for a rank. One that the bestiary lacks has only the level that the others suggest. */
interface Norm {
  rank: Rank;
  level: number;
  strength?: number;
  removeAfter?: number | null;
}

/** From the creatures that are not outliers. */
export function normsOf(ordinary: readonly (Member & Strength)[]): Norm[] {
  if (ordinary.length === 0) return [];
  const byRank = Map.groupBy(ordinary, rankName);
  return STANDINGS.map((rank) => {
    const alike = byRank.get(rankName(rank));
    if (!alike) return { rank, level: trendFor(rank, ordinary).level };
    return {
      rank,
      level: medianLevel(alike),
      strength: median(alike.map(({ strength }) => strength)),
      removeAfter: mode(alike.map(({ removeAfter }) => removeAfter ?? 0)) || null,
    };
  });
}

/** The rank, other than its own, whose creatures are about as strong. */
export function rankOfStrength(own: Rank, wanted: number, norms: readonly Norm[], outlier: number): Rank | null {
  const gap = ({ strength = Number.POSITIVE_INFINITY }: Norm): number => Math.abs(strength - wanted);
  return (
    norms
      .filter((norm) => stepsBetween(norm.rank, own) > 0 && gap(norm) < outlier / 2)
      .sort((a, b) => gap(a) - gap(b))[0]?.rank ?? null
  );
}

/**
 * Plays the creature at other ranks, since a rank changes which of its skills matter. Ranks that the bestiary has go
 * first, the nearest of them first, and the search ends once it would no longer be an outlier.
 */
export async function rankThatFits(
  scale: Scale,
  creature: Member,
  offset: number,
  norms: readonly Norm[],
  outlier: number,
): Promise<Suggestion | null> {
  const own = norms.find(({ rank }) => rankName(rank) === rankName(creature));
  const isParagon = creature.attacks.some(({ ability }) => ability?.effect === "paragon");
  const candidates = norms
    .filter(({ rank }) => (offset > 0 ? outranks(rank, creature) : outranks(creature, rank)))
    .filter(({ rank }) => !(isParagon && rank.tier === "heroic"));
  const turnOf = ({ rank, strength }: Norm): number =>
    stepsBetween(rank, creature) + (strength === undefined ? STANDINGS.length : 0);
  const turns = Map.groupBy(
    candidates.toSorted((a, b) => turnOf(a) - turnOf(b)),
    turnOf,
  );
  // A rank that mends less than half of the least offset that counts is not worth the change.
  let smallest = Math.abs(offset) - outlier / 2;
  let best: Suggestion | null = null;
  for (const turn of turns.values()) {
    for (const { rank, level, removeAfter = creature.removeAfter } of turn) {
      // One that is removed as the others of its rank are would be removed as those of its new rank are.
      const removal = creature.removeAfter === own?.removeAfter && { removeAfter };
      const measured = await scale.measure({ ...creature, ...rank, ...removal });
      if (!measured || Math.abs(measured.level - level) >= smallest) continue;
      best = { ...rank, offset: measured.level - level };
      smallest = Math.abs(best.offset);
    }
    if (best && smallest < outlier) break;
  }
  return best;
}
