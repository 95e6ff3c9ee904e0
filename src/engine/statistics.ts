import type { RuleInForce } from "../rules/house/in-force.js";
import type { Statistic } from "../rules/state.js";

/** Hands over what it holds, and starts it again from zero. */
export function drainStatistic(statistic: Statistic): number {
  const { stored } = statistic;
  statistic.stored = 0;
  return stored;
}

/** How often each has applied since the last time, in the order written. */
export function drainHouseRules({ houseRules }: { houseRules: readonly RuleInForce[] }): number[] {
  return houseRules.map(({ timesApplied }) => drainStatistic(timesApplied));
}
