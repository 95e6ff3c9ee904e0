// Changes made to a loaded scenario, where a `--set` path would not reach everyone or would mean something else.
import { BUILT_IN_POLICIES } from "../policy/built-in.js";
import type { Policy, PolicyScript } from "../policy/script.js";
import type { SideName } from "../rules/member.js";
import type { ChallengeScenario } from "../scenario/scenario.js";

/** Everyone on a side follows this built-in policy, whatever their own is and whatever the file calls by that name. */
export function underBuiltIn(challenge: ChallengeScenario, side: SideName, builtIn: string): ChallengeScenario {
  const script = BUILT_IN_POLICIES.get(builtIn) as PolicyScript;
  const others = challenge[side === "party" ? "opponents" : "party"];
  const kept = challenge.policies.filter(({ name }) => others.some(({ policy }) => policy === name));
  const namesake = kept.find(({ name }) => name === builtIn);
  const isShared = namesake && "script" in namesake && JSON.stringify(namesake.script) === JSON.stringify(script);
  const policy: Policy = { name: namesake && !isShared ? `${builtIn} (built in)` : builtIn, script };
  const added = isShared ? [] : [policy];
  return {
    ...challenge,
    [side]: challenge[side].map((member) => ({ ...member, policy: policy.name })),
    policies: side === "party" ? [...added, ...kept] : [...kept, ...added],
  };
}
