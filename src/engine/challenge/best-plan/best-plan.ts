// The best that a party can do if it plans together before the Insight rolls, sees the whole state, and may attack,
// assist, withdraw or pass. The opponents follow their own policies.
import { asksAbout, reacts } from "../../../policy/traits.js";
import { describeAction } from "../../../rules/challenge/declarations.js";
import type { Declaration } from "../../../rules/events.js";
import { DRAW, LOSS, type Needed, type Outcome, TIMEOUT } from "../../../rules/setups.js";
import { quote } from "../../../scenario/problems.js";
import type { ChallengeScenario } from "../../../scenario/scenario.js";
import { type Budget, Unsolvable } from "../../exact/budget.js";
import { ignoresCounts } from "../grid.js";
import { solvableMatch, Transitions } from "../transitions.js";
import { type Measure, solveBackward } from "./backward.js";
import { OPTIONAL_KINDS, type OptionalKind } from "./joint-actions.js";
import { FIRST_POSITION, positionsFrom } from "./positions.js";

export interface BestPlan {
  winRate: number;
  /** The best win rate without each of these actions. */
  without: Record<OptionalKind, number>;
  /** What it declares in round 1, in the order of the file. Empty if the challenge is over before that. */
  opening: { who: string; declaration: Declaration }[];
}

/** The best plan for one pair of counts. */
export interface PlannedCell extends Needed {
  outcomes: Record<Outcome<"challenge">, number>;
  meanRounds: number;
}

/** A plan that uses an action this seldom loses no more than this by going without it. */
const NEVER = 1e-11;

/** Sums of chances can stray a little past 1. */
const asChance = (sum: number): number => Math.min(sum, 1);

export function solveBestPlan(scenario: ChallengeScenario, budget: Budget): BestPlan {
  const graph = graphFor(scenario, budget);
  return graph.explore(() => {
    const start = graph.start();
    const positions = positionsFrom([start], graph, budget);
    const [first] = positions.starts;
    const timesUsed = OPTIONAL_KINDS.map(
      (kind): Measure => ({ ofChoice: ({ needs }) => Number(needs.includes(kind)) }),
    );
    const best = solveBackward(positions, budget, { measures: timesUsed });
    const [assist, withdraw] = OPTIONAL_KINDS.map((without, at) => {
      const { win } = best.means[at][first] < NEVER ? best : solveBackward(positions, budget, { without });
      return asChance(Math.min(win[first], best.win[first]));
    });
    const { challenge, inFileOrder } = graph.match;
    const present = first < FIRST_POSITION ? [] : graph.lookAtRound(start, () => challenge.party.present.value);
    const actions = best.choiceAt(first)?.actions ?? [];
    return {
      winRate: asChance(best.win[first]),
      without: { assist, withdraw },
      opening: inFileOrder
        .filter((one) => present.includes(one))
        .map((one) => ({ who: one.member.name, declaration: describeAction(actions[present.indexOf(one)]) })),
    };
  });
}

/**
 * The scenario's own counts come last. Where nothing reads the counts or the tallies, smaller counts are only a start
 * that is nearer the end, so with `grid` every smaller pair comes before, by successes and then failures.
 */
export function solvePlannedCells(scenario: ChallengeScenario, budget: Budget, grid: boolean): PlannedCell[] {
  const graph = graphFor(scenario, budget);
  const { needed, arrangements, match } = graph;
  const { party, opponents } = match.challenge;
  return graph.explore(() => {
    const readsTallies = [party, opponents].some(({ wounds }) => arrangements.isKeyed(wounds));
    const pairs = grid && !readsTallies && ignoresCounts(match.scenario) ? everyPairUpTo(needed) : [needed];
    const start = graph.start();
    const starts = pairs.map(({ successes, failures }) => ({
      ...start,
      successes: start.successes + needed.successes - successes,
      failures: start.failures + needed.failures - failures,
    }));
    const positions = positionsFrom(starts, graph, budget);
    const measures: Measure[] = [
      ...[LOSS, DRAW, TIMEOUT].map((outcome) => ({ outcome })),
      { ofChoice: (_, part) => Number(part === 0) },
    ];
    const { win, means } = solveBackward(positions, budget, { measures });
    const [loss, draw, timeout, rounds] = means;
    return positions.starts.map((at, index) => ({
      ...pairs[index],
      outcomes: {
        win: asChance(win[at]),
        loss: asChance(loss[at]),
        draw: asChance(draw[at]),
        timeout: asChance(timeout[at]),
      },
      meanRounds: rounds[at],
    }));
  });
}

function everyPairUpTo({ successes, failures }: Needed): Needed[] {
  return Array.from({ length: successes * failures }, (_, n) => ({
    successes: Math.floor(n / failures) + 1,
    failures: (n % failures) + 1,
  }));
}

/** The party's own policies play no part, so they cannot put the answer out of reach. */
function graphFor(scenario: ChallengeScenario, budget: Budget): Transitions {
  const theirs = scenario.policies.filter(({ name }) => scenario.opponents.some(({ policy }) => policy === name));
  const unused = { name: `not ${theirs.map(({ name }) => name)}`, script: { rules: [{ do: "pass" as const }] } };
  const party = scenario.party.map((member) => ({ ...member, policy: unused.name }));
  const match = solvableMatch({ ...scenario, party, policies: [unused, ...theirs] });
  const listener = theirs.find((policy) => reacts(policy) && asksAbout(policy, "enemy declarations"));
  if (listener) throw new Unsolvable(`the policy ${quote(listener.name)} reacts to what the party declares`);
  return new Transitions(match, budget);
}
