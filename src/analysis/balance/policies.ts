// Whether a finding is about the rules, or only about one way of playing them.
import { BUILT_IN_POLICIES, DEFAULT_POLICY } from "../../policy/built-in.js";
import type { Measured } from "../grid/odds.js";
import type { Surveyor } from "../grid/survey.js";
import type { Arena, Standing } from "../templates/sides.js";
import { type BalanceCell, type Claim, type Finding, type Standards, sizeOf, verdictOn } from "./findings.js";

/** Most findings plainly hold under any policy, and this many trials pick out those that might not. */
const GLANCE = 64;

interface CrossCheck {
  arena: Arena;
  surveyor: Surveyor;
  /** The policy that the cells were played with, if one was chosen, and those to play them with again. */
  policy: string | undefined;
  crossed: string[];
  standards: Standards;
  trials: number;
  z: number;
}

function onlyAttacks(policy: string): boolean {
  return !!BUILT_IN_POLICIES.get(policy)?.rules.every((rule) => rule.do === "attack");
}

/** Where each side's members are all alike and never leave, the choice of target changes nothing, but for house rules. */
function playsTheSame({ party, opponents }: BalanceCell, policies: string[], { template, rules }: Arena): boolean {
  if (rules.house) return false;
  const stays = ({ importance }: Standing): boolean => template.removeAfter[importance] === null;
  return party !== null && !opponents.joinedBy && [party, opponents].every(stays) && policies.every(onlyAttacks);
}

/** Gives a cell's figures under another policy, for any cell of the claims. */
async function replay(
  claims: readonly Claim[],
  policy: string,
  { arena, surveyor, policy: usual = DEFAULT_POLICY, standards, trials }: CrossCheck,
): Promise<(cell: BalanceCell) => Measured> {
  const replayed = new Map<BalanceCell, Measured>();
  const again = (cell: BalanceCell): Measured => replayed.get(cell) ?? cell;
  const cellsOf = (some: readonly Claim[]): BalanceCell[] =>
    [...new Set(some.flatMap(({ cells }) => cells))].filter((cell) => !playsTheSame(cell, [policy, usual], arena));
  const play = async (cells: BalanceCell[], each: number, method: "auto" | "sample"): Promise<void> => {
    const odds = await surveyor.survey(cells, (cell) => arena.scenarioOf(cell, policy), each, method);
    for (const [index, cell] of cells.entries()) replayed.set(cell, odds[index]);
  };
  // A policy that treats can never be solved, and that is no reason to refuse an exact matrix.
  const method = surveyor.options.method === "sample" || !onlyAttacks(policy) ? "sample" : "auto";
  const glance = Math.min(Math.max(GLANCE, Math.round(trials / 16)), trials);
  await play(cellsOf(claims), glance, method);
  const suspects = claims.filter((claim) => verdictOn(claim, claim.cells.map(again), standards, 0) === "fails");
  const rough = cellsOf(suspects).filter((cell) => again(cell).method === "sample" && glance < trials);
  await play(rough, trials, "sample");
  return again;
}

export async function withPolicies(claims: Claim[], check: CrossCheck): Promise<Finding[]> {
  const { crossed, standards, z } = check;
  const replays: ((cell: BalanceCell) => Measured)[] = [];
  for (const policy of crossed) replays.push(await replay(claims, policy, check));
  return claims.map((claim) => {
    const underPolicies = crossed.map((policy, index) => {
      const again = claim.cells.map(replays[index]);
      const { method, trials } = again.find((one) => one.method === "sample") ?? again[0];
      return { policy, verdict: verdictOn(claim, again, standards, z), size: sizeOf(claim, again), method, trials };
    });
    const flipsWithPolicy = underPolicies.some(({ verdict }) => verdict === "fails");
    return { ...claim, size: sizeOf(claim, claim.cells), flipsWithPolicy, underPolicies };
  });
}
