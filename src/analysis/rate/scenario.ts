import type { RateResult } from "./rate.js";

/** One party's fight as a scenario file would hold it. Its rosters are named as they were given to `rate`. */
export function scenarioOfFight(
  { rosters, heroes }: Pick<RateResult, "rosters" | "heroes">,
  { creature, count }: { creature: string; count: number },
  party: readonly string[],
): object {
  const groups = new Map(heroes.map(({ name, group }) => [name, group]));
  return {
    name: `${count} x ${creature}`,
    rosters: [rosters.bestiary, rosters.party].map((roster) => (roster.attacks ? roster : roster.file)),
    party: party.map((name) =>
      groups.get(name) === name ? { like: name } : { name, like: groups.get(name), count: 1 },
    ),
    opponents: [{ like: creature, count, joins: 1 }],
  };
}
