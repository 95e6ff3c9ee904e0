// Which of a member's skills the rules can read in a scene, whether or not they are on its sheet.

import type { Policy } from "../../policy/script.js";
import { asksAbout, reacts } from "../../policy/traits.js";
import { helpersIn } from "../../rules/attempts.js";
import { DAMAGE_TYPES, type Member, type SideName } from "../../rules/member.js";
import { mightDeclare, skillsOfHouseRules } from "../../scenario/reads/house.js";
import type { ChallengeScenario, CheckScenario, Scene, StealthScenario } from "../../scenario/scenario.js";

type SkillsOf = (member: Member) => string[];

/** `woundsCarry` is set in an adventure, where what the aftermath treats bears on later steps. */
export function skillsInPlay(scene: Scene, side: SideName, woundsCarry: boolean): SkillsOf {
  const usual = byTheRulebook(scene, side, woundsCarry);
  const reads = skillsOfHouseRules(scene);
  return (member) => [
    ...usual(member),
    ...reads.filter(({ members }) => members.includes(member)).map(({ skill }) => skill),
  ];
}

function byTheRulebook(scene: Scene, side: SideName, woundsCarry: boolean): SkillsOf {
  if (scene.kind === "challenge") return inChallenge(scene, side, woundsCarry);
  return scene.kind === "check" ? inCheck(scene, side) : inStealth(scene, side);
}

function inCheck(check: CheckScenario, side: SideName): SkillsOf {
  const { difficulty, skill, party } = check;
  if (side === "opponents") return () => (typeof difficulty === "number" ? [] : [difficulty.against]);
  const hands = [party[0], ...helpersIn(check)];
  return (member) => (hands.includes(member) ? [skill] : []);
}

function inStealth({ stages, rules }: StealthScenario, side: SideName): SkillsOf {
  const { sneak, notice } = rules.stealth.skills;
  if (side === "party") return () => [sneak];
  const observers = new Set(stages.flatMap(({ approaches }) => approaches.flatMap((approach) => approach.observers)));
  return ({ name }) => (observers.has(name) ? [notice] : []);
}

/** The skills with which a side avoids the enemy's attacks, and those with which it resists them. */
export function defencesIn(challenge: ChallengeScenario, side: SideName): { avoid: string[]; resist: string[] } {
  const threats = challenge[side === "party" ? "opponents" : "party"].flatMap(({ attacks }) => attacks);
  const { resist } = challenge.rules.challenge.skills;
  return { avoid: threats.map(({ against }) => against), resist: threats.map(({ type }) => resist[type]) };
}

function inChallenge(challenge: ChallengeScenario, side: SideName, woundsCarry: boolean): SkillsOf {
  const { policies, rules } = challenge;
  const { order, treat } = rules.challenge.skills;
  const allies = challenge[side];
  const threats = challenge[side === "party" ? "opponents" : "party"].flatMap(({ attacks }) => attacks);
  const defences = new Set(Object.values(defencesIn(challenge, side)).flat());
  const alliedSkills = new Set(allies.flatMap(({ attacks }) => attacks.map(({ skill }) => skill)));

  const named = (test: (policy: Policy) => boolean): string[] => policies.filter(test).map(({ name }) => name);
  const [helping, custom] = [named((policy) => mightDeclare(policy, "assist")), named((policy) => "module" in policy)];
  const treating = named((policy) => asksAbout(policy, "totals"));
  const sideTreats = allies.some(({ policy }) => treating.includes(policy));
  const suffered = [...threats, ...allies.flatMap(({ wounds }) => wounds)];
  const types = DAMAGE_TYPES.filter((type) => woundsCarry || suffered.some((harm) => harm.type === type));
  // The order of declaring matters to whoever reacts, and settles which helpers are the first few.
  const orderMatters = helping.length > 0 || policies.some(reacts);

  return ({ attacks, policy, skills }) => {
    const helps = helping.includes(policy);
    const treats = woundsCarry || treating.includes(policy) || (helps && sideTreats);
    return [
      ...attacks.flatMap(({ skill, damage }) => [skill, damage]),
      ...defences,
      ...(orderMatters ? [order] : []),
      ...(treats ? types.map((type) => treat[type]) : []),
      ...(helps ? alliedSkills : []),
      // Custom code can read any score.
      ...(custom.length > 0 ? Object.keys(skills) : []),
    ];
  };
}
