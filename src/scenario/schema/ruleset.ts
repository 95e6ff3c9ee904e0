import * as z from "zod";
import { DAMAGE_TYPES, IMPORTANCES, TIERS } from "../../rules/member.js";
import { CHECK_LADDER, READINGS, STEALTH_LADDER } from "../../rules/ruleset.js";
import { RULE_OPTIONS } from "../../rules/sources.js";
import { LIMITS } from "../limits.js";
import { die } from "./dice.js";
import * as form from "./forms.js";
import { bonus, optional, score, skill, whole, word } from "./forms.js";
import { houseRules } from "./house.js";

type Shape = Record<string, z.ZodType>;

/** Any part of a ruleset may be left out. Its options are described where their sources are. */
function section(path: string, shape: Shape): z.ZodType {
  const parts = Object.entries(shape).map(([key, part]) => {
    const option = RULE_OPTIONS.find((rule) => rule.path === `${path}.${key}`);
    return [key, option ? optional(part, `${option.meaning} (${option.source}).`) : part.optional()];
  });
  return z.strictObject(Object.fromEntries(parts));
}

function table(keys: readonly string[], value: z.ZodType): z.ZodType {
  return section("", Object.fromEntries(keys.map((key) => [key, value])));
}

const size = whole(0, LIMITS.score);
const weight = form.decimal(0, LIMITS.score);
const countTable = table(IMPORTANCES, table(TIERS, form.oneOrMore(weight, LIMITS.members)));
const taken = section("", { roll: score, time: size });

const sections = {
  extends: optional(form.path, "A ruleset file to start from."),
  checks: optional(
    section("checks", {
      die,
      opposedBase: score,
      ladder: table(CHECK_LADDER, score),
      circumstances: table(["minor", "major"], bonus),
      take10: taken,
      take20: taken,
      helpers: section("", { max: whole(0, LIMITS.helpers), difficulty: form.scoreOrWord(CHECK_LADDER), bonus }),
    }),
    "The rules of a single check.",
  ),
  counts: optional(
    section("counts", {
      importance: table(IMPORTANCES, weight),
      tier: table(TIERS, weight),
      places: z.union([word(READINGS.places), form.list(whole(1, LIMITS.members), LIMITS.members)]),
      tierAppliesTo: word(READINGS.tierAppliesTo),
      rankBy: word(READINGS.rankBy),
      successes: countTable,
      failures: countTable,
    }),
    "How the successes needed and the failures allowed are derived.",
  ),
  challenge: optional(
    section("challenge", {
      whoRolls: word(READINGS.whoRolls),
      simultaneous: word(READINGS.simultaneous),
      overkill: word(READINGS.overkill),
      minorsCannotResist: word(READINGS.minorsCannotResist),
      aftermathAssist: form.flag,
      roundLimit: whole(1, LIMITS.rounds),
      targets: table(TIERS, whole(1, LIMITS.targets)),
      ability: section("", { difficulty: score, haste: bonus, perFailure: bonus, paragonEffect: bonus }),
      skills: section("challenge.skills", {
        order: skill,
        avoid: table(DAMAGE_TYPES, skill),
        resist: table(DAMAGE_TYPES, skill),
        treat: table(DAMAGE_TYPES, skill),
      }),
    }),
    "The rules of a challenge's rounds.",
  ),
  stealth: optional(
    section("stealth", {
      die,
      base: score,
      ladder: table(STEALTH_LADDER, bonus),
      riskyMargin: size,
      skills: table(["sneak", "notice"], skill),
    }),
    "The rules of sneaking.",
  ),
  house: optional(houseRules, "Mechanics of your own, by name. They apply in the order written, and null drops one."),
};

export const RULESET_KEYS = Object.keys(sections);
export const rulesetFile = z.strictObject({ ...form.fileKeys, ...sections });
export const rules = form.shorthand([form.path], z.strictObject(sections), (path) => ({ extends: path }));

export type WrittenRules = z.output<typeof rules>;
