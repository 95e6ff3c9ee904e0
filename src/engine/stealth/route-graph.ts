import { CLEAN, type StealthSetup } from "../../rules/setups.js";
import type { Budget } from "../exact/budget.js";
import { type Prospect, StealthSolver } from "./solver.js";
import type { Route } from "./walk.js";

/** About what making a list costs, beside a step. */
const STEPS_PER_LIST = 50;

/** For each stage, the approaches that are open. */
export type Options = Route[];

/** One way to cross a stage uncaught. `from` and `to` number the prospects before the stage and after it. */
interface Link {
  from: number;
  to: number;
  chance: number;
}

/** By prospect, the chances of ending the attempt uncaught, and clean. */
interface Future {
  safe: Float64Array;
  clean: Float64Array;
}

/** How each open approach leads from one prospect to another. The rules are played once for each, whatever the route. */
export class RouteGraph {
  /** By stage, then option. */
  private readonly links: Link[][][] = [];
  /** How many prospects there are before each stage, and after the last. */
  private readonly widths = [1];
  private readonly last: Prospect[];

  constructor(
    setup: StealthSetup,
    options: Options,
    private readonly budget: Budget,
  ) {
    const solver = new StealthSolver(setup, budget);
    let before = solver.start();
    for (const [stage, approaches] of options.entries()) {
      const after: Prospect[] = [];
      const numbers = new Map<string, number>();
      const numberOf = (prospect: Prospect): number => {
        if (!numbers.has(prospect.key)) numbers.set(prospect.key, after.push({ ...prospect, chance: 1 }) - 1);
        return numbers.get(prospect.key) as number;
      };
      const linksBy = (approach: Route[number]): Link[] =>
        before.flatMap((prospect, from) =>
          solver
            .through([prospect], stage, approach)
            .map((next) => ({ from, to: numberOf(next), chance: next.chance })),
        );
      this.links.push(approaches.map(linksBy));
      this.widths.push(after.length);
      before = after;
    }
    this.last = before;
  }

  /** For each route up to this stage, earliest approaches first, the chance of arriving in each prospect. */
  chancesAt(stage: number): Float64Array[] {
    if (stage === 0) return [Float64Array.of(1)];
    return this.chancesAt(stage - 1).flatMap((before) =>
      this.links[stage - 1].map((links) => {
        const after = this.emptyAt(stage, links);
        for (const { from, to, chance } of links) after[to] += before[from] * chance;
        return after;
      }),
    );
  }

  /** For each route on from this stage, earliest approaches first. */
  futuresFrom(stage: number): Future[] {
    if (stage === this.links.length) {
      const clean = Float64Array.from(this.last, ({ outcome }) => Number(outcome === CLEAN));
      return [{ safe: clean.map(() => 1), clean }];
    }
    const futures = this.futuresFrom(stage + 1);
    return this.links[stage].flatMap((links) => {
      const back = (after: Float64Array): Float64Array => {
        const before = this.emptyAt(stage, links);
        for (const { from, to, chance } of links) before[from] += chance * after[to];
        return before;
      };
      return futures.map(({ safe, clean }) => ({ safe: back(safe), clean: back(clean) }));
    });
  }

  /** A figure for each prospect before this stage, with the work of filling it along these links paid for. */
  private emptyAt(stage: number, links: Link[]): Float64Array {
    this.budget.spend(STEPS_PER_LIST + this.widths[stage] + links.length);
    return new Float64Array(this.widths[stage]);
  }
}
