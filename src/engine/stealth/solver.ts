import { CAUGHT, type StealthSetup } from "../../rules/setups.js";
import type { Stealth } from "../../rules/stealth/attempt.js";
import type { Crossing, Thing } from "../../rules/stealth/layout.js";
import type { Budget } from "../exact/budget.js";
import { EveryWay } from "../exact/every-way.js";
import type { Funnel } from "./funnel.js";
import { type Route, Walk } from "./walk.js";

/** One way in which an attempt that is not yet caught can stand. */
export interface Prospect {
  chance: number;
  outcome: number;
  crossing: Crossing | null;
  sneakers: { noticed: boolean; passed: (Thing | null)[] }[];
}

/** Carries an attempt's prospects through its stages, one member at a time, merging those that are alike. */
export class StealthSolver {
  private readonly dice: EveryWay;
  private readonly walk: Walk;
  private readonly stealth: Stealth;

  constructor(
    setup: StealthSetup,
    budget: Budget,
    private readonly funnel?: Funnel,
  ) {
    this.dice = new EveryWay(budget);
    this.walk = new Walk(setup, this.dice);
    this.stealth = this.walk.stealth;
    this.dice.size = this.stealth.sneakers.length * (10 + 3 * this.stealth.sneakers[0].passed.length);
  }

  start(): Prospect[] {
    this.stealth.begin();
    return [this.snapshot(0, 1)];
  }

  through(prospects: Prospect[], stage: number, approach: Route[number]): Prospect[] {
    const { stealth, funnel } = this;
    const here = (): Crossing | null => (stealth.crossing?.stage === stage ? stealth.crossing : null);
    const step = (
      before: Prospect[],
      play: () => void,
      record: (crossing: Crossing, chance: number) => void,
    ): Prospect[] => {
      const after = new Map<string, Prospect>();
      for (const prospect of before) {
        this.dice.explore(
          () => {
            this.restore(prospect);
            play();
          },
          (share) => {
            const crossing = here();
            if (crossing) record(crossing, prospect.chance * share);
            if (stealth.outcome !== CAUGHT) merge(after, this.snapshot(stage, prospect.chance * share));
          },
        );
      }
      return [...after.values()];
    };

    const entered = step(
      prospects,
      () => this.walk.enter(stage, approach),
      (crossing, chance) => funnel?.entered(crossing, chance),
    );
    return stealth.sneakers.reduce(
      (before, sneaker) =>
        step(
          before,
          () => {
            const crossing = here();
            if (crossing) stealth.cross(sneaker, crossing);
          },
          (crossing, chance) => funnel?.crossed(sneaker, crossing, chance),
        ),
      entered,
    );
  }

  /** Rolls that can never be called on again are forgotten, so that more prospects are alike. */
  private snapshot(stage: number, chance: number): Prospect {
    const { outcome, crossing, sneakers } = this.stealth;
    return {
      chance,
      outcome,
      crossing,
      sneakers: sneakers.map(({ noticed, passed }) => ({
        noticed,
        passed: passed.map((thing) => (thing && (noticed ? thing.lastCover : thing.lastStage) >= stage ? thing : null)),
      })),
    };
  }

  private restore({ outcome, crossing, sneakers }: Prospect): void {
    const { stealth } = this;
    stealth.outcome = outcome;
    stealth.crossing = crossing;
    stealth.sneakers.forEach((sneaker, place) => {
      const { noticed, passed } = sneakers[place];
      sneaker.noticed = noticed;
      sneaker.passed.splice(0, passed.length, ...passed);
    });
  }
}

function merge(prospects: Map<string, Prospect>, prospect: Prospect): void {
  const rolls = prospect.sneakers.map(({ noticed, passed }) => [
    noticed,
    passed.map((thing) => thing && `${thing.perception}:${thing.circumstances}`),
  ]);
  const key = `${prospect.outcome} ${prospect.crossing?.index} ${rolls}`;
  const alike = prospects.get(key);
  if (alike) alike.chance += prospect.chance;
  else prospects.set(key, prospect);
}
