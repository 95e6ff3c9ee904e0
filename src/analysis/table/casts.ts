// How a cast fares at any pair of counts. Counts reach a fight only through its ending, so one pass answers them all,
// and the search for a table is only look-ups.
import { probit } from "simple-statistics";
import { ignoresCounts } from "../../engine/challenge/grid.js";
import { forEachInParallel, simulate } from "../../engine/simulate.js";
import type { SideName } from "../../rules/member.js";
import type { Needed } from "../../rules/setups.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { sum } from "../../stats/endings.js";
import { measureEveryPair } from "../grid/counts.js";
import type { Measured } from "../grid/odds.js";
import type { Surveyor } from "../grid/survey.js";
import { firstOfEach } from "../groups.js";
import { distance } from "../tune/tune.js";

/** No pass looks at counts above this. */
export const LARGEST_COUNT = 250;
/** The search picks the best of many counts, and so would pick lucky samples. Exact odds are worth far more work. */
export const SOLVER_STEPS = 15_000_000;
const PILOT = { trials: 24, count: 10_000 };

const keyOf = ({ successes, failures }: Needed): string => `${successes} ${failures}`;

export class Cast {
  /** False where a policy or house rule reads the counts. The pass is then only a guide to which are worth playing. */
  private readonly isOnePass: boolean;
  private readonly played = new Map<string, Needed & Measured>();

  constructor(
    readonly scenario: ChallengeScenario,
    readonly top: Needed,
    private readonly grid: readonly (Needed & Measured)[],
  ) {
    this.isOnePass = ignoresCounts(scenario);
  }

  /** Undefined for counts that have yet to be played. */
  measuredAt(counts: Needed): (Needed & Measured) | undefined {
    const passed = this.passedAt(counts);
    return this.played.get(keyOf(counts)) ?? (this.isOnePass && distance(passed, counts) === 0 ? passed : undefined);
  }

  /** The measurement if there is one, and otherwise the pass, moved by as much as it missed the nearest measurement. */
  estimateAt(counts: Needed): Measured {
    const passed = this.measuredAt(counts) ?? this.passedAt(counts);
    if (this.measuredAt(counts) || this.played.size === 0) return passed;
    const near = [...this.played.values()].reduce((a, b) => (distance(b, counts) < distance(a, counts) ? b : a));
    const guess = this.passedAt(near);
    const rate = Math.min(Math.max(passed.winRate + near.winRate - guess.winRate, 0), 1);
    const meanRounds = Math.max(passed.meanRounds + near.meanRounds - guess.meanRounds, 0);
    return {
      ...passed,
      winRate: rate,
      meanRounds,
      outcomes: { ...passed.outcomes, win: { rate, low: rate, high: rate } },
    };
  }

  /** Every pair of counts in the pass. */
  get pairs(): readonly Needed[] {
    return this.grid;
  }

  /** Whether `pairs` were all truly measured. */
  get isComplete(): boolean {
    return this.isOnePass;
  }

  record(cell: Needed & Measured): void {
    this.played.set(keyOf(cell), cell);
  }

  private passedAt({ successes, failures }: Needed): Needed & Measured {
    const { top } = this;
    const within = (count: number, most: number): number => Math.min(Math.max(count, 1), most) - 1;
    return this.grid[within(successes, top.successes) * top.failures + within(failures, top.failures)];
  }
}

/** What a pass must reach: fights as long as `rounds`, won about as often as `winRate`, and the counts `atLeast`. */
export interface CastOrder {
  scenario: ChallengeScenario;
  rounds: number;
  winRate: number;
  atLeast: Needed;
}

export async function measureCasts(orders: readonly CastOrder[], surveyor: Surveyor, trials: number): Promise<Cast[]> {
  const { method = "auto", seed, workforce, signal } = surveyor.options;
  surveyor.expect(orders.length);
  return forEachInParallel(orders, surveyor.options, async (order, lanes) => {
    const top = await topFor(order, surveyor, lanes);
    const how = { method, trials, steps: SOLVER_STEPS, seed, workforce, signal, lanes };
    const grid = await measureEveryPair({ ...order.scenario, ...top }, how);
    surveyor.finish(1);
    return new Cast(order.scenario, top, grid);
  });
}

/** A few trials show how fast each side is wounded. */
async function topFor(
  { scenario, rounds, winRate, atLeast }: CastOrder,
  surveyor: Surveyor,
  lanes: number,
): Promise<Needed> {
  const { seed, workforce, signal } = surveyor.options;
  const { rules } = scenario;
  const roundLimit = Math.min(Math.ceil(rounds), rules.challenge.roundLimit);
  const endless = {
    ...scenario,
    successes: PILOT.count,
    failures: PILOT.count,
    rules: { ...rules, challenge: { ...rules.challenge, roundLimit } },
  };
  const { members = [] } = await simulate(endless, { trials: PILOT.trials, seed, workforce, signal, lanes });
  signal?.throwIfAborted();
  const lead = probit(Math.min(Math.max(winRate, 0.001), 0.999));
  const reach = (side: SideName, spreads: number, least: number): number => {
    const earlier = sum(scenario[side].map(({ wounds }) => wounds.length));
    const taken = sum(members.filter((member) => member.side === side).map((member) => member.taken));
    const count = Math.ceil(earlier + taken + (1 + 1.5 * Math.max(spreads, 0)) * Math.sqrt(taken) + 2);
    return Math.min(Math.max(count, least), LARGEST_COUNT);
  };
  return { successes: reach("opponents", -lead, atLeast.successes), failures: reach("party", lead, atLeast.failures) };
}

/** Plays whichever of these have not been measured, and answers with the casts that gained by it. */
export async function playMissing(
  wanted: readonly [Cast, Needed][],
  surveyor: Surveyor,
  trials: number,
): Promise<Set<Cast>> {
  const casts = wanted.map(([cast]) => cast);
  const missing = firstOfEach(
    wanted.filter(([cast, counts]) => !cast.measuredAt(counts)),
    ([cast, counts]) => `${casts.indexOf(cast)} ${keyOf(counts)}`,
  );
  const odds = await surveyor.survey(
    missing,
    ([cast, { successes, failures }]) => ({ ...cast.scenario, successes, failures }),
    trials,
  );
  for (const [index, [cast, { successes, failures }]] of missing.entries())
    cast.record({ successes, failures, ...odds[index] });
  return new Set(missing.map(([cast]) => cast));
}
