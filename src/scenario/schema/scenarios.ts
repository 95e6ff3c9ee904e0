import * as z from "zod";
import { CHECK_LADDER, STEALTH_LADDER } from "../../rules/ruleset.js";
import { OUTCOMES } from "../../rules/setups.js";
import { LIMITS } from "../limits.js";
import { readBoolean, readWord } from "../readers.js";
import * as form from "./forms.js";
import { flag, list, name, optional, skill, whole, word } from "./forms.js";
import { intentKeys } from "./intent.js";
import { importance, MODIFIERS, members, modifiers, NO_TAKING, rosterKeys } from "./members.js";
import { policies } from "./policies.js";
import { rules } from "./ruleset.js";

const names = form.oneOrMore(name, LIMITS.members);

const sceneKeys = { ...rosterKeys, opponents: optional(members, "Those whom the party is up against.") };

const conflictKeys = {
  importance: optional(importance, "The importance of every member who states none. Typical by default."),
  policy: optional(
    form.shorthand(
      [name],
      z.strictObject({
        party: optional(name, "The party's policy. Coordinated by default."),
        opponents: optional(name, "The opponents' policy. Coordinated by default."),
      }),
      (both) => ({ party: both, opponents: both }),
    ),
    "How each side plays, or one policy for both.",
  ),
  policies,
};

const challengeKeys = {
  kind: optional(word(["challenge"]), "A race of successes against failures. The default kind."),
  ...sceneKeys,
  ...conflictKeys,
  successes: optional(form.countOr("derived"), "The successes needed. Derived from the opponents by default."),
  failures: optional(form.countOr("derived"), "The failures that beat the party. Derived from it by default."),
};

const concealment = z.strictObject({
  what: name.describe("The thing to conceal. A roll can stand for the same thing in the next stage."),
  modifiers: optional(
    form.named(name, form.usually(form.signed(form.scoreOrWord(STEALTH_LADDER)), 0), LIMITS.modifiers),
    "Circumstances, each a label and a number or a ladder name. Positive is harder.",
  ),
  onlyIfNoticed: optional(flag, "A cover, such as a disguise: rolled only by someone who has been noticed."),
  risky: optional(flag, "A narrow miss is a Risky Success."),
  impossible: optional(flag, "Fails without a roll."),
});

const watchedKeys = {
  observers: optional(names, "The opponents or groups who might notice. All by default."),
  conceal: optional(list(concealment, LIMITS.concealments), "Things to conceal, one roll each."),
};

const stage = z.strictObject({
  name: optional(name, "Unique among the stages."),
  chance: optional(form.chance, "How often this stage happens. Always by default."),
  ...watchedKeys,
  approaches: optional(
    list(z.strictObject({ name: name.describe("Unique in its stage."), ...watchedKeys }), LIMITS.approaches),
    "Alternative ways through this stage.",
  ),
  choose: optional(name, "safest, random, or the name of an approach. The scenario's policy by default."),
});

const route = word(["safest", "random"]);

const stealthKeys = {
  kind: word(["stealth"]).describe("Getting past observers, stage by stage."),
  ...sceneKeys,
  active: optional(word(["sneaker", "observer"]), "Who rolls. The sneaker by default."),
  policy: optional(
    form.shorthand([route], z.strictObject({ party: route.optional() }), (party) => ({ party })),
    "How the party chooses among approaches. The safest by default.",
  ),
  stages: optional(list(stage, LIMITS.stages), "The attempt, in order."),
};

const PRESSURES = ["rushed", "threatened", "distracted"] as const;

const checkKeys = {
  kind: word(["check"]).describe("One member's skill check, once or repeated."),
  ...sceneKeys,
  skill: optional(skill, "The skill that the first party member uses."),
  difficulty: optional(
    z.union([
      form.scoreOrWord(CHECK_LADDER),
      z.strictObject({ against: skill.describe("The skill with which the best of the opponents opposes.") }),
    ]),
    "A number, a ladder name, or { against: skill }.",
  ),
  modifiers: optional(modifiers, MODIFIERS),
  take: optional(form.orNone(z.literal([10, 20]), "none", "Use 10, 20"), "Take 10 or Take 20 in place of the die."),
  pressure: optional(
    form.leaf(z.union([z.boolean(), z.enum(PRESSURES)]), (text) => readBoolean(text) ?? readWord(text, PRESSURES), {
      words: PRESSURES,
      remedy: `Use one of: true, false, ${PRESSURES.join(", ")}`,
    }),
    "Someone under pressure cannot Take 10 or Take 20.",
  ),
  helpers: optional(names, "The party members or groups who help."),
  successes: optional(whole(1, LIMITS.count), "Repeat until this many passes. 1 by default."),
  failures: optional(whole(1, LIMITS.count), "Or until this many failures. 1 by default."),
};

function next(outcomes: readonly string[]): z.ZodOptional<z.ZodType<Record<string, string | undefined>>> {
  const targets = [...outcomes, "pass", "fail"].map((key) => [key, optional(name, "A step's name, win or loss.")]);
  const full = z.strictObject(Object.fromEntries(targets)) as z.ZodType<Record<string, string | undefined>>;
  return optional(
    form.shorthand([name], full, (pass) => ({ pass })),
    "Where each outcome leads. By default a pass goes on to the following step, and anything else ends the adventure.",
  );
}

const stepKeys = {
  name: optional(name, "Unique among the steps."),
  description: form.fileKeys.description,
  file: optional(form.path, "A scenario file, played with the adventure's party and rules."),
  who: optional(names, "The party members or groups who take part, in this order. All by default."),
};

const ONE_PARTY = {
  party: { message: "A step is played by the adventure's party", remedy: "Choose among them with `who`" },
  rules: { message: "One ruleset holds for a whole adventure", remedy: "Move `rules` to the top of the file" },
};

const step = z.union([
  // A step with `file` has no `kind` of its own, so this one must know every kind's outcomes.
  form.formed(
    z.strictObject({ ...stepKeys, ...challengeKeys, next: next([...OUTCOMES.challenge, ...OUTCOMES.stealth]) }),
    { refused: { ...ONE_PARTY, ...NO_TAKING } },
  ),
  form.formed(z.strictObject({ ...stepKeys, ...stealthKeys, next: next(OUTCOMES.stealth) }), { refused: ONE_PARTY }),
  form.formed(z.strictObject({ ...stepKeys, ...checkKeys, next: next(OUTCOMES.check) }), { refused: ONE_PARTY }),
]);

const topKeys = {
  ...form.fileKeys,
  rules: optional(rules, "A ruleset file's path, or changes to the rules, which may name a file in `extends`."),
  party: optional(members, "The players' characters."),
};

export const scenarioFile = z.union([
  form.formed(z.strictObject({ ...topKeys, ...challengeKeys, ...intentKeys("challenge") }), { refused: NO_TAKING }),
  z.strictObject({ ...topKeys, ...stealthKeys, ...intentKeys("stealth") }),
  z.strictObject({ ...topKeys, ...checkKeys, ...intentKeys("check") }),
  z.strictObject({
    ...topKeys,
    kind: word(["adventure"]).describe("Scenes in sequence for one party, with wounds carried forward."),
    ...sceneKeys,
    ...conflictKeys,
    steps: optional(list(step, LIMITS.steps), "The scenes. The first is where the adventure starts."),
    ...intentKeys("adventure"),
  }),
]);

export type WrittenScenario = z.output<typeof scenarioFile>;
export type WrittenAdventure = Extract<WrittenScenario, { kind: "adventure" }>;
export type WrittenStep = z.output<typeof step>;
export type WrittenChallenge = z.output<z.ZodObject<typeof challengeKeys>>;
export type WrittenStealth = z.output<z.ZodObject<typeof stealthKeys>>;
export type WrittenCheck = z.output<z.ZodObject<typeof checkKeys>>;
export type WrittenScene = WrittenChallenge | WrittenStealth | WrittenCheck;
export type WrittenStage = z.output<typeof stage>;
