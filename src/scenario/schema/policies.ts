import * as z from "zod";
import * as script from "../../policy/script.js";
import { DAMAGE_TYPES } from "../../rules/member.js";
import { LIMITS } from "../limits.js";
import * as form from "./forms.js";
import { chance, flag, list, name, optional, word } from "./forms.js";

function choice(picks: readonly string[], filters: readonly string[], more = {}, alone = picks): z.ZodType {
  const selector = z.strictObject({
    pick: optional(word(picks), `Which to take: ${picks[0]} by default.`),
    named: optional(name, "Only this member or group."),
    only: optional(form.oneOrMore(word(filters), LIMITS.fallbacks), "Filters, all of which must hold."),
    ...more,
  });
  return z.union([word(alone), list(z.union([word(picks), selector]), LIMITS.fallbacks), selector]);
}

const attack = z.union([
  word(["best", "random"]),
  z.strictObject({
    named: optional(name, "The attack of this name."),
    type: optional(word(DAMAGE_TYPES), "The best attack of this type."),
  }),
]);

const { TARGET_PICKS, TARGET_FILTERS } = script;
const minChance = optional(form.usually(chance, 0), "Only wounds that this member treats at least this often.");

const rule = z.strictObject({
  name: optional(name, "What results and traces call this rule."),
  when: optional(form.text, "A condition, such as: side.margin <= 2 and not me.targeted"),
  chance: optional(form.usually(chance, 1), "How often the rule is tried. Otherwise the next one is."),
  do: word(script.ACTIONS).describe("The action to declare."),
  attack: optional(attack, "Which attack: the best by default."),
  target: optional(choice(TARGET_PICKS, TARGET_FILTERS), "The first target. In a list, each is a fallback."),
  furtherTargets: optional(
    choice(TARGET_PICKS, TARGET_FILTERS, {}, [...TARGET_PICKS, "same"]),
    "The other targets of a paragon or epic member. Chosen as the first is by default.",
  ),
  wound: optional(choice(script.WOUND_PICKS, script.WOUND_FILTERS, { minChance }), "Which wound to treat."),
  ally: optional(choice(script.ALLY_PICKS, script.ALLY_FILTERS), "Whom to assist."),
});

const rules = list(rule, LIMITS.policyRules);

const policy = form.shorthand(
  [rules],
  z.strictObject({
    description: form.fileKeys.description,
    plansWithSide: optional(flag, "Decide before the Insight checks, together with the side's other planners."),
    declaresEarly: optional(flag, "Declare before those who wait their turn."),
    mistakeChance: optional(form.usually(chance, 0), "How often a random attack is declared instead."),
    rules: rules.describe("The first rule that applies is followed. With none, the member passes."),
  }),
  (rules) => ({ rules }),
);

export const policyMap = form.named(name, policy, LIMITS.policies);

export const policies = optional(
  form.shorthand([form.path, policyMap], list(z.union([form.path, policyMap]), LIMITS.files), (one) => [one]),
  "Policies by name, a policy file's path, or a list of both. Later ones win.",
);

export const policyFile = z.strictObject({ ...form.fileKeys, policies });

export type WrittenPolicy = z.output<typeof policy>;
export type WrittenPolicies = z.output<typeof policies>;
