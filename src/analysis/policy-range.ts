import { Sampler, type SamplerOptions } from "../engine/sampler.js";
import { solveIfWanted } from "../engine/simulate.js";
import { WAYS_TO_PLAY } from "../policy/built-in.js";
import type { ChallengeScenario, Scenario } from "../scenario/scenario.js";
import type { Rate } from "../stats/result.js";
import { oddsOf, rateOf } from "./odds.js";
import { underBuiltIn } from "./scenes.js";

// What each policy may cost. Work is counted, never timed, so that every machine shows the same figures.
const SOLVER_STEPS = 150_000;
/** A turn is one member's part in one round. */
const TURNS = 80_000;
const TRIALS = { pilot: 10, fewest: 400, most: 5_000 };

export interface PolicyRate {
  policy: string;
  /** It has a `count` where it was sampled. */
  win: Rate;
}

type RangeOptions = Pick<SamplerOptions, "seed" | "signal" | "workforce">;

/**
 * The win rate with the whole party under each of a few built-in policies, and the opponents as they are. Undefined
 * for other kinds, where it would take more than a moment, and if the signal aborts.
 */
export async function policyRange(scenario: Scenario, options: RangeOptions = {}): Promise<PolicyRate[] | undefined> {
  if (scenario.kind !== "challenge") return undefined;
  const rateUnder = async (policy: string): Promise<PolicyRate[]> => {
    const challenge = underBuiltIn(scenario, "party", policy);
    const isUnbounded = challenge.policies.some((one) => "module" in one) || headsIn(challenge) * TRIALS.fewest > TURNS;
    const win = isUnbounded ? undefined : ((await solved(challenge, options)) ?? (await sampled(challenge, options)));
    return win ? [{ policy, win }] : [];
  };
  const range = await Promise.all(WAYS_TO_PLAY.map(rateUnder)).catch((error) => {
    if (options.signal?.aborted) return [];
    throw error;
  });
  return range.flat().length === WAYS_TO_PLAY.length && !options.signal?.aborted ? range.flat() : undefined;
}

function headsIn({ party, opponents }: ChallengeScenario): number {
  return party.length + opponents.length;
}

async function solved(challenge: ChallengeScenario, { workforce }: RangeOptions): Promise<Rate | null> {
  const tally = await solveIfWanted(challenge, { method: "auto", steps: SOLVER_STEPS, workforce });
  return tally && rateOf(oddsOf("challenge", "exact", tally), "win");
}

async function sampled(challenge: ChallengeScenario, options: RangeOptions): Promise<Rate | undefined> {
  const sampler = new Sampler([challenge], { ...options, lanes: 1 });
  // The first trial alone shows up a challenge that drags on to a high round limit.
  let affordable = 0;
  for (const pilot of [1, TRIALS.pilot]) {
    await sampler.extendTo(pilot);
    affordable =
      TURNS / (headsIn(challenge) * Math.max(oddsOf("challenge", "sample", sampler.tallies[0]).rounds?.mean ?? 0, 1));
    if (affordable < pilot * 10) return undefined;
  }
  if (affordable < TRIALS.fewest) return undefined;
  await sampler.extendTo(Math.min(Math.floor(affordable / 100) * 100, TRIALS.most));
  return rateOf(oddsOf("challenge", "sample", sampler.tallies[0]), "win");
}
