// Each house rule by itself, once the files and settings that make it up have been merged.
import { parseDie } from "../../rules/die.js";
import type { HouseRule } from "../../rules/house/house-rule.js";
import { houseRuleProblems } from "../../rules/house/problems.js";
import { CHECK_LADDER, type Ruleset } from "../../rules/ruleset.js";
import type { Findings } from "../findings.js";
import { LIMITS } from "../limits.js";
import { hasRefusedPart, isDamaged, type Place, placeOf, placeOfKey, withPart } from "../origins.js";
import { nearest, quote, suggest } from "../problems.js";
import { readWord } from "../readers.js";
import type { WrittenHouseRule } from "../schema/house.js";

const ON_A_CHECK = ["die", "bonus", "reroll", "result", "extra"] as const;
const WITH_A_ROLL = ["difficulty", "pass", "fail"] as const;
const AFTER_A_ROUND = ["roll", ...WITH_A_ROLL, "do"] as const;

interface Fault {
  /** Absent where the rule as a whole is at fault. */
  key?: string;
  /** Follows the rule's name. */
  message: string;
  remedy?: string;
}

/** The ruleset with its sound house rules. The others are reported. With none, it has no `house`. */
export function withCheckedHouseRules({ house = {}, ...rules }: Ruleset, findings: Findings): Ruleset {
  const written = house as Record<string, WrittenHouseRule>;
  const names = Object.keys(written);
  findings.holdToLimit(placeOf(house), names.length, LIMITS.houseRules, "house rules");
  const sound = names.flatMap((name): [string, HouseRule][] => {
    if (hasRefusedPart(written[name])) return [];
    const rule = withLadder(written[name], rules.checks.ladder);
    const faults = faultsOf(
      rule,
      nearest(
        name,
        names.filter((other) => other !== name),
      ),
    );
    for (const { key, message, remedy } of faults) {
      const at = key === undefined ? placeOfKey(house, name) : placeOf(rule, key);
      findings.add(at, `The house rule ${quote(name)} ${message}`, remedy);
    }
    return faults.length === 0 ? [[name, rule as HouseRule]] : [];
  });
  return sound.length === 0 ? rules : { ...rules, house: Object.fromEntries(sound) };
}

function withLadder(rule: WrittenHouseRule, ladder: Ruleset["checks"]["ladder"]): WrittenHouseRule {
  const rung = typeof rule.difficulty === "string" && readWord(rule.difficulty, CHECK_LADDER);
  return rung ? withPart(rule, "difficulty", ladder[rung], placeOf(rule, "difficulty") as Place) : rule;
}

/** `similar` is the name of another rule, which this one may have been meant to change. */
function faultsOf(rule: WrittenHouseRule, similar: string | undefined): Fault[] {
  if (rule.check && rule.after) {
    return [{ key: "after", message: "has both `check` and `after`", remedy: "Keep one, or write two rules" }];
  }
  if (!rule.check && !rule.after) {
    const hint = similar === undefined ? "" : `Did you mean ${quote(similar)}? If not, a`;
    const remedy = `${hint || "A"}dd \`check\`, as in check: attack, or \`after: round\``;
    return [{ message: "does not say when it applies", remedy }];
  }
  const empty = (["check", "for"] as const)
    .filter((key) => rule[key]?.length === 0 && !isDamaged(rule, key))
    .map((key) => ({ key, message: `has nothing in \`${key}\``, remedy: "Name at least one" }));
  const faults = [...empty, ...(rule.check ? faultsOnCheck(rule) : faultsAfterRound(rule))];
  return faults.length > 0 ? faults : faultsOfExpressions(rule);
}

function faultsOnCheck(rule: WrittenHouseRule): Fault[] {
  const stray = AFTER_A_ROUND.filter((key) => key in rule).map((key) => ({
    key,
    message: `is on a check, where \`${key}\` means nothing`,
    remedy: `A rule on a check can have ${ON_A_CHECK.join(", ")}. \`${key}\` goes with \`after: round\``,
  }));
  if (stray.length > 0 || ON_A_CHECK.some((key) => (rule[key] ?? false) !== false)) return stray;
  return [
    { message: "has no effect", remedy: `Give it one of ${ON_A_CHECK.join(", ")}, or set it to null to drop it` },
  ];
}

function faultsAfterRound(rule: WrittenHouseRule): Fault[] {
  const stray = ON_A_CHECK.filter((key) => key in rule).map((key) => ({
    key,
    message: `applies after a round, where \`${key}\` means nothing`,
    remedy: `A rule after a round can have ${AFTER_A_ROUND.join(", ")}. \`${key}\` goes with \`check\``,
  }));
  if (stray.length > 0) return stray;
  if (rule.roll === undefined) {
    const key = WITH_A_ROLL.find((one) => one in rule);
    const remedy = "Add `roll` with a skill, or say what always follows with `do`";
    if (key) return [{ key, message: `has \`${key}\`, but no \`roll\``, remedy }];
    return rule.do ? [] : [{ message: "has no effect", remedy }];
  }
  if (rule.do) {
    return [
      { key: "do", message: "has both `roll` and `do`", remedy: "Say what follows the roll with `pass` or `fail`" },
    ];
  }
  if (rule.difficulty === undefined) {
    return [{ key: "roll", message: "has a `roll`, but no `difficulty`", remedy: "Add one, such as difficulty: 12" }];
  }
  const remedy = "Say what follows the roll with `pass` or `fail`: withdraw, recover or wound";
  return rule.pass || rule.fail ? [] : [{ message: "has no effect", remedy }];
}

function faultsOfExpressions(rule: WrittenHouseRule): Fault[] {
  return houseRuleProblems(rule as HouseRule).map(({ key, message, unknown }) => {
    const text = `${rule[key as keyof WrittenHouseRule]}`;
    if (key !== "when" && parseDie(text.toLowerCase().replaceAll(" ", ""))) {
      return { key, message: `has dice in \`${key}\``, remedy: "Dice can stand only in `die`, as in die: d20+d4" };
    }
    return { key, message: `has a fault in \`${key}\`. ${message}`, remedy: unknown && nameMeant(unknown) };
  });
}

function nameMeant({ name, known }: { name: string; known: string[] }): string {
  const [, whose = "me", last] = /^(?:(me|other)\.)?(?:skills?\.)?(.*)$/s.exec(name) as RegExpExecArray;
  const terms = known.filter((term) => !term.endsWith(".NAME"));
  const maybeSkill = last.includes(".") ? "" : ` A skill is written ${whose}.skills.${last}`;
  return nearest(name, terms) ? suggest(name, terms) : `${suggest(name, terms)}${maybeSkill}`;
}
