import { score } from "../../rules/member.js";
import { CLEAN, type StealthSetup } from "../../rules/setups.js";
import { sum } from "../../stats/endings.js";
import { Budget } from "../exact/budget.js";
import { type Prospect, StealthSolver } from "./solver.js";
import type { Route } from "./walk.js";

/** Routes whose chances differ by less than this share differ only by rounding. */
const ROUNDING = 1e-12;

/**
 * Settles every `safest` stage before setting out, looking at the whole route: a stage that is safe in itself may leave
 * the party noticed for the next. The safest route has the highest product of the members' own chances of not being
 * caught; ties go to the cleaner route, then to the earlier approach.
 */
export function routeOf(setup: StealthSetup): Route {
  const { stages, party, rules } = setup;
  const options = stages.map(({ choose, approaches }): Route => {
    if (approaches.length === 1) return [0];
    return choose === "safest" ? [...approaches.keys()] : [choose];
  });
  let best = { route: options.map(([first]) => first), safe: -1, clean: -1 };
  if (options.every(({ length }) => length === 1)) return best.route;

  // Members with the same Sneak fare alike.
  const scores = party.map((member) => score(member, rules.stealth.skills.sneak));
  const walkers = [...new Set(scores)].map((sneak) => ({
    count: scores.filter((other) => other === sneak).length,
    solver: new StealthSolver(
      { ...setup, party: [party[scores.indexOf(sneak)]] },
      new Budget(Number.POSITIVE_INFINITY),
    ),
  }));
  // The geometric mean ranks as the product does, and does not vanish for an army.
  const chanceThatAll = (all: Prospect[][]): number =>
    all.reduce((product, own, i) => product * sum(own.map((p) => p.chance)) ** (walkers[i].count / party.length), 1);

  const search = (route: Route, all: Prospect[][]): void => {
    const safe = chanceThatAll(all);
    const clean = chanceThatAll(all.map((own) => own.filter(({ outcome }) => outcome === CLEAN)));
    const isSafer = safe > best.safe * (1 + ROUNDING);
    if (!isSafer && (safe < best.safe * (1 - ROUNDING) || clean <= best.clean * (1 + ROUNDING))) return;
    const stage = route.length;
    if (stage === stages.length) best = { route, safe, clean };
    for (const approach of options[stage] ?? []) {
      const after = walkers.map(({ solver }, i) => solver.through(all[i], stage, approach));
      search([...route, approach], after);
    }
  };
  const starts = walkers.map(({ solver }) => solver.start());
  search([], starts);
  return best.route;
}
