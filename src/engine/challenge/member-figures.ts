import { seatingOf } from "../../policy/seating.js";
import { SIDES, type SideName } from "../../rules/member.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { sum } from "../../stats/endings.js";
import type { Estimator } from "../../stats/intervals.js";
import type { MemberFigures } from "../../stats/result.js";
import { type Figures, withoutTrailingZeros } from "../../stats/tally.js";

/**
 * For each member of the side, in the order of the file, a number that it shares with its twins. A side keeps to one of
 * several twins as if picked at random. We play them in a fixed order, and share their figures out afterwards, which comes
 * to the same. Custom code can tell anyone apart by name, so beside it nobody has a twin.
 */
export function likenessesOn(scenario: ChallengeScenario, side: SideName): number[] {
  const seats = seatingOf(scenario)[side].toSorted((a, b) => a.placeInFile - b.placeInFile);
  const hasCode = scenario.policies.some((policy) => "module" in policy);
  return seats.map(({ likeness, placeInFile }) => (hasCode ? placeInFile : likeness));
}

export function memberFigures(scenario: ChallengeScenario, { counts }: Figures, estimator: Estimator): MemberFigures[] {
  const { dealt = [], taken = [], treated = [], memberWounds = [] } = counts;
  const heads = scenario.party.length + scenario.opponents.length;
  return SIDES.flatMap((side) => {
    const first = side === "party" ? 0 : scenario.party.length;
    const likenesses = likenessesOn(scenario, side);
    const pooled = new Map<number, Omit<MemberFigures, "name" | "group" | "side">>();
    return scenario[side].map(({ name, group, removeAfter }, place) => {
      const likeness = likenesses[place];
      let figures = pooled.get(likeness);
      if (!figures) {
        const twins = [...likenesses.keys()].filter((other) => likenesses[other] === likeness);
        const shareOf = (list: number[], from = 0): number =>
          estimator.share(sum(twins.map((twin) => list[from + first + twin] ?? 0)) / twins.length);
        const wounds = Array.from({ length: Math.ceil(memberWounds.length / heads) }, (_, n) =>
          shareOf(memberWounds, n * heads),
        );
        const isKnown = Math.abs(sum(wounds) - 1) < 1e-6;
        figures = {
          dealt: shareOf(dealt),
          taken: shareOf(taken),
          treated: shareOf(treated),
          ...(isKnown && {
            removed: removeAfter === null ? 0 : Math.min(sum(wounds.slice(removeAfter)), 1),
            wounds: withoutTrailingZeros(wounds),
          }),
        };
        pooled.set(likeness, figures);
      }
      return { name, group, side, ...figures };
    });
  });
}
