// A loaded scenario scene by scene, and the changes to it that no `--set` path could make.

import { BUILT_IN_POLICIES } from "../policy/built-in.js";
import type { Policy, PolicyScript } from "../policy/script.js";
import type { SideName } from "../rules/member.js";
import { isCountTable, type RuleInForce, rulesInForce } from "../rules/sources.js";
import { type ChallengeScenario, type Scenario, type Scene, scenesOf } from "../scenario/scenario.js";
import { isSame } from "./outline.js";

export { scenesOf };

export function challengesOf(scenario: Scenario): ChallengeScenario[] {
  return scenesOf(scenario).filter((scene) => scene.kind === "challenge");
}

const BEARS_ON: Record<Scene["kind"], RegExp> = {
  challenge: /^(counts\.|challenge\.|checks\.(?!take10))/,
  stealth: /^stealth\./,
  check: /^checks\./,
};

export function rulesBearingOn(scenario: Scenario): RuleInForce[] {
  const scenes = scenesOf(scenario);
  return rulesInForce(scenario.rules)
    .filter((rule) => rule.changed || !isCountTable(rule))
    .filter(({ path }) => scenes.some(({ kind }) => BEARS_ON[kind].test(path)));
}

export function withScenes(scenario: Scenario, change: (scene: Scene, index: number) => Scene): Scenario {
  if (scenario.kind !== "adventure") return change(scenario, 0);
  return { ...scenario, steps: scenario.steps.map((step, index) => ({ ...step, scene: change(step.scene, index) })) };
}

/** False of a policy that the file, or custom code, has put in a built-in one's place. */
export function isBuiltIn(policy: Policy): boolean {
  return "script" in policy && isSame(policy.script, BUILT_IN_POLICIES.get(policy.name));
}

/** Everyone on a side follows this built-in policy, whatever their own is and whatever the file calls by that name. */
export function underBuiltIn(challenge: ChallengeScenario, side: SideName, builtIn: string): ChallengeScenario {
  const script = BUILT_IN_POLICIES.get(builtIn) as PolicyScript;
  const others = challenge[side === "party" ? "opponents" : "party"];
  const kept = challenge.policies.filter(({ name }) => others.some(({ policy }) => policy === name));
  const namesake = kept.find(({ name }) => name === builtIn);
  const isShared = namesake && isBuiltIn(namesake);
  const policy: Policy = { name: namesake && !isShared ? `${builtIn} (built in)` : builtIn, script };
  const added = isShared ? [] : [policy];
  return {
    ...challenge,
    [side]: challenge[side].map((member) => ({ ...member, policy: policy.name })),
    policies: side === "party" ? [...added, ...kept] : [...kept, ...added],
  };
}
