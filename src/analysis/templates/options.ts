// The options that `balance` and `table` share: what template members are like, and what their fights should come to.
import { optional } from "../../options/option.js";
import { oneOf, textOr, textOrRange } from "../../options/readers.js";
import { BUILT_IN_POLICIES } from "../../policy/built-in.js";
import type { Importance, Tier } from "../../rules/member.js";
import { TARGET_OPTIONS } from "../tune/options.js";

export const headCounts = textOr<readonly number[]>("a list of numbers", Array.isArray);

const isMap = (given: object): boolean => !Array.isArray(given);

export const TEMPLATE_OPTIONS = {
  skill: optional(textOr<Partial<Record<Tier, number>>>("scores by tier", isMap), {
    label: "Plain skill by tier",
    help: "Templates' score in every skill, by tier: 10, 8,10,12 or epic=15",
    byDefault: "8,10,12",
  }),
  removeAfter: optional(textOr<Partial<Record<Importance, number>>>("wounds by importance", isMap), {
    label: "Removed after",
    help: "Wounds that remove a template member, by importance: 3, 1,3,5 or minor=1",
    byDefault: "never",
    example: "minor=1",
  }),
  policy: optional(oneOf([...BUILT_IN_POLICIES.keys()]), {
    label: "Policy",
    help: "A built-in policy for everyone",
    byDefault: "coordinated, or the file's",
  }),
};

export const EVEN_MATCH_OPTIONS = {
  winRate: { ...TARGET_OPTIONS.winRate, help: "How often the party should win: 75% or 70..80%", byDefault: "75%" },
  tolerance: TARGET_OPTIONS.tolerance,
  rounds: optional(textOrRange, {
    label: "Rounds",
    help: "The mean rounds wanted in a typical conflict: 3..5, ..6 or 4",
    byDefault: "3..5",
  }),
  minorRounds: optional(textOrRange, {
    label: "Rounds if minor",
    help: "The same for a minor conflict",
    byDefault: "0.6 times the typical",
  }),
  majorRounds: optional(textOrRange, {
    label: "Rounds if major",
    help: "The same for a major conflict",
    byDefault: "1.6 times the typical",
  }),
};
