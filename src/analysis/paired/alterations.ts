// What really differs between two loaded scenarios, which is not always what was asked for.

import { DEFAULT_POLICY } from "../../policy/built-in.js";
import { type Member, SIDES, type SideName } from "../../rules/member.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { neededIn } from "../../rules/setups.js";
import { rulesInForce } from "../../rules/sources.js";
import type { Scenario } from "../../scenario/scenario.js";
import { type Change as Alteration, changesBetween } from "../changes.js";
import { isSame, type Outline, outlineOf } from "../outline.js";
import { policiesOn } from "../policy-labels.js";
import { withScenes } from "../scenes.js";

export type { Alteration };

/** Each changed rule as a whole: the tier table, not one entry of it. */
export function ruleAlterations(from: Ruleset, to: Ruleset): Alteration[] {
  const [was, is] = [from, to].map(rulesInForce);
  return was
    .map(({ path, value }, index) => ({ path: `rules.${path}`, before: value, after: is[index].value }))
    .filter(({ before, after }) => !isSame(before, after));
}

export function alterations(from: Scenario, to: Scenario): Alteration[] {
  const policies = SIDES.map((side) => ({
    path: `policy.${side}`,
    before: policiesOf(from, side),
    after: policiesOf(to, side),
  }));
  return [...policies.filter(({ before, after }) => before !== after), ...changesBetween(playOf(from), playOf(to))];
}

/** With the counts as they come out, and without design intent or who follows which policy, which is told by side. */
function playOf({ expect: _expect, tolerance: _tolerance, ...scenario }: Scenario): Outline {
  const plain = (members: Member[]): Member[] => members.map((member) => ({ ...member, policy: DEFAULT_POLICY }));
  const played = withScenes(scenario, (scene) =>
    scene.kind === "challenge"
      ? { ...scene, ...neededIn(scene), party: plain(scene.party), opponents: plain(scene.opponents) }
      : scene,
  );
  return outlineOf(played);
}

/** "greedy", or "greedy (Brenna, Corin), medic (Odo)". */
function policiesOf(scenario: Scenario, side: SideName): string {
  const policies = policiesOn(scenario, side);
  return policies
    .map(({ label, groups }) => (policies.length === 1 ? label : `${label} (${groups.join(", ")})`))
    .join(", ");
}
