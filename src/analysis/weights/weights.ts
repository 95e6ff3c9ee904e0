import { type Member, SIDES, type SideName, score } from "../../rules/member.js";
import type { Cast } from "../../rules/setups.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { ScenarioSource } from "../../scenario/source.js";
import { groupedBy } from "../groups.js";
import { type Effect, mostMoved, ranked } from "../paired/effects.js";
import { holdToMostVariants, measurePaired, type PairedOptions, type PairedResult } from "../paired/paired.js";
import { scenesOf, withScenes } from "../scenes.js";
import { defencesIn, skillsInPlay } from "./skills.js";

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

/** Defences that are worth nothing one at a time, because the enemy turns to another attack or another target. */
export interface JointWeight extends Effect {
  side: SideName;
  /** Members and groups. Each gains a point in each of the skills that it is attacked through. */
  members: string[];
  skills: string[];
}

export interface WeightsResult extends PairedResult<"weights"> {
  /** Largest effect first, either way. */
  weights: Weight[];
  /** What defences that are worth nothing alone do when they are raised together. Largest effect first. */
  together: JointWeight[];
  /** Skills on a sheet that no rule or policy reads here. */
  unused: MemberSkill[];
}

interface Group {
  side: SideName;
  members: Member[];
  /** Where it belongs to one step. */
  home?: { step: string; index: number };
  used: Set<string>;
  defences: Record<(typeof DEFENCES)[number], Set<string>>;
}

const DEFENCES = ["avoid", "resist"] as const;

interface Raise {
  group: Group;
  skill: string;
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
  const worthless = raises.filter((_, index) => !mostMoved(scenario.kind, effects[index]));
  const sameWay = { ...options, method: result.method, trials: result.trials || undefined, precision: undefined };
  const together = result.partial ? [] : await weighTogether(scenario, jointRaises(groups, worthless), sameWay);
  return { ...result, weights: ranked(scenario.kind, rows), together, unused };
}

/** A group's, or a whole side's, ways to avoid or to resist, where there are several and none is worth anything alone. */
function jointRaises(groups: readonly Group[], worthless: readonly Raise[]): Raise[][] {
  const sides = groupedBy(groups, ({ side }) => side).filter(({ length }) => length > 1);
  const isWorthless = ({ group, skill }: Raise): boolean =>
    worthless.some((one) => one.group === group && one.skill === skill);
  return [...groups.map((group) => [group]), ...sides]
    .flatMap((some) =>
      DEFENCES.map((how) => some.flatMap((group) => [...group.defences[how]].map((skill) => ({ group, skill })))),
    )
    .filter((raises) => raises.length > 1 && raises.every(isWorthless));
}

async function weighTogether(scenario: Scenario, joint: Raise[][], options: PairedOptions): Promise<JointWeight[]> {
  if (joint.length === 0) return [];
  const named = joint.map((raises) => ({
    side: raises[0].group.side,
    members: [...new Set(raises.map(({ group }) => group.members[0].group))],
    skills: [...new Set(raises.map(({ skill }) => skill))],
  }));
  const variants = joint.map((raises, index) => ({
    label: `${named[index].skills.join(" and ")} +1`,
    scenario: raises.reduce((raised, { group, skill }) => withPointIn(raised, group, skill), scenario),
  }));
  const { effects } = await measurePaired("weights", { label: scenario.name, scenario }, variants, {
    ...options,
    onProgress: undefined,
  });
  const rows = named.map((names, index) => ({ ...names, ...effects[index] }));
  return ranked(scenario.kind, rows).filter((row) => mostMoved(scenario.kind, row));
}

function entryFor({ side, members, home }: Group, skill: string): MemberSkill {
  const [first] = members;
  const step = home && { step: home.step };
  return { side, member: first.group, count: members.length, ...step, skill, score: score(first, skill) };
}

function groupsOf(scenario: Scenario): Group[] {
  const enrol = (groups: Map<string, Group>, member: Member, side: SideName, home?: Group["home"]): Group => {
    const group = groups.get(member.group) ?? {
      side,
      members: [],
      home,
      used: new Set<string>(),
      defences: { avoid: new Set<string>(), resist: new Set<string>() },
    };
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
    const home = isAdventure ? { step: scenario.steps[index].name, index } : undefined;
    for (const side of SIDES) {
      const skillsOf = skillsInPlay(scene, side, isAdventure);
      const faced = scene.kind === "challenge" ? defencesIn(scene, side) : undefined;
      for (const member of scene[side]) {
        const { used, defences } = lasting.get(member.group) ?? enrol(own, member, side, home);
        for (const skill of skillsOf(member)) used.add(skill);
        for (const how of DEFENCES) for (const skill of faced?.[how] ?? []) defences[how].add(skill);
      }
    }
    return [...own.values()];
  });
  return [...lasting.values(), ...passing];
}

function withPointIn(scenario: Scenario, { side, members, home }: Group, skill: string): Scenario {
  const withPoint = (member: Member): Member => ({
    ...member,
    skills: { ...member.skills, [skill]: score(member, skill) + 1 },
  });
  const raised = <Some extends Cast>(cast: Some): Some => ({
    ...cast,
    [side]: cast[side].map((member) => (member.group === members[0].group ? withPoint(member) : member)),
  });
  const changed = withScenes(scenario, (scene, index) => (home && home.index !== index ? scene : raised(scene)));
  return changed.kind === "adventure" ? raised(changed) : changed;
}
