// The other ways to read each assumed rule, and when one of them cannot change a result.
import { SIDES } from "../../rules/member.js";
import { DEFAULT_RULESET } from "../../rules/ruleset.js";
import { neededIn } from "../../rules/setups.js";
import { isCountTable, type RuleOption } from "../../rules/sources.js";
import type { Scenario, StealthScenario } from "../../scenario/scenario.js";
import { isSame } from "../outline.js";
import { challengesOf, scenesOf } from "../scenes.js";

/** Values by their path under `rules`. */
export type Alternative = Record<string, unknown>;

const { counts, challenge, stealth } = DEFAULT_RULESET;
const each = (path: string, ...values: unknown[]): Alternative[] => values.map((value) => ({ [path]: value }));
const ladder = (step: number, leap: number): Alternative => ({
  "stealth.ladder": { "very-easy": -leap, easy: -step, average: 0, hard: step, "very-hard": leap },
});

/**
 * For the rules that take any numbers. The default is among them, for scenarios that have left it. The rulebook's
 * example fixes minor 1, typical 2 and a major paragon's 6, and every alternative keeps to those.
 */
const NUMBERS: Record<string, Alternative[]> = {
  "counts.importance": [
    { "counts.importance": counts.importance },
    { "counts.importance": { minor: 1, typical: 2, major: 4 }, "counts.tier": { heroic: 1, paragon: 1.5, epic: 2 } },
  ],
  "counts.tier": each("counts.tier", counts.tier, { ...counts.tier, epic: 2.5 }, { ...counts.tier, epic: 4 }),
  "challenge.roundLimit": each("challenge.roundLimit", challenge.roundLimit, 20, 200),
  "stealth.base": [
    ...[stealth.base, 10, 12].map((base) => ({ "stealth.die": stealth.die, "stealth.base": base })),
    { "stealth.die": "d20", "stealth.base": 10 },
  ],
  "stealth.ladder": [{ "stealth.ladder": stealth.ladder }, ladder(1, 3), ladder(5, 10)],
  "stealth.riskyMargin": each("stealth.riskyMargin", stealth.riskyMargin, 1, 3),
};

export function alternativesTo({ path, readings }: RuleOption): Alternative[] {
  if (isCountTable({ path })) return [];
  return readings ? each(path, ...readings) : NUMBERS[path];
}

function stagesOf(scenario: Scenario): StealthScenario["stages"] {
  return scenesOf(scenario).flatMap((scene) => (scene.kind === "stealth" ? scene.stages : []));
}

/** Why the two are certain to have the same outcomes and rounds, if they are. */
export function whyNoMatter(path: string, before: Scenario, after: Scenario): string | undefined {
  const challenges = challengesOf(before);
  const when = (holds: boolean, reason: string): string | undefined => (holds ? reason : undefined);
  if (path.startsWith("counts.")) {
    const isByHand = challenges.every(({ successes, failures }) => successes !== null && failures !== null);
    const isUnmoved = isSame(challenges.map(neededIn), challengesOf(after).map(neededIn));
    return when(isByHand, "The counts are set by hand") ?? when(isUnmoved, "The counts come out the same");
  }
  switch (path) {
    case "challenge.overkill": {
      const members = challenges.flatMap(({ party, opponents }) => [...party, ...opponents]);
      return when(
        members.every(({ removeAfter }) => removeAfter === null),
        "Nobody can be removed",
      );
    }
    case "challenge.minorsCannotResist": {
      const [was, is] = [before, after].map(({ rules }) => rules.challenge.minorsCannotResist);
      const sides = SIDES.filter((side) => [side, "everyone"].includes(was) !== [side, "everyone"].includes(is));
      const minors = challenges.some((one) => sides.some((side) => one[side].some((m) => m.importance === "minor")));
      return when(!minors, `There is no minor among the ${sides.join(" or the ")}`);
    }
    case "challenge.aftermathAssist":
      return when(before.kind === "challenge", "It changes only the injuries that last once the challenge is over");
    case "stealth.ladder":
      return when(isSame(stagesOf(before), stagesOf(after)), "No modifier is named from the part that changes");
    case "stealth.riskyMargin": {
      const things = stagesOf(before).flatMap(({ approaches }) => approaches.flatMap(({ conceal }) => conceal));
      return when(!things.some(({ risky }) => risky), "Nothing to conceal is marked risky");
    }
    default:
      return undefined;
  }
}
