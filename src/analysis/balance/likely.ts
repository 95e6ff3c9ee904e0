// Which fights of the matrix a game master would really run. The rest are mismatches that nobody needs warning of.
import { IMPORTANCES, type Member, TIERS } from "../../rules/member.js";
import { groupedBy } from "../groups.js";
import type { TemplateSide } from "../templates/sides.js";

const PARTY_SIZES = { fewest: 3, most: 6, usual: 4 };

/** A party of real members as the templates that it is most like. */
export function sideLike(party: readonly Member[]): TemplateSide {
  const alike = groupedBy(party, ({ importance, tier }) => `${importance} ${tier}`);
  const [{ importance, tier }] = alike.reduce((a, b) => (b.length > a.length ? b : a));
  return { heads: party.length, importance, tier };
}

/** Those of a usual size who are not minors. Where none was tried, the nearest to that. */
export function likelyParties(parties: readonly TemplateSide[]): TemplateSide[] {
  const oddness = ({ heads, importance }: TemplateSide): number =>
    Math.max(PARTY_SIZES.fewest - heads, heads - PARTY_SIZES.most, 0) + Number(importance === "minor");
  const least = Math.min(...parties.map(oddness));
  return parties.filter((party) => oddness(party) === least);
}

/** One for each tier, to lead a report with: typical if there is one, and of the most usual size. */
export function usualParties(likely: readonly TemplateSide[]): TemplateSide[] {
  const oddness = ({ heads, importance }: TemplateSide): number =>
    Math.abs(heads - PARTY_SIZES.usual) + Number(importance !== "typical");
  return groupedBy(likely, ({ tier }) => tier).map((some) => some.reduce((a, b) => (oddness(b) < oddness(a) ? b : a)));
}

/** On paper, twice as many opponents are worth a tier, and a step of importance half of one. */
export function isLikelyMatch(party: TemplateSide, opponents: TemplateSide): boolean {
  const tiers = TIERS.indexOf(opponents.tier) - TIERS.indexOf(party.tier);
  const importances = IMPORTANCES.indexOf(opponents.importance) - IMPORTANCES.indexOf(party.importance);
  return Math.abs(tiers) <= 1 && Math.abs(tiers + importances / 2 + Math.log2(opponents.heads / party.heads)) <= 1;
}
