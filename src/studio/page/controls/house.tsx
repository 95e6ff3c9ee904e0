// Switches house rules on and off: the cookbook's, and those of the scenario and its ruleset file.
import type { VNode } from "preact";
import * as z from "zod";
import { groupsOf } from "../../../analysis/groups.js";
import { listed } from "../../../report/text.js";
import { skillsReadBy } from "../../../rules/house/reading.js";
import { SIDES, score } from "../../../rules/member.js";
import { DEFAULT_RULESET } from "../../../rules/ruleset.js";
import { without } from "../../../scenario/origins.js";
import { houseRulesIn, skillsOfHouseRules } from "../../../scenario/reads/house.js";
import { skillsNamedBy } from "../../../scenario/reads/skills.js";
import { type Scenario, scenesOf } from "../../../scenario/scenario.js";
import { entry } from "../store/entries.js";
import { Kept } from "../store/kept.js";
import { ownRuleset, under } from "../store/own-rules.js";
import { tryBesidePin } from "../store/run.js";
import type { Change } from "../store/workspace.js";
import { Part } from "./cards.js";
import { COOKBOOK, type Recipe } from "./cookbook.js";
import { Slider, Toggle } from "./fields.js";
import { HouseRuleSheet } from "./house-rule.js";
import { isSameName } from "./names.js";
import type { Reach } from "./reach.js";

/** In a larger cast, scores are changed on the members' own cards. */
const MOST_SCORES = 16;

type Rules = Recipe["house"];

/** By scenario, the rules that were taken out of its text, so that they come back with the numbers that they had. */
const switchedOff = new Kept(2, "house rules", z.record(z.string(), z.looseObject({})));

interface HouseProps {
  reach: Reach;
  scenario: Scenario;
  /** Those of its ruleset file. */
  inherited: Rules;
}

const among = <Rule,>(rules: Record<string, Rule> = {}, names: string[]): [string, Rule][] =>
  Object.entries(rules).filter(([name]) => names.some((one) => isSameName(one, name)));

const ownHouseRules = (): Rules => (under(ownRuleset(), "house") ?? {}) as Rules;

/** Takes these rules, or the nulls that drop them, out of the text. With `tidies`, no empty map is left behind. */
function erasing(names: string[], tidies: boolean): Change[] {
  const own = ownHouseRules();
  const goes = among(own, names).map(([name]) => name);
  if (!tidies || goes.length === 0 || goes.length < Object.keys(own).length) {
    return goes.map((name) => ({ path: ["rules", "house", name], remove: true }));
  }
  return [{ path: Object.keys(ownRuleset() ?? {}).length > 1 ? ["rules", "house"] : ["rules"], remove: true }];
}

function switchOff({ reach, inherited }: HouseProps, names: string[]): void {
  const [house, { id }] = [reach.scene.at("rules", "house"), entry.value];
  const written = Object.fromEntries(among(ownHouseRules(), names).filter(([, rule]) => rule !== null));
  const dropping = among(inherited, names).flatMap(([name]) => house.at(name).setting(null));
  if (tryBesidePin([...erasing(names, dropping.length === 0), ...dropping])) {
    switchedOff.set(id, { ...switchedOff.get(id), ...written });
  }
}

function switchOn({ reach, inherited }: HouseProps, recipe: Recipe): void {
  const [house, { id }] = [reach.scene.at("rules", "house"), entry.value];
  const [names, kept] = [Object.keys(recipe.house), switchedOff.get(id) ?? {}];
  const former = among(kept, names);
  // The cookbook adds nothing to a rule that the designer has already written in their own way.
  const rules = former.length + among(inherited, names).length > 0 ? former : Object.entries(recipe.house);
  const writing = rules.flatMap(([name, rule]) => house.at(name).setting(rule));
  if (tryBesidePin([...erasing(names, writing.length === 0), ...writing])) {
    switchedOff.set(
      id,
      without(
        kept,
        former.map(([name]) => name),
      ),
    );
  }
}

/** A rule such as Armour does nothing until somebody has a score in it. */
function Scores({ reach, scenario, skill }: HouseProps & { skill: string }): VNode {
  const readers = scenesOf(scenario)
    .flatMap(skillsOfHouseRules)
    .flatMap((read) => (read.skill === skill ? read.members : []));
  const sliders = SIDES.flatMap((side) =>
    groupsOf(scenario[side]).flatMap((member, index) => {
      if (!readers.some(({ group }) => group === member.group)) return [];
      const { set } = reach.scene.at(side, index, "skills", skill);
      return (
        <Slider key={member.group} label={member.group} value={score(member, skill)} range={[0, 10]} onChange={set} />
      );
    }),
  );
  return (
    <Part title={`Scores in ${skill}`}>
      {sliders.length <= MOST_SCORES && sliders}
      {readers.every((member) => score(member, skill) === 0) && <p class="warning">Nobody has one yet.</p>}
    </Part>
  );
}

function Switch({ recipe, ...props }: HouseProps & { recipe: Recipe }): VNode {
  const { reach, scenario, inherited } = props;
  const names = Object.keys(recipe.house);
  const isOn = among(scenario.rules.house, names).length > 0;
  // A recipe has rules for both readings of who rolls, and only one of those is being played.
  const inPlay = isOn ? among(Object.fromEntries(scenesOf(scenario).flatMap(houseRulesIn)), names) : [];
  const skills = new Set(inPlay.flatMap(([, rule]) => skillsReadBy(rule).map(({ skill }) => skill)));
  const house = reach.scene.at("rules", "house").inheriting(inherited);
  const groups = SIDES.flatMap((side) => groupsOf(scenario[side]).map(({ group }) => group));
  return (
    <fieldset class={isOn ? "house card" : "house"} aria-label={recipe.name}>
      <Toggle
        label={recipe.name}
        value={isOn}
        onChange={(to) => (to ? switchOn(props, recipe) : switchOff(props, names))}
      />
      {!isOn && <p class="muted">{recipe.description}</p>}
      {isOn && inPlay.length === 0 && <p class="warning">Nothing in this scenario brings it into play.</p>}
      {inPlay.map(([name, rule]) => (
        <Part
          key={name}
          title={`${name}: ${"check" in rule ? `on ${listed([...rule.check])} checks` : "after each round"}`}
        >
          <HouseRuleSheet place={house.at(name)} rule={rule} groups={groups} />
        </Part>
      ))}
      {[...skills.difference(new Set(skillsNamedBy(DEFAULT_RULESET)))].map((skill) => (
        <Scores key={skill} {...props} skill={skill} />
      ))}
    </fieldset>
  );
}

export function HouseRules({ reach, scenario }: Omit<HouseProps, "inherited">): VNode {
  const inherited = reach.inheritedHouseRules();
  const known = { ...inherited, ...switchedOff.get(entry.value.id), ...scenario.rules.house } as Rules;
  const fights = scenesOf(scenario).some(({ kind }) => kind === "challenge");
  const cookbook = COOKBOOK.filter(({ house }) => fights || among(known, Object.keys(house)).length > 0);
  const own = Object.entries(known)
    .filter(([name]) => !cookbook.some(({ house }) => among(house, [name]).length > 0))
    .map(([name, rule]): Recipe => ({ name, description: rule.description, house: { [name]: rule } }))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  const recipes = [...own, ...cookbook];
  return (
    <>
      {recipes.map((recipe) => (
        <Switch key={recipe.name} reach={reach} scenario={scenario} inherited={inherited} recipe={recipe} />
      ))}
      {recipes.length === 0 && <p class="muted">The cookbook's rules are all for challenges.</p>}
    </>
  );
}
