import { type Policy, ruleRows } from "../../policy/script.js";
import { OUTCOMES, type Outcome, PASSING, WIN } from "../../rules/setups.js";
import { plural } from "../../scenario/counting.js";
import type { AdventureScenario, Step } from "../../scenario/scenario.js";
import { OUTCOME_SLOTS, sum } from "../../stats/endings.js";
import type { Estimator } from "../../stats/intervals.js";
import type { RuleFigures, StepFigures } from "../../stats/result.js";
import type { Figures } from "../../stats/tally.js";
import { ruleFigures } from "../challenge/summary.js";
import type { KindOfScenario } from "../game.js";
import { AdventureGame } from "./game.js";
import { destinationsOf } from "./routes.js";
import { solveAdventure } from "./solve.js";
import { twinsThroughout } from "./twins.js";

export const adventureKind: KindOfScenario<AdventureScenario> = {
  prepare: (scenario, surroundings) => new AdventureGame(scenario, surroundings),

  solve: solveAdventure,

  summarise(scenario, figures, endings, estimator) {
    const { injuries = [], memberInjuries = [], rules = [] } = figures.counts;
    const { mean, low, high } = estimator.mean(injuries);
    const describe = (outcome: Outcome, rounds: number): string =>
      `a ${outcome}, with ${plural(rounds, "round")} of challenges`;
    const twins = twinsThroughout(scenario);
    const worst = figures.firsts.injuries?.at(-1);
    return {
      rounds: endings.rounds(),
      steps: scenario.steps.map((step, index) => stepFigures(step, index, figures, estimator)),
      injuries: {
        mean,
        low,
        high,
        shares: injuries.map((count) => estimator.share(count)),
        byMember: scenario.party.map(({ name }, place) => ({
          name,
          mean: estimator.share(sum(twins[place].map((twin) => memberInjuries[twin] ?? 0)) / twins[place].length),
        })),
      },
      policyRules: pooledRules(scenario, rules),
      notableTrials: [
        ...endings.typical(describe),
        ...(typeof worst === "number" && injuries.length > 1
          ? [
              {
                why: "worst" as const,
                trial: worst,
                summary: `the party ends with ${plural(injuries.length - 1, "wound")}`,
              },
            ]
          : []),
        ...endings.longest(describe),
      ],
    };
  },
};

function stepFigures(step: Step, index: number, { counts }: Figures, estimator: Estimator): StepFigures {
  const { name, scene } = step;
  const { stepOutcomes = [], woundsBefore = [], woundsAfter = [] } = counts;
  const outcomes: readonly Outcome[] = OUTCOMES[scene.kind];
  const ended = outcomes.map((_, outcome) => stepOutcomes[index * OUTCOME_SLOTS + outcome] ?? 0);
  const reached = sum(ended);
  const [passed, failed] = [true, false].map((passes) =>
    sum(ended.filter((_, outcome) => PASSING.includes(outcomes[outcome]) === passes)),
  );
  const lost = sum(destinationsOf(step).map((to, outcome) => (to < 0 && -1 - to !== WIN ? ended[outcome] : 0)));
  const rates = estimator.rates(ended, reached);
  const ifReached = <Figure>(figure: Figure): Figure | null => (reached > 0 ? figure : null);
  return {
    name,
    kind: scene.kind,
    reached: estimator.rate(reached),
    passed: estimator.rate(passed),
    lost: estimator.rate(lost),
    passedIfReached: ifReached(estimator.rates([passed, failed], reached)[0]),
    outcomes: ifReached(Object.fromEntries(outcomes.map((outcome, i) => [outcome, rates[i]]))),
    woundsBefore: ifReached(woundsBefore[index] / reached),
    woundsAfter: ifReached(woundsAfter[index] / reached),
  };
}

/** A rule has fired if it fired in any of the adventure's challenges. */
function pooledRules({ steps }: AdventureScenario, fired: number[]): RuleFigures[] {
  const pooled = new Map<string, { policy: Policy; counts: number[] }>();
  let next = 0;
  for (const policy of steps.flatMap(({ scene }) => (scene.kind === "challenge" ? scene.policies : []))) {
    const key = JSON.stringify(policy);
    const before = pooled.get(key)?.counts ?? [];
    pooled.set(key, { policy, counts: ruleRows(policy).map((_, row) => (before[row] ?? 0) + (fired[next++] ?? 0)) });
  }
  return [...pooled.values()].flatMap(({ policy, counts }) => ruleFigures([policy], counts));
}
