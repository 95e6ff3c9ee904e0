import type { Scenario } from "../scenario/scenario.js";
import { Endings } from "../stats/endings.js";
import { Estimator } from "../stats/intervals.js";
import { type Method, RESULT_FORMAT, type Result } from "../stats/result.js";
import type { Tally } from "../stats/tally.js";
import { houseRuleNamesIn } from "./adventure/house-rules.js";
import { adventureKind } from "./adventure/kind.js";
import { challengeKind } from "./challenge/kind.js";
import { checkKind } from "./check.js";
import type { KindOfScenario } from "./game.js";
import { stealthKind } from "./stealth/kind.js";

const KINDS: { [S in Scenario as S["kind"]]: KindOfScenario<S> } = {
  challenge: challengeKind,
  stealth: stealthKind,
  check: checkKind,
  adventure: adventureKind,
};

export function kindOf(scenario: Scenario): KindOfScenario<Scenario> {
  return KINDS[scenario.kind] as unknown as KindOfScenario<Scenario>;
}

/** How a tally came about. */
export interface Provenance {
  method: Method;
  seed: string;
  partial?: boolean;
  timing: Result["timing"];
}

export type ResultFor<S extends Scenario> = Extract<Result, { kind: S["kind"] }>;

export function estimatorFor(method: Method, { trials }: Tally): Estimator {
  return method === "exact" ? new Estimator(true, 1) : new Estimator(false, trials);
}

export function summarise<S extends Scenario>(scenario: S, tally: Tally, how: Provenance): ResultFor<S> {
  const { kind, name } = scenario;
  const { method, seed, partial, timing } = how;
  const estimator = estimatorFor(method, tally);
  const endings = new Endings(kind, tally, estimator);
  const heading = {
    format: RESULT_FORMAT,
    kind,
    name,
    method,
    seed,
    trials: tally.trials,
    ...(partial && { partial }),
  };
  const figures = kindOf(scenario).summarise(scenario, tally, endings, estimator);
  const houseRules = houseRuleNamesIn(scenario).map((rule, index) => {
    const count = tally.counts.houseRules?.[index] ?? 0;
    return { name: rule, count, perTrial: estimator.share(count) };
  });
  return {
    ...heading,
    outcomes: endings.outcomes(),
    ...figures,
    ...(houseRules.length > 0 && { houseRules }),
    timing,
  } as unknown as ResultFor<S>;
}
