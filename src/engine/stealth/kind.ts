import type { Dice } from "../../rules/dice.js";
import type { Witness } from "../../rules/events.js";
import { CAUGHT, CLEAN, COVERED, type Outcome, RISKY } from "../../rules/setups.js";
import type { StealthScenario } from "../../scenario/scenario.js";
import { ENDINGS, sum } from "../../stats/endings.js";
import type { Figures } from "../../stats/tally.js";
import type { Game, KindOfScenario, Surroundings } from "../game.js";
import { drainHouseRules } from "../statistics.js";
import { Funnel, giveawayRows } from "./funnel.js";
import { BeatenPaths, MOST_FORKS } from "./paths.js";
import { routeOf } from "./route.js";
import { StealthSolver } from "./solver.js";
import { type Route, Walk } from "./walk.js";

class StealthGame implements Game {
  readonly rounds = 0;
  private readonly walk: Walk;
  private readonly funnel: Funnel;

  constructor(
    scenario: StealthScenario,
    { dice, witness }: { dice: Dice; witness?: Witness },
    private readonly route: Route,
  ) {
    this.walk = new Walk(scenario, dice, witness);
    this.funnel = new Funnel(scenario);
  }

  /** The attempt is over as soon as anybody is caught. */
  play(): number {
    const { walk, route, funnel } = this;
    const { stealth } = walk;
    stealth.begin();
    for (let stage = 0; stage < route.length; stage++) {
      const crossing = walk.enter(stage, route[stage]);
      if (crossing === null) continue;
      funnel.entered(crossing, 1);
      for (let place = 0; place < stealth.sneakers.length; place++) {
        const sneaker = stealth.sneakers[place];
        stealth.cross(sneaker, crossing);
        funnel.crossed(sneaker, crossing, 1);
        if (sneaker.caught === true) return CAUGHT;
      }
    }
    return stealth.outcome;
  }

  drainInto(figures: Figures): void {
    this.funnel.drainInto(figures);
    figures.counts.houseRules = drainHouseRules(this.walk.stealth);
  }
}

/** In one attempt. */
function mostRollsIn({ party, stages }: StealthScenario): number {
  return (
    party.length * sum(stages.map(({ approaches }) => Math.max(...approaches.map(({ conceal }) => conceal.length))))
  );
}

/** `sharedAmong` is how many scenes of stealth the scenario has. */
export function prepareStealth(scenario: StealthScenario, surroundings: Surroundings, sharedAmong = 1): Game {
  const route = routeOf(scenario);
  if (surroundings.witness || mostRollsIn(scenario) * sharedAmong > MOST_FORKS)
    return new StealthGame(scenario, surroundings, route);
  return new BeatenPaths(surroundings.dice, (dice) => new StealthGame(scenario, { dice }, route), sharedAmong);
}

const ATTEMPTS: Record<Outcome<"stealth">, string> = {
  clean: "a clean attempt",
  covered: "noticed, but the cover held",
  risky: "a Risky Success",
  caught: "an attempt that was caught",
};

export const stealthKind: KindOfScenario<StealthScenario> = {
  prepare: prepareStealth,

  solve(scenario, budget) {
    const funnel = new Funnel(scenario);
    const solver = new StealthSolver(scenario, budget, funnel);
    const through = routeOf(scenario).reduce(
      (before, approach, stage) => solver.through(before, stage, approach),
      solver.start(),
    );
    const figures: Figures = { counts: {}, firsts: {} };
    funnel.drainInto(figures);
    const endings = [0, 0, 0, 0];
    endings[CAUGHT] = sum(figures.counts.caughtIn);
    for (const { outcome, chance } of through) endings[outcome] += chance;
    figures.counts[ENDINGS] = endings;
    figures.counts.houseRules = solver.houseRules;
    return figures;
  },

  summarise(scenario, { counts }, endings, estimator) {
    const { crossed = [], caughtIn = [], noticedBy = [], caughtBy = [] } = counts;
    const describe = (outcome: Outcome<"stealth">): string => ATTEMPTS[outcome];
    const share = (count = 0): number => estimator.share(count);
    let crossing = 0;
    let reached = estimator.total;
    const stages = scenario.stages.map(({ name, approaches }, stage) => {
      const caught = caughtIn[stage] ?? 0;
      const taken = approaches.map((approach) => ({ name: approach.name, share: share(crossed[crossing++]) }));
      const figures = { name, reached: estimator.rate(reached), caught: estimator.rate(caught), approaches: taken };
      reached = Math.max(reached - caught, 0);
      return figures;
    });
    const giveaways = giveawayRows(scenario)
      .map((row, i) => ({ ...row, noticed: share(noticedBy[i]), caught: share(caughtBy[i]) }))
      .filter(({ what, caught }) => what !== null || caught > 0);

    const [typical] = endings.typical(describe);
    const narrow = [RISKY, COVERED, CAUGHT, CLEAN].flatMap((outcome) =>
      endings.notable("closest", outcome, 0, describe),
    );
    const closest = narrow.filter(({ trial }) => trial !== typical?.trial).slice(0, 1);
    return { stages, giveaways, notableTrials: typical ? [typical, ...closest] : [] };
  },
};
