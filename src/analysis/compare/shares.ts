// How much of a ruleset's effect each of its house rules accounts for.
import type { Ruleset } from "../../rules/ruleset.js";
import type { Outcome } from "../../rules/setups.js";
import { houseRulesIn } from "../../scenario/reads/house.js";
import type { Scenario } from "../../scenario/scenario.js";
import { sum } from "../../stats/endings.js";
import { ROUNDING } from "../odds.js";
import { isSame } from "../outline.js";
import { type Change, changeIn, type Effect } from "../paired/effects.js";
import { scenesOf, withScenes } from "../scenes.js";

/** Each costs two more variants to play. Past this many, only the whole ruleset is played. */
export const MOST_PARTS = 24;

/**
 * The mean of what a part does when it is the only one and when it is the last to be added. Two shares then add up to
 * the whole change, however the parts affect each other. More may leave something over.
 */
export interface Share extends Pick<Effect, "outcomeChanges" | "roundsChange"> {
  /** A house rule that is added, changed or dropped. Null for all the ruleset's other changes together. */
  rule: string | null;
}

type Part = Share["rule"];

function withRules(scenario: Scenario, rulesFor: (rules: Ruleset, scene: number) => Ruleset): Scenario {
  return withScenes(scenario, (scene, index) => ({ ...scene, rules: rulesFor(scene.rules, index) }));
}

/** Takes the change from one scenario to the same under a ruleset apart, and puts the parts' effects together again. */
export class Attribution {
  private readonly parts: Part[];
  /** The sets of parts to play, besides none and all of them. */
  private readonly mixes: Part[][];

  constructor(
    private readonly before: Scenario,
    private readonly after: Scenario,
  ) {
    const [was, is] = [before, after].map(scenesOf);
    const changed = was.flatMap((scene, index) =>
      [...houseRulesIn(scene), ...houseRulesIn(is[index])]
        .map(([name]) => name)
        .filter((name) => !isSame(scene.rules.house?.[name], is[index].rules.house?.[name])),
    );
    const [plainWas, plainIs] = [before, after].map((one) =>
      scenesOf(one).map(({ rules: { house: _, ...rules } }) => rules),
    );
    const hasOthers = changed.length > 0 && !isSame(plainWas, plainIs);
    this.parts = [...new Set(changed), ...(hasOthers ? [null] : [])];

    const { length } = this.parts;
    const alone = length > 1 ? this.parts.map((part) => [part]) : [];
    const allBut = length > 2 ? this.parts.map((part) => this.parts.filter((other) => other !== part)) : [];
    this.mixes = length > MOST_PARTS ? [] : [...alone, ...allBut];
  }

  /** To be played against `before`, on the same luck as `after`. */
  get variants(): Scenario[] {
    return this.mixes.map((mix) => this.scenarioWith(mix));
  }

  /** From the effects of `after` and of `variants`. Null if there are too many parts, and empty without house rules. */
  shares(whole: Effect, effects: readonly Effect[]): Share[] | null {
    const { parts } = this;
    if (parts.length > MOST_PARTS) return null;
    const { outcomeChanges, roundsChange } = whole;
    if (parts.length === 1) return [{ rule: parts[0], outcomeChanges, roundsChange }];
    return parts.map((rule, place) => {
      const [alone, allBut] = [effects[place], effects[parts.length === 2 ? 1 - place : parts.length + place]];
      const shareIn = (changeOf: (effect: Effect) => Change): Change => shareOf([alone, whole, allBut].map(changeOf));
      const outcomes = Object.keys(outcomeChanges) as Outcome[];
      return {
        rule,
        outcomeChanges: Object.fromEntries(outcomes.map((one) => [one, shareIn((effect) => changeIn(effect, one))])),
        roundsChange: roundsChange && shareIn((effect) => effect.roundsChange as Change),
      };
    });
  }

  private scenarioWith(mix: readonly Part[]): Scenario {
    const [was, is] = [this.before, this.after].map(scenesOf);
    // Other rules shape the members and Difficulties as a file loads, so they can only be had with their own scenario.
    return withRules(mix.includes(null) ? this.after : this.before, (rules, scene) => {
      const [old, fresh] = [was[scene].rules.house ?? {}, is[scene].rules.house ?? {}];
      const entries = Object.keys({ ...old, ...fresh })
        .map((name) => [name, new Map(Object.entries(mix.includes(name) ? fresh : old)).get(name)])
        .filter(([, rule]) => rule);
      return { ...rules, house: entries.length > 0 ? Object.fromEntries(entries) : undefined };
    });
  }
}

/** The three changes' errors are not independent, so the interval allows for them all falling the same way. */
function shareOf([alone, whole, allBut]: Change[]): Change {
  const mean = (alone.difference + whole.difference - allBut.difference) / 2;
  const difference = Math.abs(mean) < ROUNDING ? 0 : mean;
  const reach = sum([alone, whole, allBut].map(({ low, high }) => (high - low) / 2)) / 2;
  const withinNoise = reach > 0 && Math.abs(difference) <= reach;
  return { difference, low: difference - reach, high: difference + reach, withinNoise };
}
