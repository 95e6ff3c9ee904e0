import { Sampler, type SamplerOptions } from "../engine/sampler.js";
import { solveIfWanted } from "../engine/simulate.js";
import { WAYS_TO_PLAY } from "../policy/built-in.js";
import { SIDES, type SideName } from "../rules/member.js";
import type { ChallengeScenario, Scenario } from "../scenario/scenario.js";
import type { Rate } from "../stats/result.js";
import { oddsOf, rateOf } from "./odds.js";
import { isBuiltIn, underBuiltIn } from "./scenes.js";

// What each policy may cost. Work is counted, never timed, so that every machine shows the same figures.
const SOLVER_STEPS = 150_000;
/** A turn is one member's part in one round. */
const TURNS = 80_000;
const TRIALS = { pilot: 10, fewest: 400, most: 5_000 };

export interface PolicyRate {
  /** Everyone on this side follows the policy, and the other side plays as written. */
  side: SideName;
  policy: string;
  /** It has a `count` where it was sampled. */
  win: Rate;
}

type RangeOptions = Pick<SamplerOptions, "seed" | "signal" | "workforce">;

export function playsBuiltIn(challenge: ChallengeScenario, side: SideName, name: string): boolean {
  return (
    challenge.policies.some((policy) => policy.name === name && isBuiltIn(policy)) &&
    challenge[side].every(({ policy }) => policy === name)
  );
}

/**
 * The win rate with each side in turn under each of a few built-in policies, but for one that it already plays. A side
 * that would take more than a moment is left out. Undefined for other kinds, with no side left, and if the signal aborts.
 */
export async function policyRange(scenario: Scenario, options: RangeOptions = {}): Promise<PolicyRate[] | undefined> {
  if (scenario.kind !== "challenge") return undefined;
  const rateUnder = async (side: SideName, policy: string): Promise<PolicyRate | undefined> => {
    const challenge = underBuiltIn(scenario, side, policy);
    const isUnbounded = challenge.policies.some((one) => "module" in one) || headsIn(challenge) * TRIALS.fewest > TURNS;
    const win = isUnbounded ? undefined : ((await solved(challenge, options)) ?? (await sampled(challenge, options)));
    return win && { side, policy, win };
  };
  const ratesFor = async (side: SideName): Promise<PolicyRate[]> => {
    const others = WAYS_TO_PLAY.filter((policy) => !playsBuiltIn(scenario, side, policy));
    const rates = await Promise.all(others.map((policy) => rateUnder(side, policy)));
    return rates.every((rate) => rate !== undefined) ? rates : [];
  };
  const range = await Promise.all(SIDES.map(ratesFor)).catch((error) => {
    if (options.signal?.aborted) return [];
    throw error;
  });
  return range.flat().length > 0 && !options.signal?.aborted ? range.flat() : undefined;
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
