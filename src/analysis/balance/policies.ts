// Whether a finding is about the rules, or only about one way of playing them.
import { BUILT_IN_POLICIES, DEFAULT_POLICY } from "../../policy/built-in.js";
import type { Odds, Surveyor } from "../grid/odds.js";
import { type BalanceCell, type Claim, type Finding, sizeOf, verdictOn } from "./findings.js";
import type { Arena } from "./sides.js";

/** From careless to sharp play. */
export const POLICIES_TO_CROSS = ["random", "greedy", DEFAULT_POLICY, "tactical"];
/** Another policy need only show whether a finding clearly fails, so it gets a share of the trials. */
const SHARE_OF_TRIALS = 1 / 4;

interface CrossCheck {
  arena: Arena;
  surveyor: Surveyor;
  /** The policy that the cells were played with, if one was chosen, and those to play them with again. */
  policy: string | undefined;
  crossed: string[];
  trials: number;
  z: number;
}

function onlyAttacks(policy: string): boolean {
  return !!BUILT_IN_POLICIES.get(policy)?.rules.every((rule) => rule.do === "attack");
}

/** Where each side's members are all alike and never leave, the choice of target changes nothing. */
function playsTheSame({ party, opponents }: BalanceCell, policies: string[]): boolean {
  return party !== null && !opponents.joinedBy && policies.every(onlyAttacks);
}

export async function withPolicies(claims: Claim[], check: CrossCheck): Promise<Finding[]> {
  const { arena, surveyor, policy: usual = DEFAULT_POLICY, crossed, z } = check;
  const cells = [...new Set(claims.flatMap((claim) => claim.cells))];
  const replays = crossed
    .flatMap((policy) => cells.map((cell) => ({ policy, cell })))
    .filter(({ policy, cell }) => !playsTheSame(cell, [policy, usual]));
  // `tactical` can never be solved, and that is no reason to refuse an exact matrix.
  const method = surveyor.options.method === "sample" ? "sample" : "auto";
  const trials = Math.ceil(check.trials * SHARE_OF_TRIALS);
  const odds = await surveyor.survey(replays, ({ cell, policy }) => arena.scenarioOf(cell, policy), trials, method);
  const replayed = new Map(crossed.map((policy) => [policy, new Map<BalanceCell, Odds>()]));
  for (const [index, { policy, cell }] of replays.entries()) replayed.get(policy)?.set(cell, odds[index]);

  return claims.map((claim) => {
    const underPolicies = crossed.map((policy) => {
      const again = claim.cells.map((cell) => replayed.get(policy)?.get(cell) ?? cell);
      const { method, trials } = again.find((one) => one.method === "sample") ?? again[0];
      return { policy, verdict: verdictOn(claim, again, z), size: sizeOf(claim, again), method, trials };
    });
    const flipsWithPolicy = underPolicies.some(({ verdict }) => verdict === "fails");
    return { ...claim, size: sizeOf(claim, claim.cells), flipsWithPolicy, underPolicies };
  });
}
