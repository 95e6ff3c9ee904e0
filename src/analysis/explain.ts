// What a scenario comes to before any trial is played. Every chance is read off the rules' own classes.

import type { Outcome } from "../rules/setups.js";
import { type RuleInForce, rulesInForce } from "../rules/sources.js";
import type { Scenario, Scene } from "../scenario/scenario.js";
import type { Sheet } from "../scenario/sheets/summary.js";
import { type ChallengeExplanation, explainChallenge } from "./explain/challenge.js";
import { type CheckExplanation, explainCheck } from "./explain/check.js";
import { explainStealth, type StealthExplanation } from "./explain/stealth.js";
import { groupsOf } from "./groups.js";
import { type HouseRuleInForce, houseRulesInForce } from "./house-rules.js";
import { type IdleRule, unreachableRulesIn } from "./idle-rules.js";

export type { ConcealOdds } from "./explain/stealth.js";
export type { ChallengeExplanation, CheckExplanation, StealthExplanation };

export type SceneExplanation = ChallengeExplanation | StealthExplanation | CheckExplanation;

export interface AdventureExplanation {
  kind: "adventure";
  steps: {
    name: string;
    party: string[];
    next: Partial<Record<Outcome, { step: string } | { end: Outcome }>>;
    scene: SceneExplanation;
  }[];
}

export type Explanation = (SceneExplanation | AdventureExplanation) & {
  format: 1;
  name: string;
  description?: string;
  rules: RuleInForce[];
  /** Absent if there are none. */
  houseRules?: HouseRuleInForce[];
  /** House rules, and rules of its policies, that can never apply. */
  idleRules: IdleRule[];
  /** How each spreadsheet was read, if there are any. */
  sheets?: Sheet[];
};

export function explain(scenario: Scenario, sheets: Sheet[] = []): Explanation {
  const houseRules = houseRulesInForce(scenario);
  return {
    ...explainScenario(scenario),
    ...(houseRules.length > 0 && { houseRules }),
    ...(sheets.length > 0 && { sheets }),
  };
}

function explainScenario(scenario: Scenario): Explanation {
  const { name, description } = scenario;
  const rules = rulesInForce(scenario.rules);
  const idleRules = unreachableRulesIn(scenario);
  if (scenario.kind !== "adventure")
    return { format: 1, name, description, ...explainScene(scenario), rules, idleRules };

  const leadsTo = (to: number | Outcome): object =>
    typeof to === "number" ? { step: scenario.steps[to].name } : { end: to };
  const steps = scenario.steps.map((step) => ({
    name: step.name,
    party: groupsOf(step.scene.party).map(({ group }) => group),
    next: Object.fromEntries(Object.entries(step.next).map(([outcome, to]) => [outcome, leadsTo(to)])),
    scene: explainScene(step.scene),
  }));
  return { format: 1, name, description, kind: "adventure", steps, rules, idleRules };
}

function explainScene(scene: Scene): SceneExplanation {
  if (scene.kind === "challenge") return explainChallenge(scene);
  return scene.kind === "stealth" ? explainStealth(scene) : explainCheck(scene);
}
