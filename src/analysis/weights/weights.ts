import { type Member, SIDES, type SideName, score } from "../../rules/member.js";
import type { Cast } from "../../rules/setups.js";
import type { Scenario, Scene } from "../../scenario/scenario.js";
import type { ScenarioSource } from "../../scenario/source.js";
import { type Effect, ranked } from "../paired/effects.js";
import { holdToMostVariants, measurePaired, type PairedOptions, type PairedResult } from "../paired/paired.js";
import { scenesOf, withScenes } from "../scenes.js";
import { skillsInPlay } from "./skills.js";

export interface MemberSkill {
  side: SideName;
  /** A member's name, or a group's. Everyone in a group gains the point together. */
  member: string;
  count: number;
  /** For an opponent who belongs to one step of an adventure. */
  step?: string;
  skill: string;
  /** Before the extra point. A skill that is not on the sheet scores 0. */
  score: number;
}

export interface Weight extends MemberSkill, Effect {}

export interface WeightsResult extends PairedResult<"weights"> {
  /** Largest effect first, either way. */
  weights: Weight[];
  /** Skills on a sheet that no rule or policy reads here. */
  unused: MemberSkill[];
}

interface Group {
  side: SideName;
  members: Member[];
  /** Where it belongs to one step. */
  home?: { step: string; scene: Scene };
  used: Set<string>;
}

/** What one more point in each skill of each member, on both sides, does to the result. */
export async function weights({ scenario }: ScenarioSource, options: PairedOptions = {}): Promise<WeightsResult> {
  const groups = groupsOf(scenario);
  const raises = groups.flatMap((group) => [...group.used].map((skill) => ({ group, ...entryFor(group, skill) })));
  holdToMostVariants(raises.length, "Each skill of each member is one. Use `count` for members who are alike");
  const variants = raises.map(({ group, member, skill }) => ({
    label: `${member}'s ${skill} +1`,
    scenario: withPointIn(scenario, group, skill),
  }));
  const { result, effects } = await measurePaired("weights", { label: scenario.name, scenario }, variants, options);
  const rows = raises.map(({ group, skill }, index) => ({ ...entryFor(group, skill), ...effects[index] }));
  const unused = groups.flatMap((group) =>
    Object.keys(group.members[0].skills).flatMap((skill) => (group.used.has(skill) ? [] : entryFor(group, skill))),
  );
  return { ...result, weights: ranked(scenario.kind, rows), unused };
}

function entryFor({ side, members, home }: Group, skill: string): MemberSkill {
  const [first] = members;
  const step = home && { step: home.step };
  return { side, member: first.group, count: members.length, ...step, skill, score: score(first, skill) };
}

function groupsOf(scenario: Scenario): Group[] {
  const enrol = (groups: Map<string, Group>, member: Member, side: SideName, home?: Group["home"]): Group => {
    const group = groups.get(member.group) ?? { side, members: [], home, used: new Set<string>() };
    groups.set(member.group, group);
    group.members.push(member);
    return group;
  };
  const lasting = new Map<string, Group>();
  for (const side of SIDES) for (const member of scenario[side]) enrol(lasting, member, side);

  const isAdventure = scenario.kind === "adventure";
  const passing = scenesOf(scenario).flatMap((scene, index) => {
    // Two steps may each have a "Guard" of their own.
    const own = new Map<string, Group>();
    const home = isAdventure ? { step: scenario.steps[index].name, scene } : undefined;
    for (const side of SIDES) {
      const skillsOf = skillsInPlay(scene, side, isAdventure);
      for (const member of scene[side]) {
        const { used } = lasting.get(member.group) ?? enrol(own, member, side, home);
        for (const skill of skillsOf(member)) used.add(skill);
      }
    }
    return [...own.values()];
  });
  return [...lasting.values(), ...passing];
}

function withPointIn(scenario: Scenario, { side, members, home }: Group, skill: string): Scenario {
  const [first] = members;
  const skills = { ...first.skills, [skill]: score(first, skill) + 1 };
  const raised = <Some extends Cast>(cast: Some): Some => ({
    ...cast,
    [side]: cast[side].map((member) => (member.group === first.group ? { ...member, skills } : member)),
  });
  const changed = withScenes(scenario, (scene) => (home && home.scene !== scene ? scene : raised(scene)));
  return changed.kind === "adventure" ? raised(changed) : changed;
}
