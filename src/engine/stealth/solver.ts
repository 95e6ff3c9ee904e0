import { CAUGHT, type StealthSetup } from "../../rules/setups.js";
import type { Stealth } from "../../rules/stealth/attempt.js";
import type { Crossing, Thing } from "../../rules/stealth/layout.js";
import type { Budget } from "../exact/budget.js";
import { EveryWay } from "../learning/every-way.js";
import { drainHouseRules } from "../statistics.js";
import type { Funnel } from "./funnel.js";
import { type Route, Walk } from "./walk.js";

/** About what laying out an approach, or a thing in it, costs beside a step. */
const STEPS_TO_LAY_OUT = 200;

/** One way in which an attempt that is not yet caught can stand. */
export interface Prospect {
  /** The same for any two whose futures are the same. */
  key: string;
  chance: number;
  outcome: number;
  crossing: Crossing | null;
  /** What the state's counters hold. */
  counters: number[];
  sneakers: { noticed: boolean; passed: (Thing | null)[] }[];
}

/** Carries an attempt's prospects through its stages, one member at a time, merging those that are alike. */
export class StealthSolver {
  /** How often each has applied so far, on average. */
  readonly houseRules: number[] = [];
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
    const { sneakers, crossings } = this.stealth;
    this.dice.size = sneakers.length * (10 + 3 * sneakers[0].passed.length);
    // Laying the scenario out is work too, and a search for a route does it for each kind of sneaker.
    for (const { things } of crossings.flat())
      budget.spend(STEPS_TO_LAY_OUT * (1 + things.length) + 5 * setup.opponents.length);
  }

  start(): Prospect[] {
    this.stealth.begin();
    return [this.snapshot(this.keyAt(0), 0, 1)];
  }

  through(prospects: Prospect[], stage: number, approach: Route[number]): Prospect[] {
    const { stealth, funnel } = this;
    const here = (): Crossing | null => (stealth.crossing?.stage === stage ? stealth.crossing : null);
    const step = (
      before: Prospect[],
      nextStage: number,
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
            for (const [rule, times] of drainHouseRules(stealth).entries())
              this.houseRules[rule] = (this.houseRules[rule] ?? 0) + times * prospect.chance * share;
            if (stealth.outcome === CAUGHT) return;
            const key = this.keyAt(nextStage);
            const alike = after.get(key);
            if (alike) alike.chance += prospect.chance * share;
            else after.set(key, this.snapshot(key, nextStage, prospect.chance * share));
          },
        );
      }
      return [...after.values()];
    };

    const entered = step(
      prospects,
      stage,
      () => this.walk.enter(stage, approach),
      (crossing, chance) => funnel?.entered(crossing, chance),
    );
    return stealth.sneakers.reduce(
      (before, sneaker) =>
        step(
          before,
          sneaker === stealth.sneakers.at(-1) ? stage + 1 : stage,
          () => {
            const crossing = here();
            if (crossing) stealth.cross(sneaker, crossing);
          },
          (crossing, chance) => funnel?.crossed(sneaker, crossing, chance),
        ),
      entered,
    );
  }

  /** `stage` is the first that is not yet over. All that matters of an earlier crossing is who watched it. */
  private keyAt(stage: number): string {
    const { outcome, crossing, sneakers } = this.stealth;
    let key = `${outcome} ${crossing?.stage === stage ? `in ${crossing.index}` : crossing?.audience}`;
    for (const { stored } of this.stealth.state.counters) key += ` ${stored}`;
    for (const { noticed, passed } of sneakers) {
      key += noticed ? "!" : ";";
      for (const thing of passed) {
        if (canStand(thing, noticed, stage)) key += `${thing.subject}:${thing.perception}:${thing.circumstances},`;
      }
    }
    return key;
  }

  private snapshot(key: string, stage: number, chance: number): Prospect {
    const { outcome, crossing, sneakers } = this.stealth;
    return {
      key,
      chance,
      outcome,
      crossing,
      counters: this.stealth.state.counters.map(({ stored }) => stored),
      sneakers: sneakers.map(({ noticed, passed }) => ({
        noticed,
        passed: passed.map((thing) => (canStand(thing, noticed, stage) ? thing : null)),
      })),
    };
  }

  private restore({ outcome, crossing, counters, sneakers }: Prospect): void {
    const { stealth } = this;
    for (const [index, counter] of stealth.state.counters.entries()) counter.stored = counters[index];
    stealth.outcome = outcome;
    stealth.crossing = crossing;
    for (let place = 0; place < sneakers.length; place++) {
      const { noticed, passed } = sneakers[place];
      const sneaker = stealth.sneakers[place];
      sneaker.noticed = noticed;
      for (let subject = 0; subject < passed.length; subject++) sneaker.passed[subject] = passed[subject];
    }
  }
}

/** A roll that can never be called on again is forgotten, so that more prospects are alike. */
function canStand(passed: Thing | null, noticed: boolean, stage: number): passed is Thing {
  return passed !== null && (noticed ? passed.lastCover : passed.lastStage) >= stage;
}
