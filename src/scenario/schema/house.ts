import * as z from "zod";
import { CHECK_KINDS, EFFECTS } from "../../rules/house/house-rule.js";
import { formatCount } from "../counting.js";
import { LIMITS } from "../limits.js";
import { readWhole, withPlainSign } from "../readers.js";
import { die } from "./dice.js";
import * as form from "./forms.js";
import { name, oneOrMore, optional, word } from "./forms.js";

/** A whole number, or an expression. Expressions are checked once the layers of a rule have been merged. */
function amount(least: number, example: string): z.ZodType<number | string> {
  const expression = z.string().regex(/[A-Za-z(]|\d\s*[-+*/]/);
  return form.leaf(
    z.union([z.int().min(least).max(LIMITS.score), expression]),
    (typed) => readWhole(typed) ?? withPlainSign(typed),
    {
      remedy: `Use a whole number from ${formatCount(least)} to ${formatCount(LIMITS.score)}, or an expression such as ${example}`,
    },
  );
}

const effect = word(EFFECTS);

const SEVERAL_CHECKS = {
  message: "A comma ends a value, so this check was taken for a key",
  remedy: "Put several checks in brackets, as in check: [attack, damage]",
};

/** Every key is optional here, so that a later file or `--set` can change just one. */
export const houseRule = form.formed(
  z.strictObject({
    description: form.fileKeys.description,
    check: optional(
      oneOrMore(word([...CHECK_KINDS, "any"]), CHECK_KINDS.length + 1),
      "The checks that this rule is on. A rule has either this or `after`.",
    ),
    after: optional(word(["round"]), "Makes this a rule that applies to each member after each round."),
    for: optional(oneOrMore(name, LIMITS.members), "A side, or members and groups. Everyone by default."),
    when: optional(form.text, "A condition, such as: natural == 20"),
    uses: optional(amount(0, "me.skills.luck"), "How often it can apply to each member in one scene."),
    die: optional(die, "Replaces the check's dice."),
    bonus: optional(form.signed(amount(-LIMITS.score, "-me.wounds")), "Added to the score."),
    reroll: optional(form.flag, "Rolls the check again. The new roll stands."),
    result: optional(word(["pass", "fail"]), "Overrides the comparison with the Difficulty."),
    extra: optional(amount(-LIMITS.score, "margin / 5"), "Further wounds, successes or failures."),
    roll: optional(form.skill, "After a round: the skill to roll."),
    difficulty: optional(amount(-LIMITS.score, "10 + me.wounds"), "Of that roll. It may be a ladder name."),
    pass: optional(effect, "What follows if that roll passes."),
    fail: optional(effect, "What follows if that roll fails."),
    do: optional(effect, "After a round: what follows, with no roll."),
  }),
  { refused: Object.fromEntries(CHECK_KINDS.map((kind) => [kind, SEVERAL_CHECKS])) },
);

/** An object lists keys that are whole numbers first, which would change the order of the rules. So 20 is "Rule 20". */
const ruleName = form.leaf(
  z.string().min(1).max(LIMITS.nameLength),
  (typed) => typed.trim().replace(/^\d+$/, "Rule $&"),
  form.formOf(name),
);

export const houseRules = form.named(ruleName, houseRule, LIMITS.houseRules);

export type WrittenHouseRule = z.output<typeof houseRule>;
