// What can be said of a scenario's house rules without playing it.
import { dieOf } from "../rules/die.js";
import { type Amount, type HouseRule, isFor } from "../rules/house/house-rule.js";
import { amountOf, checksOf, conditionOf } from "../rules/house/reading.js";
import type { Facts, HouseTerm, Occasion } from "../rules/house/terms.js";
import { type Member, SIDES } from "../rules/member.js";
import { type Opening, openingsFor } from "../scenario/reads/house.js";
import { type Scenario, type Scene, scenesOf } from "../scenario/scenario.js";

export interface HouseRuleInForce {
  name: string;
  rule: HouseRule;
  /** Why the scenario gives it no occasion. That is no fault, since a ruleset serves many scenarios. */
  idle?: string;
  /** Why it never applies, though it has occasions. This errs towards silence: play finds the rest. */
  never?: string;
  /** Set if it bears on treatment after a challenge, where nothing is counted. */
  isInAftermath?: true;
}

/** In the order in which they apply. */
export function houseRulesInForce(scenario: Scenario): HouseRuleInForce[] {
  const scenes = scenesOf(scenario);
  return Object.entries(scenario.rules.house ?? {}).map(([name, rule]) => {
    const occasions = scenes.flatMap((scene) => openingsFor(rule, scene).map((opening) => ({ scene, opening })));
    if (occasions.length === 0) return { name, rule, idle: whyIdle(rule, scenes) };
    const reasons = occasions.map(({ scene, opening }) => whyNever(rule, opening, scene));
    if (reasons.every(Boolean)) return { name, rule, never: reasons[0] };
    const openings = occasions.map(({ opening }) => opening);
    const afterwards = openings.filter(({ isAftermath }) => isAftermath).map(({ kind }) => kind);
    return { name, rule, ...(openings.every(({ kind }) => afterwards.includes(kind)) && { isInAftermath: true }) };
  });
}

function whyIdle(rule: HouseRule, scenes: Scene[]): string {
  const isForSomebody = scenes.some((scene) => SIDES.some((side) => scene[side].some((one) => isFor(rule, one, side))));
  const challenge = scenes.find(({ kind }) => kind === "challenge");
  if ("after" in rule && !challenge) return "there is no challenge";
  if ("after" in rule || !isForSomebody) return `it is for ${rule.for?.join(", ")}`;
  const isPlayersOnly = checksOf(rule).every((kind) => kind === "avoid" || kind === "resist");
  if (isPlayersOnly && challenge?.rules.challenge.whoRolls === "attacker") return "the players do not roll everything";
  return "no such check is made";
}

function whyNever(rule: HouseRule, opening: Opening, scene: Scene): string | undefined {
  const isAlways = <Value>(expression: Readable<Value>, test: (value: Value) => boolean): boolean =>
    occasionsFor(expression.terms, opening, scene)?.every((occasion) => test(expression.value(occasion))) ?? false;
  const isZero = (amount: Amount = 0): boolean => isAlways(amountOf(amount), (value) => value === 0);
  if (rule.uses !== undefined && isAlways(amountOf(rule.uses), (uses) => uses <= 0)) return "its uses come to 0";
  if (rule.when && isAlways(conditionOf(rule.when), (holds) => !holds)) return "its condition can never hold";
  if (!("check" in rule) || rule.die || rule.reroll || rule.result || rule.uses !== undefined) return undefined;
  return isZero(rule.bonus) && isZero(rule.extra) ? "it adds 0 for everybody" : undefined;
}

interface Readable<Value> {
  terms: HouseTerm[];
  value(occasion: Occasion): Value;
}

const ON_A_SHEET = /^(me|other)\.(skills\.|tier$|importance$)/;
/** Past this many, a rule is left for play to judge. */
const MOST_OCCASIONS = 10_000;

/** Every occasion that these terms can tell apart. Null unless they read only sheets and the bare dice. */
function occasionsFor(terms: HouseTerm[], { members, others }: Opening, scene: Scene): Occasion[] | null {
  const names = terms.map(({ name }) => name);
  if (!names.every((name) => name === "natural" || ON_A_SHEET.test(name))) return null;
  const sheetsOf = (whose: string, all: Member[] = []): (Facts | null)[] =>
    names.some((name) => name.startsWith(whose)) && all.length > 0
      ? all.map((member) => ({ member }) as Facts)
      : [null];
  const [mine, theirs] = [sheetsOf("me.", members), sheetsOf("other.", others?.members)];
  const naturals = names.includes("natural") ? naturalsIn(scene) : [0];
  if (mine.length * theirs.length * naturals.length > MOST_OCCASIONS) return null;
  return mine.flatMap((me) =>
    theirs.flatMap((other) => naturals.map((natural) => ({ me, other, roll: { natural } }) as Occasion)),
  );
}

function naturalsIn({ kind, rules }: Scene): number[] {
  const replacing = Object.values(rules.house ?? {}).flatMap((rule) => ("check" in rule && rule.die) || []);
  const dice = new Set([kind === "stealth" ? rules.stealth.die : rules.checks.die, ...replacing]);
  return [...new Set(dice.values().flatMap((die) => dieOf(die).totals))];
}

/** A member's group, or their own name where a house rule singles out one of that group. */
export function labelsIn({ party, opponents, rules }: Scene): (member: Member) => string {
  const named = new Set(
    Object.values(rules.house ?? {}).flatMap((rule) => rule.for?.map((name) => name.toLowerCase()) ?? []),
  );
  const split = [...party, ...opponents].filter(({ name }) => named.has(name.toLowerCase())).map(({ group }) => group);
  return ({ name, group }) => (split.includes(group) ? name : group);
}
