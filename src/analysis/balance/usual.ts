// The fights that a game master reaches for first, each described beside the party that meets it.
import { IMPORTANCES, TIERS } from "../../rules/member.js";
import type { Standing, TemplateSide } from "../templates/sides.js";

/** Undefined off the end of the ladder, which is then a standing that nobody asked for. */
const stepOn = <Rank>(ladder: readonly Rank[], from: Rank, by: number): Rank => ladder[ladder.indexOf(from) + by];

const OPPONENTS: Record<string, (party: TemplateSide) => TemplateSide> = {
  "Their equals": (party) => party,
  "One fewer": (party) => ({ ...party, heads: party.heads - 1 }),
  "One more": (party) => ({ ...party, heads: party.heads + 1 }),
  "As many, less important": (party) => ({ ...party, importance: stepOn(IMPORTANCES, party.importance, -1) }),
  "As many, more important": (party) => ({ ...party, importance: stepOn(IMPORTANCES, party.importance, 1) }),
  "Twice as many minors": (party) => ({ ...party, heads: party.heads * 2, importance: "minor" }),
  "A major with as many minors": ({ heads, tier }) => ({
    heads: 1,
    importance: "major",
    tier,
    joinedBy: { heads, importance: "minor", tier },
  }),
  "Half as many, a tier up": (party) => ({
    ...party,
    heads: Math.ceil(party.heads / 2),
    tier: stepOn(TIERS, party.tier, 1),
  }),
  "A lone major, a tier up": (party) => ({ heads: 1, importance: "major", tier: stepOn(TIERS, party.tier, 1) }),
};

export const USUAL_FIGHTS = Object.keys(OPPONENTS);

/** Only those of the standings asked for, and of the head counts, if any were. */
export function usualOpponents(
  party: TemplateSide,
  standings: readonly Standing[],
  heads: readonly number[] | undefined,
): { name: string; opponents: TemplateSide }[] {
  const isAskedFor = ({ importance, tier }: Standing): boolean =>
    standings.some((one) => one.importance === importance && one.tier === tier);
  return Object.entries(OPPONENTS)
    .map(([name, opponentsOf]) => ({ name, opponents: opponentsOf(party) }))
    .filter(({ opponents }) => isAskedFor(opponents) && isAskedFor(opponents.joinedBy ?? opponents))
    .filter(({ opponents }) => {
      const size = opponents.heads + (opponents.joinedBy?.heads ?? 0);
      return heads ? heads.includes(size) : size > 0;
    });
}
