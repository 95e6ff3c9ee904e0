// A `balance` as it is asked for, checked and with its defaults filled in.

import type { Values } from "../../options/option.js";
import { IMPORTANCES, type Importance, TIERS, type Tier } from "../../rules/member.js";
import { DEFAULT_RULESET, type Ruleset } from "../../rules/ruleset.js";
import { InputError } from "../../scenario/problems.js";
import type { ChallengeScenario, Scenario } from "../../scenario/scenario.js";
import { holdToCellLimit } from "../grid/survey.js";
import type { AnalysisOptions } from "../options.js";
import { challengeIn, headsIn, policyIn, templateOf } from "../templates/plan.js";
import { STANDINGS, type Standing, type Template } from "../templates/sides.js";
import { type Targets, targetsOf } from "../templates/targets.js";
import type { BALANCE_OPTIONS } from "./options.js";

const PARTY_HEADS = [1, 2, 4];
const OPPONENT_HEADS = [1, 2, 3, 4];
/** With one party there is room to go further. */
const HEADS_AGAINST_A_FILE = [1, 2, 3, 4, 5, 6, 7, 8];
const MOST_HEADS = 64;

export interface BalanceOptions extends AnalysisOptions, Values<typeof BALANCE_OPTIONS> {
  /** Its party meets template opponents, under its rules. Without one, the party is made of templates too. */
  scenario?: Scenario;
  /** In place of the scenario's rules, or of the defaults. */
  ruleset?: Ruleset;
}

export interface Plan {
  given: ChallengeScenario | null;
  rules: Ruleset;
  template: Template;
  targets: Targets;
  tiers: Tier[];
  importances: Importance[];
  /** Those of `tiers` and `importances`. */
  standings: Standing[];
  /** Empty with a scenario's party. */
  partyHeads: number[];
  heads: number[];
  policy: string | undefined;
}

export function planOf(options: BalanceOptions): Plan {
  const given = options.scenario ? challengeIn(options.scenario) : null;
  if (given && options.partyHeads !== undefined) {
    throw new InputError({ message: "The file's party has its own head count", remedy: "Leave out --party-heads" });
  }
  const heads = headsIn("--heads", options.heads ?? (given ? HEADS_AGAINST_A_FILE : OPPONENT_HEADS), MOST_HEADS);
  const partyHeads = given ? [] : headsIn("--party-heads", options.partyHeads ?? PARTY_HEADS, MOST_HEADS);
  const tiers = TIERS.filter((tier) => options.tiers?.includes(tier) ?? true);
  const importances = IMPORTANCES.filter((importance) => options.importances?.includes(importance) ?? true);
  const standings = STANDINGS.filter(
    ({ tier, importance }) => tiers.includes(tier) && importances.includes(importance),
  );
  holdToCellLimit(
    (partyHeads.length * standings.length || 1) * heads.length * standings.length,
    "Use fewer head counts",
  );
  const rules = options.ruleset ?? given?.rules ?? DEFAULT_RULESET;
  return {
    given,
    rules,
    template: templateOf(options),
    targets: targetsOf(options),
    tiers,
    importances,
    standings,
    partyHeads,
    heads,
    policy: policyIn(options.policy),
  };
}
