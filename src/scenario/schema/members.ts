import * as z from "zod";
import { DAMAGE_TYPES, IMPORTANCES, TIERS } from "../../rules/member.js";
import { LIMITS } from "../limits.js";
import { readBoolean, readWhole, readWord, withPlainSign } from "../readers.js";
import * as form from "./forms.js";
import { list, name, named, optional, score, skill, whole, word } from "./forms.js";

const size = form.scoreOrWord(["minor", "major", "-minor", "-major"], (text) => withPlainSign(text).replace(/^\+/, ""));
export const modifiers = named(name, form.usually(form.signed(size), 0), LIMITS.modifiers);
export const MODIFIERS = "Circumstances, each a label and a size. Positive is harder; -minor and -major are easier.";

const ability = form.shorthand(
  [form.leaf(z.boolean(), readBoolean, { remedy: "Use true, false, or a map such as { effect: paragon }" })],
  z.strictObject({
    effect: optional(word(["heroic", "paragon"]), "A paragon effect is harder to activate. Heroic by default."),
    modifiers: optional(modifiers, "Circumstances of the activation check."),
  }),
  (isAbility): { effect?: undefined; modifiers?: undefined } | null => (isAbility ? {} : null),
);

const targets = form.leaf(
  z.union([z.int().min(1).max(LIMITS.targets), z.literal("all")]),
  (typed) => readWhole(typed) ?? readWord(typed, ["all"]),
  { words: ["all"], remedy: `Use a whole number from 1 to ${LIMITS.targets}, or all` },
);

export const NO_TAKING = {
  take: {
    message: "Take 10 and Take 20 are never open inside a challenge, where everyone is rushed or threatened",
    remedy: "Remove `take`, or use `kind: check`",
  },
};

const attack = form.formed(
  z.strictObject({
    name: optional(name, "Its skill by default."),
    skill: skill.describe("The skill that attacks. It must be on the attacker's sheet."),
    type: optional(word(DAMAGE_TYPES), "Physical by default."),
    against: optional(skill, "The skill that defends. Evade (physical) or Insight (mental) by default."),
    damage: optional(skill, "The skill of the damage check. The attacking skill by default."),
    damageBonus: optional(form.usually(form.bonus, 0), "Added to the damage check."),
    modifiers: optional(modifiers, MODIFIERS),
    modifiersAgainst: optional(named(name, modifiers, LIMITS.members), "Circumstances against one enemy or group."),
    targets: optional(targets, "How many blows it makes, or all for one at each enemy. Its tier's number by default."),
    ability: optional(ability, "An ability needs an activation check first."),
    uses: optional(form.countOr("unlimited"), "How often it can be declared in one challenge."),
  }),
  { refused: NO_TAKING },
);

const wound = z.strictObject({
  type: optional(word(DAMAGE_TYPES), "Physical by default."),
  result: score.describe("The damage check's total, which a treatment must match."),
});

export const importance = word(IMPORTANCES);

const member = z.strictObject({
  name: optional(name, "Unique in the scenario. With `like`, that member's name by default."),
  description: form.fileKeys.description,
  like: optional(name, "A roster member to start from. Maps merge, and lists are replaced."),
  count: optional(form.usually(whole(1, LIMITS.members), 1), "How many there are: Guard 1, Guard 2..."),
  importance: optional(importance, "The conflict's own importance by default."),
  tier: optional(word(TIERS), "Heroic by default."),
  skills: optional(
    named(skill, form.usually(score, 0), LIMITS.skills),
    "Scores by name. A skill that is not listed scores 0.",
  ),
  attacks: optional(list(attack, LIMITS.attacks), "What this member can attack with."),
  policy: optional(name, "Who decides this member's actions. The side's policy by default."),
  removeAfter: optional(form.countOr("never"), "The wounds after which this member leaves. Never by default."),
  joins: optional(form.usually(whole(1, LIMITS.rounds), 1), "The first round in which this member is present."),
  wounds: optional(list(wound, LIMITS.wounds), "Earlier wounds, which count from the start."),
});

export const members = list(member, LIMITS.members);

/** What a spreadsheet's columns can be. */
export const PLAIN_MEMBER_KEYS = Object.keys(member.shape).filter(
  (key) => !["skills", "attacks", "wounds"].includes(key),
);
export const ATTACK_KEYS = Object.keys(attack.shape);

const sheetAttack = form.shorthand([skill], attack, (name) => ({ skill: name }));

export const sheetEntry = z.strictObject({
  file: form.path.describe("A spreadsheet's path."),
  attacks: optional(
    form.shorthand([skill], list(sheetAttack, LIMITS.attacks), (name) => [{ skill: name }]),
    "For a sheet with no Attack column. Each member has those whose skill it has a score in.",
  ),
});

export const rosterKeys = {
  rosters: optional(
    form.shorthand([form.path, sheetEntry], list(z.union([form.path, sheetEntry]), LIMITS.files), (one) => [one]),
    "Files of members for `like` to start from: YAML, JSON, CSV, TSV or xlsx.",
  ),
  skills: optional(form.oneOrMore(skill, LIMITS.skills), "Real skills that would be taken for misspellings."),
};

export const rosterFile = z.strictObject({
  ...form.fileKeys,
  ...rosterKeys,
  members: optional(members, "Members for scenarios to start from."),
});

export type WrittenModifiers = z.output<typeof modifiers>;
export type WrittenAttack = z.output<typeof attack>;
export type WrittenMember = z.output<typeof member>;
export type WrittenSheet = { file: string; attacks?: WrittenAttack[] };
export type WrittenRoster = z.output<typeof rosterFile>;
