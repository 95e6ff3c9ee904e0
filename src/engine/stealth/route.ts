import { isFor } from "../../rules/house/house-rule.js";
import { checksOf } from "../../rules/house/reading.js";
import { score } from "../../rules/member.js";
import type { StealthSetup } from "../../rules/setups.js";
import { InputError, quote } from "../../scenario/problems.js";
import { Budget, Unsolvable } from "../exact/budget.js";
import { type Options, RouteGraph } from "./route-graph.js";
import type { Route } from "./walk.js";

/** Routes whose chances differ by less than this share differ only by rounding. */
const ROUNDING = 1e-12;
/** Under a second of work. */
export const MOST_ROUTE_STEPS = 200_000_000;
/** About what raising a chance to a power costs, beside a step. */
const STEPS_PER_POWER = 20;

/**
 * Settles every `safest` stage before setting out, looking at the whole route: a stage that is safe in itself may leave
 * the party noticed for the next. The safest route has the highest product of the members' own chances of not being
 * caught; ties go to the cleaner route, then to the earlier approach.
 *
 * Throws an InputError if that is more work than the budget allows.
 */
export function routeOf(setup: StealthSetup & { name: string }, budget = new Budget(MOST_ROUTE_STEPS)): Route {
  const options = setup.stages.map(({ choose, approaches }): Route => {
    if (approaches.length === 1) return [0];
    return choose === "safest" ? [...approaches.keys()] : [choose];
  });
  if (options.every(({ length }) => length === 1)) return options.flat();
  try {
    return safestRoute(setup, options, budget);
  } catch (error) {
    if (!(error instanceof Unsolvable)) throw error;
    throw new InputError({
      message: `Finding the safest route through ${quote(setup.name)} would take too long, because it has too many different sneakers, or too many rolls that can carry over to a later stage`,
      remedy: "Name an approach with `choose` in each stage that has several, or set `policy: random`",
    });
  }
}

/** Every route through these stages, earliest approaches first. */
function routesThrough(options: Options): Route[] {
  return options.reduce<Route[]>((routes, own) => routes.flatMap((route) => own.map((one) => [...route, one])), [[]]);
}

/** The stage that splits the routes most evenly into beginnings and endings. */
function middleOf(options: Options): number {
  const all = options.reduce((product, { length }) => product * length, 1);
  let beginnings = 1;
  let stage = 0;
  while (beginnings ** 2 < all) beginnings *= options[stage++].length;
  return stage;
}

/** Each beginning and each ending is worked out once, so 4,096 routes cost little more than 128. */
function safestRoute(setup: StealthSetup, options: Options, budget: Budget): Route {
  const { party, rules } = setup;
  const middle = middleOf(options);
  const [beginnings, endings] = [routesThrough(options.slice(0, middle)), routesThrough(options.slice(middle))];
  const safe = new Float64Array(beginnings.length * endings.length).fill(1);
  const clean = safe.slice();

  // Members with the same Sneak fare alike, unless a house rule tells them apart.
  const onChecks = Object.values(rules.house ?? {}).filter(
    (rule) => "check" in rule && checksOf(rule).includes("stealth"),
  );
  const scores = party.map((member) =>
    onChecks.length === 0
      ? score(member, rules.stealth.skills.sneak)
      : JSON.stringify([member.group, onChecks.map((rule) => isFor(rule, member, "party")), member.wounds.length]),
  );
  for (const sneak of new Set(scores)) {
    const graph = new RouteGraph({ ...setup, party: [party[scores.indexOf(sneak)]] }, options, budget);
    // The geometric mean ranks as the product does, and does not vanish for an army.
    const share = scores.filter((other) => other === sneak).length / party.length;
    const [arriving, leaving] = [graph.chancesAt(middle), graph.futuresFrom(middle)];
    budget.spend(2 * safe.length * (arriving[0].length + STEPS_PER_POWER));
    let route = 0;
    for (const chances of arriving) {
      for (const future of leaving) {
        safe[route] *= dot(chances, future.safe) ** share;
        clean[route++] *= dot(chances, future.clean) ** share;
      }
    }
  }

  let best = 0;
  for (let route = 1; route < safe.length; route++) {
    const isAsSafe = safe[route] >= safe[best] * (1 - ROUNDING);
    if (safe[route] > safe[best] * (1 + ROUNDING) || (isAsSafe && clean[route] > clean[best] * (1 + ROUNDING)))
      best = route;
  }
  return [...beginnings[Math.floor(best / endings.length)], ...endings[best % endings.length]];
}

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}
