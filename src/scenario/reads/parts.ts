// A scenario less the parts that nothing in it reads. Whatever is not known to be unread is kept, so a new key or rule
// counts as read until this file says otherwise.
import { namesReadBy } from "../../rules/house/reading.js";
import { type Member, SIDES, score } from "../../rules/member.js";
import type { Ruleset } from "../../rules/ruleset.js";
import type { ChallengeScenario, CheckScenario, Scenario, Scene, StealthScenario } from "../scenario.js";
import { houseRulesIn } from "./house.js";
import { skillReadsIn } from "./skills.js";

/** Plain data that is the same for two scenarios only if every result and report of them is. */
export function partsRead(scenario: Scenario): object {
  if (scenario.kind !== "adventure") return partsOfScene(scenario);
  // Each step has its own copy of the rules and the members.
  const steps = scenario.steps.map((step) => ({ ...step, scene: partsOfScene(step.scene) }));
  return { ...omit(scenario, "rules", ...SIDES), steps };
}

function partsOfScene(scene: Scene): object {
  const sheets = sheetsRead(scene);
  // House rules can read a member's tier, importance and wounds in any kind of scene.
  const inOtherKinds = houseRulesIn(scene).flatMap(([, rule]) => namesReadBy(rule).map((name) => name.split(".")[1]));
  const [party, opponents] = SIDES.map((side) =>
    scene[side].flatMap((member) => {
      const skills = sheets.get(member);
      return skills ? { ...(scene.kind === "challenge" ? member : pick(member, "name", ...inOtherKinds)), skills } : [];
    }),
  );
  const parts = { ...omit(scene, "importance"), rules: rulesRead(scene), party, opponents };
  if (scene.kind !== "stealth") return parts;
  const stages = scene.stages.map((stage) => (stage.approaches.length > 1 ? stage : omit(stage, "choose")));
  return { ...parts, stages };
}

/** The scores that are read, of each member who takes part. */
export function sheetsRead(scene: Scene): Map<Member, Record<string, number>> {
  const names = new Map<Member, Set<string>>();
  for (const { skill, members } of skillReadsIn(scene)) {
    for (const member of members) names.set(member, (names.get(member) ?? new Set<string>()).add(skill));
  }
  // Custom code can read any score.
  const isOpen = scene.kind === "challenge" && scene.policies.some((policy) => "module" in policy);
  return new Map(
    [...names].map(([member, read]) => {
      const skills = [...read, ...(isOpen ? Object.keys(member.skills) : [])];
      return [member, Object.fromEntries(skills.map((skill) => [skill, score(member, skill)]))];
    }),
  );
}

/** Named sizes and Difficulties are left out: where one is used, loading has put its number there. */
export function rulesRead(scene: Scene): object {
  const house = Object.fromEntries(houseRulesIn(scene));
  const sections = { ...omit(scene.rules, "checks", "counts", "challenge", "stealth"), house };
  if (scene.kind === "challenge") return { ...sections, ...challengeRules(scene) };
  return { ...sections, ...(scene.kind === "check" ? checkRules(scene) : stealthRules(scene)) };
}

function challengeRules({ rules, party, opponents, successes, failures }: ChallengeScenario): object {
  const hasAbility = [...party, ...opponents].some(({ attacks }) => attacks.some(({ ability }) => ability));
  return {
    checks: { ...omit(rules.checks, "ladder", "circumstances", "take10"), helpers: helperRules(rules) },
    counts: successes === null || failures === null ? rules.counts : undefined,
    challenge: hasAbility ? rules.challenge : omit(rules.challenge, "ability"),
  };
}

function checkRules({ rules, take, helpers, difficulty }: CheckScenario): object {
  const { die, opposedBase, take10, take20 } = rules.checks;
  return {
    checks: {
      ...omit(rules.checks, "ladder", "circumstances"),
      die: take === null || helpers.length > 0 ? die : undefined,
      opposedBase: typeof difficulty === "number" ? undefined : opposedBase,
      take10: take === 10 ? take10 : undefined,
      take20: take === 20 ? take20 : undefined,
      helpers: helpers.length > 0 ? helperRules(rules) : undefined,
    },
  };
}

function helperRules({ checks: { helpers, ladder } }: Ruleset): object {
  const { difficulty } = helpers;
  return { ...helpers, difficulty: typeof difficulty === "number" ? difficulty : ladder[difficulty] };
}

function stealthRules({ rules, stages }: StealthScenario): object {
  const isRisky = stages.some(({ approaches }) => approaches.some(({ conceal }) => conceal.some(({ risky }) => risky)));
  return { stealth: omit(rules.stealth, "ladder", ...(isRisky ? [] : ["riskyMargin"])) };
}

function pick(holder: object, ...keys: string[]): object {
  return Object.fromEntries(Object.entries(holder).filter(([key]) => keys.includes(key)));
}

function omit(holder: object, ...keys: string[]): object {
  return Object.fromEntries(Object.entries(holder).filter(([key]) => !keys.includes(key)));
}
