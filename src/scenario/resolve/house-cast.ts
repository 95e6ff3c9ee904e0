// House rules against the scenes that they are played in: whom they name, who rolls, and how much work they make.
import { dieOf } from "../../rules/die.js";
import { type CheckKind, type HouseRule, isFor, type RuleOnCheck } from "../../rules/house/house-rule.js";
import { checksOf, termsUnder } from "../../rules/house/reading.js";
import { SIDES } from "../../rules/member.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { formatCount } from "../counting.js";
import type { Findings } from "../findings.js";
import { LIMITS } from "../limits.js";
import { placeOf } from "../origins.js";
import { quote, suggest } from "../problems.js";
import { type Opening, openingsIn } from "../reads/house.js";
import { type Scenario, type Scene, scenesOf } from "../scenario.js";

export function checkHouseRules(scenario: Scenario, findings: Findings): void {
  // Somebody may be missing only because of another fault.
  if (!scenario.rules.house || findings.count > 0) return;
  const scenes = scenesOf(scenario);
  checkNames(scenario, findings);
  const opponents = scenes.flatMap((scene) => (scene.kind === "challenge" ? scene.opponents : []));
  checkLapses(scenario.rules, (rule) => opponents.some((member) => isFor(rule, member, "opponents")), findings);
  for (const scene of scenes) checkWork(scene, findings);
}

/** For a ruleset with no scenario. */
export function checkHouseRulesAlone(rules: Ruleset, findings: Findings): void {
  checkLapses(rules, (rule) => rule.for?.some((name) => name.toLowerCase() === "opponents") ?? true, findings);
}

/** A ruleset file is shared by many scenarios, so only a scenario's own rules must name somebody who is in it. */
function checkNames(scenario: Scenario, findings: Findings): void {
  const members = [scenario, ...scenesOf(scenario)].flatMap(({ party, opponents }) => [...party, ...opponents]);
  const known = [...SIDES, ...members.map(({ group }) => group), ...members.map(({ name }) => name)];
  const keys = new Set(known.map((name) => name.toLowerCase()));
  for (const [name, rule] of Object.entries(scenario.rules.house ?? {})) {
    rule.for?.forEach((who, index, all) => {
      const at = placeOf(all, index);
      if (keys.has(who.toLowerCase()) || !(at?.overridden || at?.file === findings.file)) return;
      const message = `The house rule ${quote(name)} is for ${quote(who)}, but no side or member is called that`;
      findings.add(at, message, suggest(who, known));
    });
  }
}

const IN_ITS_PLACE = { attack: "avoid", damage: "resist" } as const;

/** Where players roll, opponents make no attack or damage check, so a rule on one would stop applying to them. */
function checkLapses(rules: Ruleset, isForOpponents: (rule: HouseRule) => boolean, findings: Findings): void {
  if (rules.challenge.whoRolls !== "players") return;
  const onChecks = rulesOnChecks(rules);
  for (const [name, rule] of onChecks.filter(([, one]) => !one.check.includes("any") && isForOpponents(one))) {
    const lost = (["attack", "damage"] as const).filter(
      (kind) => rule.check.includes(kind) && !onChecks.some(([, one]) => one.check.includes(IN_ITS_PLACE[kind])),
    );
    if (lost.length === 0) continue;
    findings.add(
      placeOf(rule, "check"),
      `The players roll everything, so opponents make no ${lost.join(" or ")} check, and the house rule ${quote(name)} would never apply to them`,
      `Add a rule on ${lost.map((kind) => `\`${IN_ITS_PLACE[kind]}\``).join(" and one on ")}, which the players roll instead, or write \`for: party\` if that is meant`,
    );
  }
}

type NamedRule = [name: string, rule: RuleOnCheck];

function rulesOnChecks({ house = {} }: Ruleset): NamedRule[] {
  return Object.entries(house).filter((entry): entry is NamedRule => "check" in entry[1]);
}

const FOLLOWED_BY: Partial<Record<Opening["kind"], CheckKind>> = { attack: "damage", avoid: "resist" };

/** Odds come from trying every way that a blow can fall, and rerolls multiply those ways. */
function checkWork(scene: Scene, findings: Findings): void {
  const all = rulesOnChecks(scene.rules).map((named) => ({ named, kinds: checksOf(named[1]) as Opening["kind"][] }));
  const judged = new Set<string>();
  for (const { kind, side, members } of openingsIn(scene)) {
    const next = FOLLOWED_BY[kind];
    for (const member of members) {
      const [first, second] = [kind, next].map((one) =>
        all
          .filter(({ named, kinds }) => one && kinds.includes(one) && isFor(named[1], member, side))
          .map(({ named }) => named),
      );
      const key = JSON.stringify([kind, ...[first, second].map((rules) => rules.map(([name]) => name))]);
      if (judged.has(key) || first.length + second.length === 0) continue;
      judged.add(key);
      const rerolls = first.filter(([, rule]) => rule.reroll);
      if (rerolls.length > LIMITS.rerolls) {
        findings.stop(
          placeOf(rerolls[LIMITS.rerolls][1], "reroll"),
          `${rerolls.length} house rules could reroll one ${kind} check of ${quote(member.group)}`,
          `The limit is ${LIMITS.rerolls}: use fewer, or give one rule more \`uses\``,
        );
      }
      const { die } = scene.rules.checks;
      if (next && waysOf(first, die, false) * waysOf(second, die, true) > LIMITS.waysOfBlow) {
        findings.stop(
          placeOf([...first, ...second][0][1]),
          `With the house rules on ${kind} and ${next}, there are too many ways for one blow to fall`,
          `The limit is ${formatCount(LIMITS.waysOfBlow)}: use smaller dice or fewer rerolls, or an \`extra\` that does not read the roll`,
        );
      }
    }
  }
}

/** At most how many results of one check the rules can tell apart. A wound records its damage check's total. */
function waysOf(named: NamedRule[], usualDie: string, isTotalKept: boolean): number {
  const rules = named.map(([, rule]) => rule);
  const readsRoll = (rule: RuleOnCheck, key: "when" | "extra"): boolean =>
    termsUnder(rule, key).some(({ needsRoll }) => needsRoll);
  const dice = new Set([usualDie, ...rules.flatMap(({ die }) => die ?? [])]);
  const totals = Math.max(...dice.values().map((die) => dieOf(die).totals.length));
  const conditions = rules.filter((rule) => readsRoll(rule, "when")).length;
  const seesEveryTotal = isTotalKept || rules.some((rule) => readsRoll(rule, "extra"));
  // Rerolls may apply in any order, or not at all. One that is past the limit is refused for that.
  const rerolls = rules.filter(({ reroll }) => reroll).slice(0, LIMITS.rerolls);
  const orders = rerolls.reduce((sofar, _, index) => 1 + (index + 1) * sofar, 1);
  return orders * (seesEveryTotal ? totals : Math.min(totals, 2 ** (conditions + 1)));
}
