import { anyHouseRuleReads } from "../../rules/house/reading.js";
import type { Member, SideName, Wound } from "../../rules/member.js";
import type { AdventureScenario, Scenario, Scene } from "../../scenario/scenario.js";

/** A step can bring house rules of its own. Those of one name are counted together. */
export function houseRuleNamesIn(scenario: Scenario): string[] {
  const scenes = scenario.kind === "adventure" ? scenario.steps.map(({ scene }) => scene) : [scenario];
  return [...new Set(scenes.flatMap(({ rules }) => Object.keys(rules.house ?? {})))];
}

/** `counts` is by step, then by that step's own rules. */
export function poolHouseRules(scenario: AdventureScenario, counts: readonly (readonly number[])[]): number[] {
  const names = houseRuleNamesIn(scenario);
  const pooled = names.map(() => 0);
  for (const [step, { scene }] of scenario.steps.entries()) {
    for (const [rule, name] of Object.keys(scene.rules.house ?? {}).entries())
      pooled[names.indexOf(name)] += counts[step][rule] ?? 0;
  }
  return pooled;
}

/** Outside a challenge, wounds matter only to a house rule. */
export function feelsWounds({ rules }: Scene): boolean {
  return anyHouseRuleReads(rules, /^(me|other)\.wounds$/);
}

/** `woundsOf` gives undefined for somebody who carries nothing from step to step. */
export function withWounds<S extends Scene>(
  scene: S,
  woundsOf: (side: SideName, name: string) => Wound[] | undefined,
): S {
  const sideWith = (side: SideName): Member[] =>
    scene[side].map((member) => ({ ...member, wounds: woundsOf(side, member.name) ?? member.wounds }));
  return { ...scene, party: sideWith("party"), opponents: sideWith("opponents") };
}
