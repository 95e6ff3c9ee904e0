// What the members of a side have to do in a scenario, which decides what their cards show.
import type { Member, SideName } from "../../../rules/member.js";
import { skillsOfHouseRules } from "../../../scenario/reads/house.js";
import { type Scenario, type Scene, scenesOf } from "../../../scenario/scenario.js";

/** The skills that a scene rolls or opposes for this side, outside a challenge. They are shown even at 0. */
export function keySkillsOf(scene: Scenario, side: SideName): string[] {
  if (scene.kind === "stealth") return [scene.rules.stealth.skills[side === "party" ? "sneak" : "notice"]];
  if (scene.kind !== "check") return [];
  if (side === "party") return [scene.skill];
  return typeof scene.difficulty === "number" ? [] : [scene.difficulty.against];
}

/** Those that house rules read for this side. */
export function houseSkillsOf(scenario: Scenario, side: SideName): string[] {
  return scenesOf(scenario)
    .flatMap(skillsOfHouseRules)
    .flatMap((read) => (read.side === side ? read.skill : []));
}

function takesPart({ name }: Member, side: SideName, scene: Scene): boolean {
  if (!scene[side].some((member) => member.name === name)) return false;
  if (scene.kind === "challenge") return true;
  if (scene.kind === "check") {
    return side === "party"
      ? scene.party[0].name === name || scene.helpers.includes(name)
      : typeof scene.difficulty !== "number";
  }
  const approaches = scene.stages.flatMap((stage) => stage.approaches);
  return side === "party" || approaches.some(({ observers }) => observers.includes(name));
}

const REMEDIES = {
  check: { party: "tick them as a helper, or let them act", opponents: "the Difficulty is not opposed" },
  stealth: { party: "", opponents: "tick them as an observer in a stage" },
  adventure: {
    party: "tick them in a step",
    opponents: "they appear only in a step that has no opponents of its own, and in stealth only as an observer",
  },
};

/** Why nobody in a group makes any difference, if that is so. */
export function whyIdle(group: Member[], side: SideName, scenario: Scenario): string | undefined {
  const isIdle = !scenesOf(scenario).some((scene) => group.some((member) => takesPart(member, side, scene)));
  return isIdle && scenario.kind !== "challenge" ? `Takes no part: ${REMEDIES[scenario.kind][side]}.` : undefined;
}
