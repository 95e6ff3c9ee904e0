// What a step of tier or importance is worth: the points that opponents can then lose from every skill, and still
// give the party the same even chance. An even chance is where the win rate is most sensitive, so the figure is sharp.
import { IMPORTANCES, TIERS } from "../../rules/member.js";
import type { Interval, Method } from "../../stats/result.js";
import { type Measured, winOf } from "../grid/odds.js";
import type { Standing } from "../templates/sides.js";

const EVEN = 0.5;
/** The search goes this far either way from where it starts. */
const REACH = 32;

export interface Points extends Interval {
  points: number;
  method: Method;
}

export interface BreakEven extends Standing {
  /** The skill at which such opponents are beaten half the time, between whole scores. Null if there is none. */
  skill: Points | null;
}

export interface StepWorth {
  of: "importance" | "tier";
  from: Standing;
  to: Standing;
  /** In every skill at once. Null if either standing has no break-even skill. */
  worth: Points | null;
}

/** Measures opponents of each standing at a skill of their own. */
type Probe = (opponents: (Standing & { skill: number })[]) => Promise<Measured[]>;

/** They are all bisected in step, so that each round of the search can use every thread. */
export async function breakEvens(standings: readonly Standing[], around: number, probe: Probe): Promise<BreakEven[]> {
  const searches = standings.map((standing) => ({
    standing,
    weak: { skill: around - REACH, odds: null as Measured | null },
    strong: { skill: around + REACH, odds: null as Measured | null },
  }));
  for (let width = 2 * REACH; width > 1; width /= 2) {
    const middles = searches.map(({ standing, weak }) => ({ ...standing, skill: weak.skill + width / 2 }));
    for (const [index, odds] of (await probe(middles)).entries()) {
      searches[index][odds.winRate >= EVEN ? "weak" : "strong"] = { skill: middles[index].skill, odds };
    }
  }
  return searches.map(({ standing, weak, strong }) => ({
    ...standing,
    skill: weak.odds && strong.odds && between(weak.skill, weak.odds, strong.odds),
  }));
}

function between(skill: number, weak: Measured, strong: Measured): Points {
  const [above, below] = [winOf(weak), winOf(strong)];
  const share = (above.rate - EVEN) / (above.rate - below.rate);
  // The doubt in the win rate where it crosses is a blend of the doubt on either side.
  const doubt = ((1 - share) * (above.high - above.low) + share * (below.high - below.low)) / 2;
  const [points, reach] = [skill + share, doubt / (above.rate - below.rate)];
  const method = weak.method === "exact" && strong.method === "exact" ? "exact" : "sample";
  return { points, low: points - reach, high: points + reach, method };
}

export function stepsAmong(evens: readonly BreakEven[]): StepWorth[] {
  const ladders: [StepWorth["of"], readonly string[]][] = [
    ["importance", IMPORTANCES.filter((one) => evens.some(({ importance }) => importance === one))],
    ["tier", TIERS.filter((one) => evens.some(({ tier }) => tier === one))],
  ];
  return ladders.flatMap(([of, ladder]) =>
    ladder.slice(1).flatMap((upper, rung) =>
      evens
        .filter((even) => even[of] === ladder[rung])
        .map(({ skill: before, ...from }): StepWorth => {
          const to = { ...from, [of]: upper };
          const after = evens.find(({ importance, tier }) => importance === to.importance && tier === to.tier)?.skill;
          return { of, from, to, worth: before && after ? difference(before, after) : null };
        }),
    ),
  );
}

function difference(before: Points, after: Points): Points {
  return {
    points: before.points - after.points,
    low: before.low - after.high,
    high: before.high - after.low,
    method: before.method === "exact" ? after.method : "sample",
  };
}
