// Which skills a scene reads, and from whose sheets. The checks for unread skills, unread settings and faulty
// spreadsheet columns all ask here, so a rule that reads a skill needs adding only to this file.
import { type Member, SIDES, type SideName } from "../../rules/member.js";
import type { Ruleset } from "../../rules/ruleset.js";
import type { ChallengeScenario, CheckScenario, Scene, StealthScenario } from "../scenario.js";
import { mightDeclare, skillsOfHouseRules } from "./house.js";

export interface SkillRead {
  skill: string;
  side: SideName;
  /** Whose scores are read, whether or not the skill is on their sheets. */
  members: Member[];
  /** Set where the scene turns on this skill, so that a side without it has probably called it something else. */
  need?: {
    /** Follows "which": "resists physical damage". */
    role: string;
    /** The key that names the skill. */
    key: string;
  };
}

export function skillReadsIn(scene: Scene): SkillRead[] {
  return [...byTheRulebook(scene), ...skillsOfHouseRules(scene)];
}

function byTheRulebook(scene: Scene): SkillRead[] {
  if (scene.kind === "challenge") return SIDES.flatMap((side) => inChallenge(scene, side));
  return scene.kind === "check" ? inCheck(scene) : inStealth(scene);
}

/** Those that the ruleset names for any kind of scene. A sheet may hold them all, whichever scene it is in. */
export function skillsNamedBy({ challenge, stealth }: Ruleset): string[] {
  const { order, avoid, resist, treat } = challenge.skills;
  return [order, ...[avoid, resist, treat, stealth.skills].flatMap(Object.values)];
}

function inCheck({ skill, difficulty, party, opponents, helpers }: CheckScenario): SkillRead[] {
  const members = party.filter(({ name }, place) => place === 0 || helpers.includes(name));
  const rolled: SkillRead = { skill, side: "party", members, need: { role: "the check rolls", key: "skill" } };
  if (typeof difficulty === "number") return [rolled];
  const need = { role: "opposes the check", key: "difficulty.against" };
  return [rolled, { skill: difficulty.against, side: "opponents", members: opponents, need }];
}

function inStealth({ stages, party, opponents, rules }: StealthScenario): SkillRead[] {
  const { sneak, notice } = rules.stealth.skills;
  const observers = new Set(stages.flatMap(({ approaches }) => approaches.flatMap((way) => way.observers)));
  if (observers.size === 0) return [];
  return [
    { skill: sneak, side: "party", members: party, need: { role: "sneaking uses", key: "rules.stealth.skills.sneak" } },
    {
      skill: notice,
      side: "opponents",
      members: opponents.filter(({ name }) => observers.has(name)),
      need: { role: "notices a sneaker", key: "rules.stealth.skills.notice" },
    },
  ];
}

function inChallenge(challenge: ChallengeScenario, side: SideName): SkillRead[] {
  const { skills, minorsCannotResist } = challenge.rules.challenge;
  const members = challenge[side];
  const threats = challenge[side === "party" ? "opponents" : "party"].flatMap(({ attacks }) => attacks);
  const reads: SkillRead[] = [skills.order, ...Object.values(skills.treat)].map((skill) => ({ skill, side, members }));

  for (const [skill, { type }] of new Map(threats.map((attack) => [attack.against, attack]))) {
    const key = skill === skills.avoid[type] ? `rules.challenge.skills.avoid.${type}` : "against";
    reads.push({ skill, side, members, need: { role: `avoids ${type} attacks`, key } });
  }
  const greater = members.filter(({ importance }) => importance !== "minor");
  const resisters = [side, "everyone"].includes(minorsCannotResist) ? greater : members;
  for (const type of new Set(threats.map((attack) => attack.type))) {
    const need = { role: `resists ${type} damage`, key: `rules.challenge.skills.resist.${type}` };
    // A minor's sheet leaves these out, under whichever reading it is then played.
    reads.push({ skill: skills.resist[type], side, members: resisters, ...(greater.length > 0 && { need }) });
  }

  for (const member of members) {
    for (const { skill, damage } of member.attacks) {
      for (const used of new Set([skill, damage])) reads.push({ skill: used, side, members: [member] });
    }
  }
  const assisting = challenge.policies.filter((policy) => mightDeclare(policy, "assist")).map(({ name }) => name);
  const helpers = members.filter(({ policy }) => assisting.includes(policy));
  for (const skill of new Set(helpers.length > 0 ? members.flatMap(attackSkillsOf) : [])) {
    reads.push({ skill, side, members: helpers });
  }
  return reads;
}

const attackSkillsOf = ({ attacks }: Member): string[] => attacks.map(({ skill }) => skill);
